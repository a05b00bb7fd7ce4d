// Reading Gin Rummy's reviews and replays.

import { _, locale, number, percent } from "../../logic/language.js";
import { GRADES } from "../../logic/review.js";
/** @import {AnyDecision, AnyMove, Replay, ReplayedHand} from "./types.js" */
import { eventsSeen } from "../../rummy/frames.js";
import { parseMove } from "../../rummy/moves.js";
import { moveInWords } from "./words.js";

/** @typedef {{deep: boolean, also: string[]}} Look Whether the moves are played out, and which are asked about. */

/** Whether it was played out, and did not only get a quick look. @param {AnyMove} rated */
export const isRolledOut = (rated) => "error" in rated;

/** What the player could see, as the bot protocol has it. @param {AnyDecision} decision @param {ReplayedHand} hand @param {Replay} match */
export const viewAt = ({ step, moves }, hand, { rules }) => ({
  rules,
  hand_number: hand.number,
  dealer: hand.dealer,
  scores: hand.scores_before,
  cards: hand.frames[step].you.cards,
  upcard: hand.frames[0].pile[0],
  events: eventsSeen(hand, step),
  stock: hand.frames[step].stock,
  legal: moves.map(({ move }) => move).sort(),
});

/** One of a decision's moves. @param {string} text @param {AnyDecision} decision @param {ReplayedHand} hand */
export function choiceInWords(text, { moves, step, played }, { frames, result }) {
  const rated = moves.find(({ move }) => move === text);
  // An early review kept no deadwood, but the hand's result still tells whether the move played was gin.
  const isGin = rated && "deadwood" in rated ? rated.deadwood === 0 : text === played && result.outcome === "gin";
  return moveInWords(parseMove(text), frames[step].pile, isGin);
}

/** What playing the moves out made of the coach's first choice. @param {string} first @param {AnyMove[]} moves @param {(move: string) => string} inWords */
export function changeOfMind(first, moves, inWords) {
  const best = moves[0].move;
  const places = { best: inWords(best), first: inWords(first) };
  return best === first ? "" : _("The coach now prefers “%(best)s” to its first choice, “%(first)s”.", places);
}

/** Empty unless the decision's figures are from rollouts. @param {AnyDecision} decision @param {(move: string) => string} inWords */
export function checkInWords(decision, inWords) {
  const { moves, grade, played, best } = decision;
  if (!("check" in decision && decision.check && isRolledOut(moves[0]))) return "";
  const { cost, error, first_grade, first_best } = decision.check;
  const measured = `${percent(cost, 1)}\u00a0±\u00a0${number(error * 100, 1)}`;
  const found =
    played === best
      ? _("Played out many times, the move made comes out best.")
      : _("Played out many times, the move made costs %(cost)s.", { cost: measured });
  const earlier = GRADES[first_grade].toLocaleLowerCase(locale);
  const first = first_grade === grade ? "" : _("At first sight it was graded “%(grade)s”.", { grade: earlier });
  return [found, first, changeOfMind(first_best, moves, inWords)].filter(Boolean).join(" ");
}

/** @param {AnyDecision} decision @returns {Look} */
export const lookAt = ({ moves, played }) => ({ deep: isRolledOut(moves[0]), also: [played] });

/** A link to the analysis board, which then shows the same verdict as the page that it is on. @param {string} link @param {Look} look */
export function withLook(link, { deep, also }) {
  const moves = also.map((move) => move.replace(" ", "-")).join(".");
  return `${link}${moves && `&also=${moves}`}${deep ? "&deep=1" : ""}`;
}

/** @param {string} query @returns {Look} */
export function lookIn(query) {
  const fields = new URLSearchParams(query.replaceAll(/&amp;/gi, "&").toLowerCase());
  const moves = fields.get("also")?.match(/[\w-]+/g) ?? [];
  const also = moves.map((move) => move.replace(/-(\w\w)$/, (_, card) => ` ${card.toUpperCase()}`));
  return { deep: fields.has("deep"), also };
}
