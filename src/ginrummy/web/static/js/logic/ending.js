// What the end of a match says below its score, and what it offers next.

/** @import {Api, Match, Side} from "./types.js" */
import { grouped, ordinal } from "./numbers.js";
import { opponent } from "./opponent.js";
import { counted } from "./words.js";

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
  return [
    { kind: "win", by: result.winner, word: result.winner === "you" ? "You win!" : `${opponent.subject} wins`, line },
  ];
}

/** The firsts, and a run of wins. @param {Facts} facts @param {Match} match @param {Record<string, string>} own The game's firsts. */
export function honoursOf({ firsts, wins_in_a_row }, match, own) {
  const rival = match.level ? opponent.object : "a friend";
  /** @type {Record<string, string>} */
  const words = {
    win: `First win against ${rival}`,
    "win-without-help": `First win against ${rival} without help`,
    ...own,
  };
  // Between friends the head-to-head says more.
  const hasRun = match.level && wins_in_a_row >= WINS_WORTH_COUNTING && !firsts.includes("win-without-help");
  return [
    ...(hasRun ? [`${wins_in_a_row} wins in a row against ${rival}`] : []),
    ...firsts.map((first) => words[first]),
  ];
}

/** @param {Api["DailyPlace"]} place @returns {Figure[]} */
export function dailyFigures({ rank, players, closed, in_time, streak }) {
  const label = closed ? "Rank" : "Rank so far";
  const ranked = rank
    ? { label, value: ordinal(rank), note: `of ${grouped(players)}` }
    : { label: "Rank", value: "Unranked" };
  return [
    in_time ? ranked : { label: "Rank", value: "Out of time" },
    { label: "Streak", value: counted(streak, "day") },
  ];
}

/** @param {Api["Challenge"]} challenge @returns {Figure[]} */
export function challengeFigures({ results }) {
  const yours = results?.find((line) => line.is_you && !line.is_maker);
  if (!yours || !results || results.length < 2) return [];
  const isShared = results.some((line) => line !== yours && line.rank === yours.rank);
  const value = `${isShared ? "Equal " : ""}${ordinal(yours.rank)}`;
  return [{ label: "In this challenge", value, note: `of ${results.length}` }];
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
  if (provisional) return `Early rating ${value}`;
  return `Rating ${value}${change ? ` (${change < 0 ? "−" : "+"}${Math.abs(change)})` : ""}`;
}

/**
 * What to put before another match on the same terms, if anything.
 * @param {Match} match @param {Facts | null} facts @param {Digest | null} digest
 * @returns {Step | null}
 */
export function nextStep({ mode, level, result, helped }, facts, digest) {
  if (!mode.level_chosen || !level) return null;
  const hasOutgrown = facts && !helped && facts.wins_in_a_row >= WINS_TO_OUTGROW;
  if (hasOutgrown) return { to: "step-up", why: "A step up" };
  const errors = digest ? digest.grades.mistake + digest.grades.blunder : 0;
  return result?.winner === "opponent" && errors ? { to: "to-review", why: "See what you could have played" } : null;
}
