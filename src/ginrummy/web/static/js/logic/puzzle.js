// Reading a puzzle, and the words for how its answer went.

/** @import {Api} from "./types.js" */
/** @import {View} from "../games/gin/types.js" */
import { parseMove, takenBy } from "../rummy/moves.js";
import { _, locale, ngettext, percent } from "./language.js";
import { isMistake } from "./review.js";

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
  if (legal.includes("take")) return legal.includes("pass") ? _("Take it, or pass?") : _("Take it, or draw?");
  return legal.some((move) => move.startsWith("knock")) ? _("Knock, or play on?") : _("Which card would you throw?");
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
  if (!correct) return _("There was a better move");
  if (move === best) return _("Right!");
  return moves.some((rated) => rated.move === move && isMistake(rated))
    ? _("That counts as right")
    : _("Right: as good as the best");
}

/** @param {{rating: number | null, provisional: boolean}} standing */
export function ratingInWords({ rating, provisional }) {
  if (rating === null) return "";
  return provisional ? _("Early rating %(rating)s", { rating }) : _("Rating %(rating)s", { rating });
}

/** @param {number} streak */
export const streakInWords = (streak) =>
  streak > 1 ? ngettext("%(num)s day in a row", "%(num)s days in a row", streak) : "";

/** @param {Pick<Api["PuzzleDay"], "answers" | "solved">} day The player's own answer is among them. */
export function shareWhoSolved({ answers, solved }) {
  if (answers < 2) return _("You are the first to answer it.");
  const share = Math.min(Math.max(Math.round((100 * solved) / answers), solved ? 1 : 0), solved < answers ? 99 : 100);
  const some = answers < FEW_ANSWERS ? solved : percent(share / 100);
  // Translators: `some` is a number or a percentage.
  return ngettext("%(some)s of %(num)s player solved it.", "%(some)s of %(num)s players solved it.", answers, { some });
}

/** For the place `when`. @param {string} moment @param {number} now */
export function waitInWords(moment, now) {
  const [hours, ahead] = [(Date.parse(moment) - now) / HOUR_MS, new Intl.RelativeTimeFormat(locale)];
  if (hours <= 1) return _("within the hour");
  return hours < 36 ? ahead.format(Math.round(hours), "hour") : ahead.format(Math.round(hours / 24), "day");
}

/** @param {Pick<Answer, "rating" | "rating_change">} answer */
function changeInWords({ rating, rating_change: change }) {
  if (change === null) return _("You had met it before, so it does not move your rating.");
  const places = { rating, change: Math.abs(change) };
  if (change > 0) return _("Your puzzle rating is %(rating)s, up %(change)s for this one.", places);
  if (change < 0) return _("Your puzzle rating is %(rating)s, down %(change)s for this one.", places);
  return _("Your puzzle rating is %(rating)s.", places);
}

/** What follows from an answer. @param {Answer} answer @param {number} now */
export function consequences(answer, now) {
  const { daily, mistake, correct } = answer;
  if (!mistake) return [daily && shareWhoSolved(daily), changeInWords(answer)].filter(Boolean).join(" ");
  if (!mistake.due_at) return _("That is twice in a row, so it will not come back.");
  const when = waitInWords(mistake.due_at, now);
  return correct
    ? _("It comes back %(when)s: solve it again, and it is learnt.", { when })
    : _("It comes back %(when)s.", { when });
}

/** Why there is no mistake to meet just now. @param {Mistakes} mistakes @param {boolean} ofOneMatch @param {number} now */
export function noneDue({ waiting, learnt, next_due_at }, ofOneMatch, now) {
  const done = learnt
    ? [ngettext("You have learnt %(num)s mistake.", "You have learnt %(num)s mistakes.", learnt)]
    : [];
  if (next_due_at) {
    const when = waitInWords(next_due_at, now);
    const next = ngettext(
      "One comes back %(when)s.",
      "%(num)s will come back. The first comes back %(when)s.",
      waiting,
      { when },
    );
    return [...done, next].join(" ");
  }
  const source = ofOneMatch
    ? _("Clear mistakes come here as puzzles, from this match once it is over and reviewed.")
    : _("Clear mistakes come here as puzzles, from your matches once they are reviewed.");
  return [...done, source, _("Those from a Daily wait until its day is over.")].join(" ");
}
