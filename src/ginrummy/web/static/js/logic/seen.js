// Where each card is, as far as the player has seen in this hand.

/** @import {View} from "./types.js" */

/** @typedef {"yours" | "pile" | "theirs"} Whereabouts */

/**
 * A card that is not in the answer is in the stock, or was never seen to enter the opponent's hand.
 * @param {Pick<View, "cards" | "pile" | "events">} view
 * @returns {Map<string, Whereabouts>}
 */
export function cardsSeen({ cards, pile, events }) {
  const seen = new Map();
  for (const { by, move, card } of events) if (by === "opponent" && move === "take") seen.set(card, "theirs");
  // Whatever was taken and has since been thrown is now in one of these.
  for (const card of pile) seen.set(card, "pile");
  for (const card of cards) seen.set(card, "yours");
  return seen;
}
