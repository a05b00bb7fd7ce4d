// How a match with a friend stands, in words.

/** @import {Match} from "./types.js" */
import { opponent } from "./opponent.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** @param {number} ms */
export function timeLeft(ms) {
  const seconds = Math.ceil(ms / 1000);
  if (seconds >= DAY) return `${Math.floor(seconds / DAY)} d ${Math.floor((seconds % DAY) / HOUR)} h`;
  if (seconds >= HOUR) return `${Math.floor(seconds / HOUR)} h ${Math.floor((seconds % HOUR) / MINUTE)} min`;
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/**
 * Whose clock is running, and what is left on it. None while the match waits for both, since neither can claim it.
 * @param {Match} match @param {number} now By the server's clock.
 */
export function clockOf({ friend }, now) {
  if (!friend?.due_at || friend.awaiting.length !== 1) return null;
  // The server's clock is known only to a second, which must not show as more than the whole allowance.
  const ms = Math.min(Date.parse(friend.due_at) - now, (friend.move_seconds ?? Infinity) * 1000);
  return ms <= 0 || friend.move_seconds ? { side: friend.awaiting[0], ms } : null;
}

/** @param {Match} match @param {number} now */
export function mayClaim(match, now) {
  const clock = clockOf(match, now);
  return clock?.side === "opponent" && clock.ms <= 0;
}

/** @param {Match} match */
export function presenceInWords({ opponent: them, friend, result, view }) {
  if (!them) return "";
  if (them.name === null) return "Your friend has left the site";
  const isReady = !result && view.legal.includes("deal") && !friend?.awaiting.includes("opponent");
  return `${opponent.subject} is ${!them.present ? "away" : isReady ? "ready" : "here"}`;
}

/** @param {Match} match @param {number} now */
export function clockInWords(match, now) {
  const clock = clockOf(match, now);
  if (!clock) return match.friend?.can_call_off && match.friend.move_seconds ? "Clock not started" : "";
  if (clock.ms <= 0) return clock.side === "you" ? "Your time is up" : "Out of time";
  return `${clock.side === "you" ? "Your" : "Their"} time ${timeLeft(clock.ms)}`;
}

/** What the player is wanted for, if anything. @param {Match} match */
export function summons({ friend, opponent: them, result }) {
  if (!friend || !them) return "";
  if (!result) return friend.awaiting.includes("you") ? "Your turn" : "";
  return friend.rematch_offered_by === "opponent" && !friend.rematch_id ? "Rematch?" : "";
}

/** How things stand about a rematch that has not begun. @param {Match} match */
export function rematchInWords({ friend }) {
  if (!friend || friend.rematch_id) return "";
  const offers = { you: "You have offered a rematch.", opponent: `${opponent.subject} offers a rematch.` };
  const refusals = { you: "You declined a rematch.", opponent: `${opponent.subject} declined a rematch.` };
  const { rematch_offered_by: offeredBy, rematch_declined_by: declinedBy } = friend;
  return offeredBy ? offers[offeredBy] : declinedBy ? refusals[declinedBy] : "";
}

/** @param {Match} match */
export function headToHead({ head_to_head: tally, friend, result }) {
  if (friend?.called_off)
    return `${result?.winner === "you" ? opponent.subject : "You"} called it off, so it is in nobody’s record.`;
  if (!tally) return "";
  if (tally.you === tally.opponent) return `You are level in matches, at ${tally.you}–${tally.opponent}.`;
  const [more, fewer] = [Math.max(tally.you, tally.opponent), Math.min(tally.you, tally.opponent)];
  return `${tally.you === more ? "You lead" : `${opponent.subject} leads`} ${more}–${fewer} in matches.`;
}
