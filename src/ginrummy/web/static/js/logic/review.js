// Reading a review and a replay.

/** @import {AnyDecision, GameEvent, RatedMove, Replay, ReplayedHand, RolloutCheck} from "./types.js" */
import { parseMove } from "./moves.js";
import { ordinal } from "./numbers.js";
import { moveInWords, percent } from "./words.js";

const MISTAKES_LISTED = 5;
const LEAST_SHOWN = 0.0005;

/** @typedef {{hand_number: number, step: number}} Place */

/** @param {{grade: string}} rated */
export const isMistake = ({ grade }) => grade !== "best" && grade !== "good";

/** @param {AnyDecision[]} decisions */
export const biggestMistakes = (decisions) =>
  decisions
    .filter(isMistake)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MISTAKES_LISTED);

/** Negative if the first is earlier. @param {Place} a @param {Place} b */
export const comparePlaces = (a, b) => a.hand_number - b.hand_number || a.step - b.step;

/** Empty where it would round to nothing. @param {number} cost */
export const costInWords = (cost) => (cost >= LEAST_SHOWN ? `−${percent(cost)}` : "");

/** @param {number} cost @param {number} error */
export const withError = (cost, error) => `${percent(cost)}\u00a0±\u00a0${(error * 100).toFixed(1)}`;

/** What had happened before a step, as the player saw it. @param {ReplayedHand} hand @param {number} step @returns {GameEvent[]} */
export const eventsSeen = ({ frames }, step) =>
  frames
    .slice(1, step + 1)
    .flatMap(({ event }) => event ?? [])
    .map((event) => (event.by === "opponent" && event.move === "draw" ? { by: event.by, move: event.move } : event));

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

/** What a player had taken from the pile, and still held. @param {GameEvent["by"]} side @param {GameEvent[]} events */
export function takenBy(side, events) {
  /** @type {Set<string>} */
  const taken = new Set();
  for (const { by, move, card = "" } of events) {
    if (by === side && move === "take") taken.add(card);
    else taken.delete(card);
  }
  return [...taken];
}

/** One of a decision's moves. @param {string} text @param {AnyDecision} decision @param {ReplayedHand} hand */
export function choiceInWords(text, { moves, step, played }, { frames, result }) {
  const rated = moves.find(({ move }) => move === text);
  // An early review kept no deadwood, but the hand's result still tells whether the move played was gin.
  const isGin = rated && "deadwood" in rated ? rated.deadwood === 0 : text === played && result.outcome === "gin";
  return moveInWords(parseMove(text), frames[step].pile, isGin);
}

/** Which decision it was, without a word of what was chosen. @param {AnyDecision} decision @param {ReplayedHand} hand */
export function questionInWords({ moves, step }, hand) {
  const actions = moves.map(({ move }) => parseMove(move).action);
  if (actions.includes("pass")) return "First upcard";
  const thrown = eventsSeen(hand, step).filter(({ by, move }) => by === "you" && move === "discard").length;
  return `${ordinal(thrown + 1)} ${actions.includes("draw") ? "draw" : "throw"}`;
}

/** @param {RolloutCheck} check @param {string} best @param {(move: string) => string} inWords */
export function checkInWords({ cost, error, first_cost, first_best, overruled }, best, inWords) {
  const found = `Played out many times, the move made costs ${withError(cost, error)}`;
  if (!overruled) return `${found}, too near the coach’s figure to change it.`;
  const against =
    best === first_best ? "" : ` Another move also came out above Master’s own, which was: ${inWords(first_best)}.`;
  return `${found}; the coach’s first opinion was ${percent(first_cost)}.${against} The figures above come from playing it out.`;
}

/** @param {RatedMove[]} rolledOut The best first. @param {string} best The review's. */
export function deepVerdict(rolledOut, best) {
  const { cost = 0, error = 0 } = rolledOut.find(({ move }) => move === best) ?? {};
  if (rolledOut[0].move === best) return "This agrees with the coach on the best move.";
  return cost > error
    ? "Another move comes out best, by more than the margin of error (±)."
    : "Another move comes out ahead, but within the margin of error (±).";
}
