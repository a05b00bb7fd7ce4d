// Reading a puzzle, and the words for how its answer went.

/** @import {Api} from "./types.js" */
/** @import {View} from "../games/gin/types.js" */
import { parseMove } from "../games/gin/moves.js";
import { grouped } from "./numbers.js";
import { isMistake, takenBy } from "./review.js";
import { counted } from "./words.js";

/** @typedef {Api["PuzzleAnswer"]} Answer */
/** @typedef {Api["Mistakes"]} Mistakes */

const HOUR_MS = 3_600_000;
const FEW_ANSWERS = 20;

/**
 * What the opponent has taken and still holds, and the pile from the bottom up, with which of it they threw.
 * @param {Pick<View, "events" | "pile">} view
 */
export function seenCards({ events, pile }) {
  const thrower = new Map(events.filter(({ move }) => move === "discard").map(({ card, by }) => [card, by]));
  return {
    taken: takenBy("opponent", events),
    pile: pile.map((card) => ({ card, isTheirs: thrower.get(card) === "opponent" })),
  };
}

/**
 * The moves that get a button: with any loose card, and with a melded one once it is picked out. The order is the
 * hand's, and so tells nothing.
 * @param {Pick<View, "legal" | "melds">} view @param {string[]} order @param {string | null} selected
 */
export function offered({ legal, melds }, order, selected) {
  const loose = order.filter((card) => !melds.flat().includes(card));
  const cards = selected && !loose.includes(selected) ? [...loose, selected] : loose;
  const among = (/** @type {string} */ action) =>
    cards.map((card) => `${action} ${card}`).filter((move) => legal.includes(move));
  return { throws: among("discard"), knocks: among("knock"), others: legal.filter((move) => !parseMove(move).card) };
}

/** @param {Pick<View, "legal">} view */
export function question({ legal }) {
  if (legal.includes("take")) return legal.includes("pass") ? "Take it, or pass?" : "Take it, or draw?";
  return legal.some((move) => move.startsWith("knock")) ? "Knock, or play on?" : "Which card would you throw?";
}

/**
 * The best of the wrong moves that leave the least deadwood, knocking if they can. The themes are true against it.
 * @param {Pick<Answer, "moves" | "right">} answer
 */
export function temptingMove({ moves, right }) {
  const throws = moves.filter(({ move }) => parseMove(move).card);
  const least = Math.min(...throws.map(({ deadwood }) => deadwood));
  const lowest = throws.filter(({ deadwood }) => deadwood === least).map(({ move }) => move);
  const knocks = lowest.filter((move) => move.startsWith("knock"));
  return (knocks.length ? knocks : lowest).find((move) => !right.includes(move));
}

/** @param {Pick<Answer, "correct" | "move" | "best" | "moves">} answer */
export function headline({ correct, move, best, moves }) {
  if (!correct) return "There was a better move";
  if (move === best) return "Right!";
  return moves.some((rated) => rated.move === move && isMistake(rated))
    ? "That counts as right"
    : "Right: as good as the best";
}

/** @param {{rating: number | null, provisional: boolean}} standing */
export const ratingInWords = ({ rating, provisional }) =>
  rating === null ? "" : `${provisional ? "Early rating" : "Rating"} ${rating}`;

/** @param {number} streak */
export const streakInWords = (streak) => (streak > 1 ? `${streak} days in a row` : "");

/** @param {Pick<Api["PuzzleDay"], "answers" | "solved">} day The player's own answer is among them. */
export function shareWhoSolved({ answers, solved }) {
  if (answers < 2) return "You are the first to answer it.";
  if (answers < FEW_ANSWERS) return `${solved} of ${answers} players solved it.`;
  const share = Math.min(Math.max(Math.round((100 * solved) / answers), solved ? 1 : 0), solved < answers ? 99 : 100);
  return `${share}% of ${grouped(answers)} players solved it.`;
}

/** @param {string} moment @param {number} now */
export function waitInWords(moment, now) {
  const hours = (Date.parse(moment) - now) / HOUR_MS;
  if (hours <= 1) return "within the hour";
  return `in ${hours < 36 ? counted(Math.round(hours), "hour") : counted(Math.round(hours / 24), "day")}`;
}

/** What follows from an answer. @param {Answer} answer @param {number} now */
export function consequences({ rating, rating_change, daily, mistake, correct }, now) {
  if (mistake) {
    if (!mistake.due_at) return "That is twice in a row, so it will not come back.";
    return `It comes back ${waitInWords(mistake.due_at, now)}${correct ? ": solve it again, and it is learnt" : ""}.`;
  }
  const change = rating_change ? `, ${rating_change > 0 ? "up" : "down"} ${Math.abs(rating_change)} for this one` : "";
  const rated =
    rating_change === null
      ? "You had met it before, so it does not move your rating."
      : `Your puzzle rating is ${rating}${change}.`;
  return daily ? `${shareWhoSolved(daily)} ${rated}` : rated;
}

/** Why there is no mistake to meet just now. @param {Mistakes} mistakes @param {boolean} ofOneMatch @param {number} now */
export function noneDue({ waiting, learnt, next_due_at }, ofOneMatch, now) {
  const done = learnt ? `You have learnt ${counted(learnt, "mistake")}. ` : "";
  if (next_due_at)
    return `${done}${waiting === 1 ? "One comes" : `${waiting} will come back. The first comes`} back ${waitInWords(next_due_at, now)}.`;
  const source = ofOneMatch ? "this match once it is over and reviewed" : "your matches once they are reviewed";
  return `${done}Clear mistakes come here as puzzles, from ${source}. Those from a Daily wait until its day is over.`;
}
