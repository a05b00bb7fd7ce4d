// What the player has asked of the server, how far a match has come, and how to tell afterwards whether a thing happened.

/** @import {Game, Match} from "./types.js" */
import { _ } from "./language.js";

/**
 * @typedef {object} Intent
 * @property {string} id
 * @property {string} match
 * @property {number} seq The state that it was chosen in.
 * @property {number} hand The hand then on the table.
 * @property {number} step How many events that hand had.
 * @property {"move" | "resign" | "claim" | "take-back"} action
 * @property {number} at When it was chosen.
 * @property {string} [move] As the API spells it.
 * @property {string} [cut]
 */

export const DEAL = "deal";
/** What can be asked for besides a move: its name, and what to say if it was not done. */
export const REQUESTS = {
  resign: [_("giving up"), _("Not given up.")],
  claim: [_("your claim"), _("Not claimed.")],
  "take-back": [_("taking back your throw"), _("Not taken back.")],
};

/**
 * The result of the hand on the table, if it has one.
 * @template H @param {{hands: H[], view: {hand_number: number}}} match
 */
export const resultOnShow = ({ hands, view }) => (hands.length === view.hand_number ? hands.at(-1) : undefined);

/** Equal for two states of a match between which nothing has happened on the table. @param {Match} match */
export const progressOf = ({ view, result }) => `${view.hand_number} ${view.events.length} ${!result}`;

/** The player's first move since then. A friend's may have come before it. @param {Intent} intent @param {Match} match @param {Game} game */
const movedSince = ({ step }, { view }, game) =>
  view.events
    .slice(step)
    .map((event) => event.by === "you" && game.moveOf(event))
    .find(Boolean);

/** @param {Intent} intent @param {Match} match @param {Game} game @returns {boolean | null} Null once its hand has left the table. */
function hasHappened(intent, match, game) {
  const [{ action, move, hand, step }, { view, result, friend }] = [intent, match];
  if (action === "resign") return Boolean(result?.resigned && result.winner === "opponent");
  if (action === "claim") return Boolean(result?.claimed && result.winner === "you");
  // With a friend, the cards are dealt only once both have asked.
  if (move === DEAL) return view.hand_number > hand || Boolean(friend && !friend.awaiting.includes("you"));
  if (view.hand_number !== hand) return null;
  return action === "take-back" ? view.events.length < step : movedSince(intent, match, game) === move;
}

/** @param {Intent} intent @param {Game} game */
export const intentInWords = ({ action, move = "" }, game) =>
  action === "move" ? game.moveInWords(move) : REQUESTS[action][0];

/**
 * What to tell the player about an intent that the server did not carry out this time. Empty if it had already.
 * @param {Intent} intent @param {Match} match As it is now. @param {string} refusal The server's words. @param {Game} game
 */
export function whatBecameOf(intent, match, refusal, game) {
  const [{ action }, happened] = [intent, hasHappened(intent, match, game)];
  if (happened) return "";
  const move = intentInWords(intent, game);
  if (happened === null) return _("The match went on in another tab or device, perhaps without %(move)s.", { move });
  const onlyTheFriendMoved = action === "move" && match.friend && !movedSince(intent, match, game);
  const isOvertaken = match.seq > intent.seq && action !== "claim" && !onlyTheFriendMoved;
  const mover =
    match.friend && action === "resign" ? _("The match has moved on.") : _("Another tab or device moved first.");
  const undone = action === "move" ? _("Not played: %(move)s.", { move }) : REQUESTS[action][1];
  const cause = match.result ? _("The match had ended.") : isOvertaken ? mover : refusal;
  return `${undone} ${cause}`;
}
