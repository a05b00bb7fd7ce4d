// How Cribbage deals, for the browser's check.

/** @import {Deals} from "../../logic/fairness.js" */
/** @import {GameEvent, Match, View} from "./types.js" */
import { PACK } from "../../logic/cards.js";
import { areSameCards, handsFrom, inTurn } from "../../logic/fairness.js";
import { _ } from "../../logic/language.js";
import { SIDES } from "../../logic/opponent.js";

const EACH = 6;

/** @type {Deals<Match>} */
export const DEALS = {
  pack: () => PACK,
  witness: ({ cards, events }) => ({ cards, events }),
  parts: (deck, handNumber, match) => ({
    ...handsFrom(deck, EACH, inTurn(handNumber, match)),
    rest: { [_("The starter")]: [deck[2 * EACH]], [_("Not used")]: deck.slice(2 * EACH + 1) },
  }),

  cameFrom(deck, handNumber, match, result, /** @type {Pick<View, "cards" | "events">} */ { cards: left, events }) {
    const [dealer, starter, { cards: kept, thrown }] = [inTurn(handNumber, match), deck[2 * EACH], result];
    const [hands, crib] = [handsFrom(deck, EACH, dealer), [...thrown.you, ...thrown.opponent]];
    /** @param {GameEvent} event */
    const fits = ({ by, move, of, card, cards }) => {
      if (!by) return card === starter;
      if (card) return kept[by].includes(card);
      return !cards || areSameCards(cards, move === "crib" ? thrown[by] : of === "crib" ? crib : kept[by]);
    };
    return (
      result.dealer === dealer &&
      result.starter === starter &&
      areSameCards(result.crib, crib) &&
      SIDES.every((side) => areSameCards(hands[side], [...kept[side], ...thrown[side]])) &&
      left.every((card) => kept.you.includes(card)) &&
      events.every(fits)
    );
  },
};
