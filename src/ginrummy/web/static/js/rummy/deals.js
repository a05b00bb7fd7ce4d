// How a hand is dealt and drawn, for the browser's check.

/** @import {GameEvent, Match} from "./types.js" */
/** @import {Side} from "../logic/types.js" */
/** @import {Deals} from "../logic/fairness.js" */
import { faceOf } from "../logic/cards.js";
import { areSameCards, deckOf, handsFrom } from "../logic/fairness.js";
import { _ } from "../logic/language.js";
import { SIDES } from "../logic/opponent.js";

/**
 * @template {Match} M
 * @param {number} each @param {(handNumber: number, match: M) => Side} dealerOf
 * @returns {Omit<Deals<M>, "pack">}
 */
export const dealing = (each, dealerOf) => ({
  witness: ({ upcard, events }) => ({ upcard, events }),
  parts: (deck, handNumber, match) => ({
    ...handsFrom(deck, each, dealerOf(handNumber, match)),
    rest: { [_("Turned up")]: [deck[2 * each]], [_("The stock, from the top")]: deck.slice(2 * each + 1) },
  }),

  cameFrom(deck, handNumber, match, result, /** @type {{upcard: string, events: GameEvent[]}} */ { upcard, events }) {
    const [held, pile] = [handsFrom(deck, each, dealerOf(handNumber, match)), [deck[2 * each]]];
    let [stock, reshuffles] = [deck.slice(2 * each + 1), 0];
    for (const { by, move, card: key = "" } of events) {
      const card = faceOf(key);
      if (!by) {
        if (stock.length) return false;
        reshuffles += 1;
        stock = deckOf(result.secret ?? "", `${result.cut}:${reshuffles}`, pile.splice(0, pile.length - 1));
      } else if (move === "draw" || move === "take") {
        const due = move === "draw" ? stock.shift() : pile.pop();
        if (!due || (card && card !== due)) return false;
        held[by].push(due);
      } else if (card) {
        if (!held[by].includes(card)) return false;
        pile.push(...held[by].splice(held[by].indexOf(card), 1));
      }
    }
    const areLeft = SIDES.every((side) => areSameCards(held[side], result.cards[side].map(faceOf)));
    return faceOf(upcard ?? "") === deck[2 * each] && areLeft;
  },
});
