// How Gin Rummy deals, for the browser's check.

import { PACK } from "../../logic/cards.js";
/** @import {Match, View} from "./types.js" */
/** @import {Side} from "../../logic/types.js" */
/** @import {Deals} from "../../logic/fairness.js" */
import { areSameCards, handsFrom, inTurn } from "../../logic/fairness.js";
import { _ } from "../../logic/language.js";
import { otherThan } from "../../logic/opponent.js";

/** @param {number} handNumber @param {Match} match @returns {Side} */
export function dealerOf(handNumber, match) {
  const rule = match.view.rules.next_dealer;
  if (!rule) return inTurn(handNumber, match);
  const winner = match.hands.slice(0, handNumber - 1).findLast((hand) => hand.winner)?.winner;
  return !winner ? match.first_dealer : rule === "winner" ? winner : otherThan(winner);
}

/** @type {Deals<Match>} */
export const DEALS = {
  pack: () => PACK,
  witness: ({ upcard, events }) => ({ upcard, events }),
  parts: (deck, handNumber, match) => ({
    ...handsFrom(deck, 10, dealerOf(handNumber, match)),
    rest: { [_("Turned up")]: [deck[20]], [_("The stock, from the top")]: deck.slice(21) },
  }),

  cameFrom(deck, handNumber, match, result, /** @type {Pick<View, "upcard" | "events">} */ { upcard, events }) {
    const dealt = handsFrom(deck, 10, dealerOf(handNumber, match));
    const held = { you: new Set(dealt.you), opponent: new Set(dealt.opponent) };
    const [pile, stock] = [[deck[20]], deck.slice(21)];
    for (const { by, move, card } of events) {
      if (move === "draw" || move === "take") {
        const due = move === "draw" ? stock.shift() : pile.pop();
        if (!due || (card && card !== due)) return false;
        held[by].add(due);
      } else if (card) {
        if (!held[by].delete(card)) return false;
        pile.push(card);
      }
    }
    const { you, opponent } = result.cards;
    return upcard === deck[20] && areSameCards(held.you, you) && areSameCards(held.opponent, opponent);
  },
};
