// Reading a replayed hand.

/** @import {GameEvent, HandResult, Held} from "./types.js" */
import { _ } from "../logic/language.js";
import { ordinal } from "../logic/numbers.js";
import { parseMove, throwsMade } from "./moves.js";

/** @typedef {{event?: GameEvent | null, events?: GameEvent[], you: Held, opponent: Held, pile: string[], stock: number}} Frame */
/** @typedef {{number: number, frames: Frame[], result: HandResult}} Hand */

/** @param {Hand} hand @param {number} step */
export const eventsTo = ({ frames }, step) =>
  frames.slice(1, step + 1).flatMap(({ event, events }) => events ?? event ?? []);

/** What had happened before a step, as the player saw it. @param {Hand} hand @param {number} step @returns {any[]} */
export const eventsSeen = (hand, step) =>
  eventsTo(hand, step).map((event) =>
    event.by === "opponent" && event.move === "draw" ? { by: event.by, move: event.move } : event,
  );

/** Which decision it was, without a word of what was chosen. @param {{moves: {move: string}[], step: number}} decision @param {Hand} hand */
export function questionInWords({ moves, step }, hand) {
  const actions = moves.map(({ move }) => parseMove(move).action);
  if (actions.includes("pass")) return _("First upcard");
  const places = { nth: ordinal(throwsMade(eventsTo(hand, step)) + 1) };
  // Translators: `nth` is like "2nd".
  return actions.includes("draw") ? _("%(nth)s draw", places) : _("%(nth)s throw", places);
}
