// What the end of a match says below its score, and what it offers next.

import { _, ngettext, number } from "./language.js";
/** @import {Api, Match, Side} from "./types.js" */
import { ordinal, signed } from "./numbers.js";
import { opponent } from "./opponent.js";

/** @typedef {Api["Ending"]} Facts */
/** @typedef {Api["ReviewDigest"]} Digest */
/** @typedef {{label: string, value: string, note?: string}} Figure */
/** @typedef {{to: "step-up" | "to-review", why: string}} Step */
/**
 * A plaque at the table. Its `rising` cards jump, and its `flinching` ones shake.
 * @typedef {{kind: "triumph" | "upset" | "win", by: Side, word: string, line: string, rising?: string[], flinching?: string[]}} Moment
 */
/**
 * What a game's `ending.js` exports as `ENDINGS`.
 * @typedef {object} Endings
 * @property {(match: any) => Moment[]} moments For the hand on the table, in order.
 * @property {(match: any) => Record<string, string>} firsts
 * @property {(match: any) => string[]} [terms] What else to say under the score.
 * @property {string} centre What a plaque stands over.
 */

const [WINS_WORTH_COUNTING, WINS_TO_OUTGROW] = [2, 3];

/** A match that was given up or claimed has none. @param {Match} match @param {string} line @returns {Moment[]} */
export function momentOfMatch({ result }, line) {
  if (!result || result.resigned || result.claimed) return [];
  const word = result.winner === "you" ? _("You win!") : _("%(name)s wins", { name: opponent.subject });
  return [{ kind: "win", by: result.winner, word, line }];
}

/** The firsts, and a run of wins. @param {Facts} facts @param {Match} match @param {Record<string, string>} own The game's firsts. */
export function honoursOf({ firsts, wins_in_a_row }, match, own) {
  const name = match.level ? opponent.object : _("a friend");
  /** @type {Record<string, string>} */
  const words = {
    win: _("First win against %(name)s", { name }),
    "win-without-help": _("First win against %(name)s without help", { name }),
    ...own,
  };
  // Between friends the head-to-head says more.
  const hasRun = match.level && wins_in_a_row >= WINS_WORTH_COUNTING && !firsts.includes("win-without-help");
  const run = ngettext(
    "%(num)s win in a row against %(name)s",
    "%(num)s wins in a row against %(name)s",
    wins_in_a_row,
    { name },
  );
  return [...(hasRun ? [run] : []), ...firsts.map((first) => words[first])];
}

/** What follows a rank. @param {number} players */
const outOf = (players) => _("of %(players)s", { players: number(players) });

/** @param {Api["DailyPlace"]} place @returns {Figure[]} */
export function dailyFigures({ rank, players, closed, in_time, streak }) {
  const label = closed ? _("Rank") : _("Rank so far");
  const ranked = rank
    ? { label, value: ordinal(rank), note: outOf(players) }
    : { label: _("Rank"), value: _("Unranked") };
  return [
    in_time ? ranked : { label: _("Rank"), value: _("Out of time") },
    { label: _("Streak"), value: ngettext("%(num)s day", "%(num)s days", streak) },
  ];
}

/** @param {Api["Challenge"]} challenge @returns {Figure[]} */
export function challengeFigures({ results }) {
  const yours = results?.find((line) => line.is_you && !line.is_maker);
  if (!yours || !results || results.length < 2) return [];
  const isShared = results.some((line) => line !== yours && line.rank === yours.rank);
  const rank = ordinal(yours.rank);
  const value = isShared ? _("Equal %(rank)s", { rank }) : rank;
  return [{ label: _("In this challenge"), value, note: outOf(results.length) }];
}

/**
 * The playing rating as this match left it, or nothing if the match did not count. A win is never shown to cost points.
 * @param {Api["PlayingRating"]} rating @param {string} matchId @param {boolean} hasWon
 */
export function ratingAfter({ history, provisional }, matchId, hasWon) {
  const place = history.findIndex(({ id }) => id === matchId);
  if (place < 0) return "";
  const { value } = history[place];
  const change = place && value - history[place - 1].value;
  if (hasWon && change < 0) return "";
  if (provisional) return _("Early rating %(rating)s", { rating: value });
  const rating = change ? `${value} (${signed(change)})` : value;
  return _("Rating %(rating)s", { rating });
}

/**
 * What to put before another match on the same terms, if anything.
 * @param {Match} match @param {Facts | null} facts @param {Digest | null} digest
 * @returns {Step | null}
 */
export function nextStep({ mode, level, result, helped }, facts, digest) {
  if (!mode.level_chosen || !level) return null;
  const hasOutgrown = facts && !helped && facts.wins_in_a_row >= WINS_TO_OUTGROW;
  if (hasOutgrown) return { to: "step-up", why: _("A step up") };
  const errors = digest ? digest.grades.mistake + digest.grades.blunder : 0;
  return result?.winner === "opponent" && errors ? { to: "to-review", why: _("See what you could have played") } : null;
}
