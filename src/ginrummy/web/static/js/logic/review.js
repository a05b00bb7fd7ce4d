// Reading any game's review.

/** @import {Api} from "./types.js" */
import { percent, pgettext } from "./language.js";

const LEAST_SHOWN = 0.0005;

/** @typedef {{hand_number: number, step: number}} Place */
/** @typedef {{move: string, win_chance: number, cost: number, grade: string, reason: string}} Rated */
/** @typedef {Place & {played: string, best: string, win_chance: number, cost: number, grade: string, moves: Rated[]}} Decision */
/** @typedef {{decisions: Decision[], graph: Api["ChancePoint"][], costliest?: number[], overview?: Api["ReviewOverview"]}} Review */

/** @param {{grade: string}} rated */
export const isMistake = ({ grade }) => grade !== "best" && grade !== "good";

/**
 * Those that the headline counts, the costliest first. Unless the review lists them, they are its blunders and mistakes,
 * or if there are none, its inaccuracies.
 * @template {Decision} D @param {{decisions: D[], costliest?: number[]}} review
 */
export function mistakesIn({ decisions, costliest }) {
  if (costliest) return costliest.map((place) => decisions[place]);
  const found = decisions.filter(isMistake).sort((a, b) => b.cost - a.cost);
  const large = found.filter(({ grade }) => grade !== "inaccuracy");
  return large.length ? large : found;
}

/** Negative if the first is earlier. @param {Place} a @param {Place} b */
export const comparePlaces = (a, b) => a.hand_number - b.hand_number || a.step - b.step;

/** Empty where it would round to nothing. @param {number} cost */
export const costInWords = (cost) => (cost >= LEAST_SHOWN ? `−${percent(cost, 1)}` : "");

/** @type {Record<string, string>} */
export const GRADES = {
  best: pgettext("a move's grade", "Best"),
  good: pgettext("a move's grade", "Good"),
  inaccuracy: pgettext("a move's grade", "Inaccuracy"),
  mistake: pgettext("a move's grade", "Mistake"),
  blunder: pgettext("a move's grade", "Blunder"),
};
