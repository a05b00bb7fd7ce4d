// What the player has asked of the server, and how to tell afterwards whether it happened.

/** @import {Match} from "./types.js" */
/** @import {Action} from "./moves.js" */
import { printed } from "./cards.js";

/**
 * @typedef {object} Intent
 * @property {string} id
 * @property {string} match
 * @property {number} seq The state that it was chosen in.
 * @property {number} hand The hand then on the table.
 * @property {number} step How many events that hand had.
 * @property {Action | "resign" | "claim" | "take-back"} action
 * @property {number} at When it was chosen.
 * @property {string} [card]
 * @property {string} [cut]
 */

/** @type {Partial<Record<Intent["action"], string>>} */
const NOT_DONE = { resign: "Not given up", claim: "Not claimed", "take-back": "Not taken back" };

/** @param {Intent} intent @param {Match} match @returns {boolean | null} Null once its hand has left the table. */
export function hasHappened({ action, card, hand, step }, { view, result, friend }) {
  if (action === "resign") return Boolean(result?.resigned && result.winner === "opponent");
  if (action === "claim") return Boolean(result?.claimed && result.winner === "you");
  // With a friend, the cards are dealt only once both have asked.
  if (action === "deal") return view.hand_number > hand || Boolean(friend && !friend.awaiting.includes("you"));
  if (view.hand_number !== hand) return null;
  if (action === "take-back") return view.events.length < step;
  const event = view.events[step];
  return event?.by === "you" && event.move === action && (!card || event.card === card);
}

/** @param {Intent} intent */
export function intentInWords({ action, card }) {
  const name = card ? printed(card) : "";
  return {
    deal: "the deal",
    draw: "your draw",
    take: "your take from the pile",
    pass: "your pass",
    discard: `your throw of ${name}`,
    knock: `your knock with ${name}`,
    "big-gin": "your Big Gin",
    resign: "giving up",
    claim: "your claim",
    "take-back": "taking back your throw",
  }[action];
}

/**
 * What to tell the player about an intent that the server did not carry out this time. Empty if it had already.
 * @param {Intent} intent @param {Match} match As it is now. @param {string} refusal The server's words.
 */
export function whatBecameOf(intent, match, refusal) {
  const happened = hasHappened(intent, match);
  if (happened) return "";
  const what = intentInWords(intent);
  if (happened === null) return `The match went on in another tab or device, perhaps without ${what}.`;
  const isOvertaken = match.seq > intent.seq && intent.action !== "claim";
  const mover =
    match.friend && intent.action === "resign" ? "The match has moved on." : "Another tab or device moved first.";
  const undone = NOT_DONE[intent.action] ?? `Not played: ${what}`;
  return `${undone}. ${match.result ? "The match had ended." : isOvertaken ? mover : refusal}`;
}
