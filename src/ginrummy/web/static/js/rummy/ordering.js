// The order of the cards in a hand, and the groups that it falls into.

/** @import {Group, Spread} from "../logic/types.js" */
/** @import {Held} from "./types.js" */
import { _, pgettext } from "../logic/language.js";

/** @typedef {"melds" | "suit" | "rank"} Sort */
/**
 * A game's hands.
 * @typedef {object} Hands
 * @property {number} dealt
 * @property {(card: string) => number} rankOf
 * @property {(card: string) => number} suitOf
 * @property {(meld: string[], added: string[]) => {cards: string[], isSet: boolean, caption?: string}} laidOut
 * @property {(points: string) => string} looseName What the other cards are called, with their points if given.
 */
/** @typedef {ReturnType<typeof orderingOf>} Ordering */

/** @type {Sort[]} */
export const SORTS = ["melds", "suit", "rank"];

/**
 * The player's own order for the cards now held: nothing moves, and a new card comes last.
 * @param {string[]} own
 * @param {string[]} cards
 */
export const keepOrder = (own, cards) => [
  ...own.filter((card) => cards.includes(card)),
  ...cards.filter((card) => !own.includes(card)),
];

/** @param {Spread} spread */
export const orderOf = (spread) => spread.groups.flatMap((group) => group.cards);

/** @param {string[]} order @param {string} card @param {number} place */
export const movedTo = (order, card, place) =>
  order.filter((other) => other !== card).toSpliced(Math.max(place, 0), 0, card);

/** @param {Hands} hands */
export function orderingOf({ dealt, rankOf, suitOf, laidOut, looseName }) {
  /** @type {(a: string, b: string) => number} */
  const byRank = (a, b) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b);
  /** @type {(a: string, b: string) => number} */
  const bySuit = (a, b) => suitOf(a) - suitOf(b) || rankOf(a) - rankOf(b);

  /** @param {string[]} meld @param {string[]} [added] Laid off on it. @returns {Group} */
  function meldGroup(meld, added = []) {
    const { cards, isSet, caption } = laidOut(meld, added);
    const [name, aloud] = isSet ? [pgettext("meld", "Set"), _("in a set")] : [pgettext("meld", "Run"), _("in a run")];
    return { cards, meld: true, name, caption: caption ?? name, brief: name, aloud };
  }

  /** Melds first, low to high, and then the rest. @param {Held} held @param {string} [total] Shown under those. @returns {Group[]} */
  function byMelds({ cards, melds }, total = "") {
    const melded = new Set(melds.flat());
    const loose = cards.filter((card) => !melded.has(card)).sort(byRank);
    const groups = melds.map((meld) => meldGroup(meld)).sort((a, b) => byRank(a.cards[0], b.cards[0]));
    const rest = { cards: loose, meld: false, name: looseName(""), caption: looseName(total) };
    return loose.length ? [...groups, rest] : groups;
  }

  /** Cards in a fixed order, with the melds marked wherever they lie. @param {string[]} order @param {string[][]} melds */
  function inOrder(order, melds) {
    /** @type {Group[]} */
    const groups = [];
    /** @type {string[] | undefined | null} */
    let previous = null;
    for (const card of order) {
      const meld = melds.find((some) => some.includes(card));
      if (meld !== previous) groups.push({ cards: [], meld: Boolean(meld), name: "", caption: "" });
      const group = groups[groups.length - 1];
      group.cards.push(card);
      if (meld && group.cards.length === meld.length) Object.assign(group, meldGroup(meld), { cards: group.cards });
      previous = meld;
    }
    return groups;
  }

  /** @param {Held} held @param {Sort | string[]} sort A sort, or the player's own order. @returns {Spread} */
  function arrange(held, sort) {
    const slots = dealt + 1;
    if (sort === "melds") return { groups: byMelds(held), spaced: true, slots };
    const order = Array.isArray(sort)
      ? keepOrder(sort, held.cards)
      : held.cards.toSorted(sort === "suit" ? bySuit : byRank);
    return { groups: inOrder(order, held.melds), spaced: false, slots };
  }

  return { dealt, byRank, meldGroup, byMelds, arrange };
}
