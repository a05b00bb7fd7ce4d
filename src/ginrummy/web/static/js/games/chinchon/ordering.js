// How a hand of Chinchón is ordered, with each wild card where the card that it stands for would lie.

/** @import {View} from "./types.js" */
import { faceOf, suitOf } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { orderingOf } from "../../rummy/ordering.js";
import { DEALT, numberOf, numbersOf, SPANISH } from "./pack.js";

/** @param {View["rules"]} rules @param {string | null} wild */
export function orderingFor(rules, wild) {
  const numbers = numbersOf(rules);
  const isNatural = (/** @type {string} */ card) => faceOf(card) !== wild;
  const placeOf = (/** @type {string} */ card) => numbers.indexOf(numberOf(card));

  /** @param {string[]} run In order. @param {string[]} added @returns {[number, string][]} Each card, after its place. */
  function extended(run, added) {
    const first = run.findIndex(isNatural);
    const start = placeOf(run[first]) - first;
    const cards = new Map(run.map((card, at) => [start + at, card]));
    for (const card of added.filter(isNatural)) cards.set(placeOf(card), card);
    // A wild card that is laid off fills any gap, or else goes on top if there is room.
    const lowest = Math.min(...cards.keys());
    const gap = numbers.findIndex((_number, place) => place > lowest && !cards.has(place));
    for (const card of added) if (!isNatural(card)) cards.set(gap < 0 ? lowest - 1 : gap, card);
    return [...cards].sort(([a], [b]) => a - b);
  }

  return orderingOf({
    dealt: DEALT,
    rankOf: numberOf,
    suitOf: (card) => SPANISH.suits.indexOf(suitOf(card)),
    looseName: (points) => (points ? _("Loose %(points)s", { points }) : _("Loose")),

    laidOut(meld, added) {
      const [one, other] = meld.filter(isNatural).map(numberOf);
      if (one === other) return { cards: [...meld, ...added], isSet: true };
      const run = extended(meld, added);
      const leaps = run.slice(1).some(([place]) => numbers[place] - numbers[place - 1] > 1);
      return { cards: run.map(([, card]) => card), isSet: false, caption: leaps ? _("Run: 7 joins 10") : undefined };
    },
  });
}
