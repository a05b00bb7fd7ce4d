// The rules that the table can name before a move is sent, in the server's own words. The server is still the referee.

import { printed } from "../../logic/cards.js";
/** @import {View} from "./types.js" */
import { _ } from "../../logic/language.js";
import { isNatural, rankOf } from "./pack.js";

const [LEAST_MELD, LEAST_NATURALS, MOST_WILDS] = [3, 2, 3];

/** Empty if these cards are a meld. @param {string} rank @param {string[]} cards */
export function meldFault(rank, cards) {
  const naturals = cards.filter(isNatural);
  const [stray, wilds] = [naturals.find((card) => rankOf(card) !== rank), cards.length - naturals.length];
  if (stray) return _("A meld is of one rank, so %(card)s does not go in that one.", { card: printed(stray) });
  if (rank === "3" && wilds) return _("Black threes are melded with no wild card.");
  if (cards.length < LEAST_MELD) return _("A meld needs at least three cards.");
  if (naturals.length < LEAST_NATURALS) return _("A meld needs at least two natural cards.");
  return wilds > MOST_WILDS ? _("A meld may have three wild cards at most.") : "";
}

/** Why nothing can be melded or thrown just now, if so. @param {View} view */
export function whyNotYet({ phase, stock }) {
  if (phase !== "pick-up") return phase ? "" : _("It is not your turn.");
  return stock ? _("First draw from the stock, or take the pile.") : _("The stock is empty: take the pile, or pass.");
}

/** Why nothing can be picked up just now, if so. @param {View} view */
export function whyNoPickUp({ phase }) {
  if (phase === "play") return _("You have picked up already. Now meld, or throw a card.");
  return phase ? "" : _("It is not your turn.");
}

/** @param {View} view */
export function whyNoTake({ cannot_take, upcard, minimum, canastas_to_go_out }) {
  const card = upcard && printed(upcard);
  /** @type {Record<string, string>} */
  const rules = {
    "wild-on-top": _("The pile cannot be taken while a wild card is on top."),
    "black-three-on-top": _("The pile cannot be taken while a black three is on top."),
    "one-card-each": _("With one card in your hand, you may not take a pile of one."),
    "pile-frozen": _("The pile is frozen: it takes two natural cards of its top card’s rank."),
    "not-opened": _("Until you have opened, the pile takes two natural cards of its top card’s rank."),
    "top-does-not-meld": _("To take the pile you must meld %(card)s at once, and you lack the cards.", { card }),
    "below-minimum": _("Taking the pile must open, and with %(card)s you cannot lay %(minimum)s.", { card, minimum }),
    "keep-two":
      canastas_to_go_out === 1
        ? _("Until you have a canasta, a meld must leave two cards in your hand.")
        : _("Until you have two canastas, a meld must leave two cards in your hand."),
  };
  return cannot_take ? rules[cannot_take] : "";
}
