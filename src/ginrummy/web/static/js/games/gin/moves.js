// Moves, read from the API's text in this one place.

/** @import {GameEvent, View} from "./types.js" */

/** @typedef {"deal" | "draw" | "take" | "pass" | "discard" | "knock" | "big-gin"} Action */
/** @typedef {{action: Action, card?: string}} Move */

/** @param {string} text @returns {Move} */
export function parseMove(text) {
  const [action, card] = text.split(" ");
  return { action: /** @type {Action} */ (action), card };
}

/** @param {Move} move */
export const moveText = ({ action, card }) => (card ? `${action} ${card}` : action);

/** @param {GameEvent} event */
export const moveOf = ({ move, card }) => (move === "discard" || move === "knock" ? `${move} ${card}` : move);

/** What a move is made with, as the board knows it. @param {Move} move @param {string[]} pile */
export const keyOf = ({ action, card }, pile) => (action === "draw" ? "stock" : action === "take" ? pile.at(-1) : card);

/** What a view lets the player do. */
export class Choices {
  /** @param {Pick<View, "legal" | "deadwood_after" | "gin_bonus" | "big_gin_bonus">} view */
  constructor({ legal, deadwood_after, gin_bonus, big_gin_bonus }) {
    this.moves = legal.map(parseMove);
    /** The cards that can knock, the one that leaves least first. */
    this.knocks = this.moves
      .flatMap(({ action, card }) => (action === "knock" && card ? [card] : []))
      .sort((a, b) => deadwood_after[a] - deadwood_after[b]);
    this.gins = this.knocks.filter((card) => deadwood_after[card] === 0);
    // Eleven melded cards can always go plain gin too, and a table may give that the larger bonus.
    this.offersBigGin = this.allows("big-gin") && big_gin_bonus >= gin_bonus;
    this.bigGinPaysMore = this.offersBigGin && big_gin_bonus > gin_bonus;
  }

  /** With this card or, if none is named, with any. @param {Action} action @param {string | null} [card] */
  allows(action, card) {
    return this.moves.some((move) => move.action === action && (!card || move.card === card));
  }

  /** @param {Move} move */
  isGin({ action, card }) {
    return action === "knock" && this.gins.some((gin) => gin === card);
  }

  /** The ending that would score more than this throw or knock, if any. @param {Move} move */
  betterEnding(move) {
    if (this.isGin(move)) return this.bigGinPaysMore ? "big-gin" : null;
    return this.offersBigGin ? "big-gin" : this.gins.length ? "gin" : null;
  }
}

export const NO_CHOICES = new Choices({ legal: [], deadwood_after: {}, gin_bonus: 0, big_gin_bonus: 0 });
