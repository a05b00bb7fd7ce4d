// Moves, read from the API's text in this one place.

/** @import {GameEvent} from "./types.js" */
import { faceOf } from "../logic/cards.js";

/** @typedef {{action: string, card?: string}} Move */

/** @param {string} text @returns {Move} */
export function parseMove(text) {
  const [action, card] = text.split(" ");
  return { action, card };
}

/** @param {Move} move */
export const moveText = ({ action, card }) => (card ? `${action} ${faceOf(card)}` : action);

/** @param {GameEvent} event */
export const isPickUp = ({ move }) => move === "draw" || move === "take";

/** @param {GameEvent} event */
export const endsHand = ({ move }) => !["draw", "take", "pass", "discard", "reshuffle"].includes(move);

/** @param {GameEvent} event */
export const moveOf = (event) => moveText({ action: event.move, card: isPickUp(event) ? undefined : event.card });

/** How many turns the player has finished. @param {GameEvent[]} events */
export const throwsMade = (events) => events.filter(({ by, move }) => by === "you" && move === "discard").length;

/** What a player had taken from the pile, and still held. @param {GameEvent["by"]} side @param {GameEvent[]} events */
export function takenBy(side, events) {
  /** @type {Set<string>} */
  const taken = new Set();
  for (const { by, move, card = "" } of events) {
    if (by === side && move === "take") taken.add(card);
    else if (by === side && move !== "draw") taken.delete(card);
  }
  return [...taken];
}

/**
 * What a move is made with, as the board knows it. Of twins, it is the last that is thrown.
 * @param {Move} move @param {string[]} pile @param {string[]} [held]
 */
export function keyOf({ action, card }, pile, held = []) {
  if (card) return held.findLast((key) => faceOf(key) === card) ?? card;
  return action === "draw" ? "stock" : action === "take" ? pile.at(-1) : undefined;
}

/** What a view lets the player do. */
export class Choices {
  /** @param {string[]} legal */
  constructor(legal) {
    this.moves = legal.map(parseMove);
  }

  /** With this card or, if none is named, with any. @param {string} action @param {string | null} [card] */
  allows(action, card) {
    return this.moves.some((move) => move.action === action && (!card || move.card === faceOf(card)));
  }

  /** @param {string} action */
  cardsTo(action) {
    return this.moves.flatMap((move) => (move.action === action && move.card ? [move.card] : []));
  }
}
