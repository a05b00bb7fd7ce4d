// What every game's table says of a match.

/** @import {Both, Line, Match, Side} from "./types.js" */
import { _, percent as asPercent } from "./language.js";
import { figure, signed } from "./numbers.js";
import { opponent } from "./opponent.js";

/** @param {Side} side */
export const nameOf = (side) => (side === "you" ? _("You") : opponent.label);

/** @param {number} chance */
export const percent = (chance) => asPercent(chance, 1);

/** @param {number} number */
export const handInWords = (number) => _("Hand %(number)s", { number });

export const waitingInWords = () => _("Waiting for %(name)s", { name: opponent.object });

/** @param {Both<number>} scores */
export const scoreInWords = ({ you, opponent: theirs }) =>
  _("The score is %(yours)s to you, %(theirs)s to %(name)s", {
    yours: figure(you),
    theirs: figure(theirs),
    name: opponent.object,
  });

/** The heading of a score sheet's points. @param {number | null} target None once it no longer matters. */
export const pointsHeading = (target) => (target ? _("Points, to %(target)s", { target }) : _("Points"));

/** @param {Match} match */
export function costOfGivingUp({ mode, challenge_id, event_id, ranked, sealed_until }) {
  if (mode.between_people) return _("%(name)s wins it.", { name: opponent.subject });
  if (challenge_id) return _("The challenge will show that you gave up, and there is no second try.");
  if (event_id && sealed_until) return _("It ranks last in your club’s event, and there is no second try.");
  if (!mode.in_statistics) return _("It does not count in your statistics.");
  if (!mode.on_leaderboard || !sealed_until) return _("It counts as a loss.");
  return ranked
    ? _("It ranks last on the leaderboard, it ends any streak, and there is no second try.")
    : _("It counts as a loss, it ends any streak, and there is no second try.");
}

/** What the Daily and a challenge rank by, unless the match was given up. @param {Match} match @returns {Line[]} */
export function marginLines({ mode, result }, columns = 2, isLowGood = false) {
  if (!result || result.resigned || !mode.ranked_by_margin) return [];
  const margin = signed((result.totals.you - result.totals.opponent) * (isLowGood ? -1 : 1));
  return [{ heading: _("Margin"), amounts: [margin, ...Array(columns - 1).fill("")] }];
}

/** @param {Match} match */
export function resultTitle({ result, friend }) {
  if (!result) return _("Score sheet");
  if (friend?.called_off) return _("Called off");
  const [name, hasWon] = [opponent.subject, result.winner === "you"];
  if (result.resigned) return hasWon ? _("%(name)s gave up", { name }) : _("You gave up");
  if (result.claimed) return hasWon ? _("You win on time") : _("%(name)s wins on time", { name });
  return hasWon ? _("You beat %(name)s!", { name: opponent.object }) : _("%(name)s wins", { name });
}

/** @typedef {{target: number} | {limit: number}} Goal The score that wins, or the one that must not be passed. */

/** @param {Goal} goal */
export function goalInWords(goal) {
  if ("limit" in goal) return _("Limit %(value)s", { value: goal.limit });
  return goal.target === 1 ? _("Single hand") : _("To %(target)s", { target: goal.target });
}
