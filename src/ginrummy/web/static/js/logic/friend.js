// How a match with a friend stands, in words.

import { _ } from "./language.js";
/** @import {Match} from "./types.js" */
import { opponent } from "./opponent.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** @param {number} ms */
export function timeLeft(ms) {
  const seconds = Math.ceil(ms / 1000);
  const [days, hours, minutes] = [seconds / DAY, (seconds % DAY) / HOUR, (seconds % HOUR) / MINUTE].map(Math.floor);
  if (days) return _("%(days)s d %(hours)s h", { days, hours });
  if (hours) return _("%(hours)s h %(minutes)s min", { hours, minutes });
  return `${minutes}:${String(seconds % MINUTE).padStart(2, "0")}`;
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
  if (them.name === null) return _("Your friend has left the site");
  const isReady = !result && view.legal.includes("deal") && !friend?.awaiting.includes("opponent");
  const name = opponent.subject;
  if (!them.present) return _("%(name)s is away", { name });
  return isReady ? _("%(name)s is ready", { name }) : _("%(name)s is here", { name });
}

/** @param {Match} match @param {number} now */
export function clockInWords(match, now) {
  const clock = clockOf(match, now);
  if (!clock) return match.friend?.can_call_off && match.friend.move_seconds ? _("Clock not started") : "";
  if (clock.ms <= 0) return clock.side === "you" ? _("Your time is up") : _("Out of time");
  const time = timeLeft(clock.ms);
  return clock.side === "you" ? _("Your time %(time)s", { time }) : _("Their time %(time)s", { time });
}

/** Not before the friend has sat down, nor once they have gone or either has removed the other. @param {Match} match */
export const isInTouch = ({ opponent: them, friend }) => Boolean(them?.name && friend?.id);

/** What the player is wanted for, if anything. @param {Match} match */
export function summons({ friend, opponent: them, result }) {
  if (!friend || !them) return "";
  if (!result) return friend.awaiting.includes("you") ? _("Your turn") : "";
  return friend.rematch_offered_by === "opponent" && !friend.rematch_id ? _("Rematch?") : "";
}

/** How things stand about a rematch that has not begun. @param {Match} match */
export function rematchInWords({ friend }) {
  if (!friend || friend.rematch_id) return "";
  const name = opponent.subject;
  const offers = { you: _("You have offered a rematch."), opponent: _("%(name)s offers a rematch.", { name }) };
  const refusals = { you: _("You declined a rematch."), opponent: _("%(name)s declined a rematch.", { name }) };
  const { rematch_offered_by: offeredBy, rematch_declined_by: declinedBy } = friend;
  return offeredBy ? offers[offeredBy] : declinedBy ? refusals[declinedBy] : "";
}

/** @param {Match} match */
export function headToHead({ head_to_head: tally, friend, result }) {
  const name = opponent.subject;
  if (friend?.called_off)
    return result?.winner === "you"
      ? _("%(name)s called it off, so it is in nobody’s record.", { name })
      : _("You called it off, so it is in nobody’s record.");
  if (!tally) return "";
  const score = `${Math.max(tally.you, tally.opponent)}–${Math.min(tally.you, tally.opponent)}`;
  if (tally.you === tally.opponent) return _("You are level in matches, at %(score)s.", { score });
  return tally.you > tally.opponent
    ? _("You lead %(score)s in matches.", { score })
    : _("%(name)s leads %(score)s in matches.", { name, score });
}
