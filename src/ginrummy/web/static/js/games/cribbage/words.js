// What Cribbage's table says, and calls.

import { listed, printed } from "../../logic/cards.js";
import { DEAL, resultOnShow } from "../../logic/intents.js";
/** @import {Combination, GameEvent, Match, Peg, Row, Scene, View} from "./types.js" */
/** @import {Side, Turn} from "../../logic/types.js" */
import { opponent } from "../../logic/opponent.js";
import { nameOf } from "../../logic/words.js";
import { rowOf, valueOfCard } from "./steps.js";

const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const NUMBERS = UNITS.split(" ");

/** No hand counts more than 29. @param {number} number */
const spelled = (number) => NUMBERS[number] ?? (number === 20 ? "twenty" : `twenty-${NUMBERS[number - 20]}`);

/** @param {Combination[]} combinations */
export const totalOf = (combinations) => combinations.reduce((total, { points }) => total + points, 0);

/** @param {string} move */
export const cardsOf = (move) => (move.startsWith("claim") ? [] : move.split(" ").slice(1));

/** @param {Side} dealer */
export const cribOf = (dealer) => (dealer === "you" ? "Your crib" : `${opponent.label}’s crib`);

/** @param {Row} row @param {Side} dealer */
export const rowName = (row, dealer) =>
  row === "crib" ? cribOf(dealer) : row === "you" ? "Your hand" : `${opponent.label}’s hand`;

/** @param {Peg} peg */
function callOfPeg({ for: what, worth }) {
  /** @type {Record<string, string>} */
  const calls = {
    heels: "Two for his heels",
    fifteen: "Fifteen two",
    "thirty-one": "Thirty-one for two",
    pair: worth === 2 ? "A pair for two" : worth === 6 ? "Three of a kind for six" : "Four of a kind for twelve",
    run: `Run of ${spelled(worth)}`,
    go: "One for the go",
    "last-card": "One for last card",
  };
  return calls[what] ?? [];
}

/** What is called aloud in the play. @param {GameEvent} event @returns {Scene["calls"]} */
export function callsOf({ by, move, pegs = [] }) {
  const words = move === "go" ? ["Go"] : pegs.flatMap(callOfPeg);
  return by && words.length ? { by, words } : undefined;
}

/** The last of these as it is called in the show, with the score so far. @param {Combination[]} called */
export function callOfShow(called) {
  const [last, total] = [called.at(-1), spelled(totalOf(called))];
  if (!last) return "No points";
  return {
    fifteen: `Fifteen ${total}`,
    pair: `A pair is ${total}`,
    run: `A run of ${spelled(last.cards.length)} is ${total}`,
    flush: `A flush is ${total}`,
    nobs: `His nobs is ${total}`,
  }[last.for];
}

/** What each kind of combination comes to. @param {Combination[]} combinations */
export function breakdownOf(combinations) {
  const names = {
    fifteen: ["Fifteen", "Fifteens"],
    pair: ["Pair", "Pairs"],
    run: ["Run", "Runs"],
    flush: ["Flush"],
    nobs: ["His nobs"],
  };
  return Object.entries(names).flatMap(([kind, [one, several]]) => {
    const some = combinations.filter((combination) => combination.for === kind);
    return some.length ? [`${some.length > 1 ? several : one} ${totalOf(some)}`] : [];
  });
}

/** One line, short enough for a phone. @param {GameEvent} event @param {Side} dealer */
export function newsOf(event, dealer) {
  const { by, move, card, cards = [], count, claimed, total, pegs = [] } = event;
  const [who, name, row] = [nameOf(by ?? "you"), card && printed(card), rowName(rowOf(event), dealer)];
  const worth = pegs[0]?.worth;
  return {
    crib: by === "you" ? `You put ${listed(cards)} in the crib` : `${who} put two in the crib`,
    starter: `The starter is ${name}`,
    heels: `${who} pegged 2 for his heels`,
    play: `${who} played ${name}, making ${count}`,
    go: `${who} could not play`,
    last: pegs[0]?.for === "go" ? `${who} pegged 1 for the go` : `${who} pegged 1 for last card`,
    lay: `${row} is to be counted`,
    claim: `${who} claimed ${claimed}`,
    show: `${row} counts ${total}`,
    muggins: `Muggins! ${who} pegged the ${worth} missed`,
    excess: `${who} pegged the ${worth} overclaimed`,
  }[move];
}

/** @param {Side} dealer */
const dealInWords = (dealer) =>
  dealer === "you" ? "You dealt: the crib is yours" : `${opponent.label} dealt, and has the crib`;

/** What stands over the prompt while the table is at rest. @param {Match} match */
export function latestNews(match) {
  const [{ events, dealer, hand_number }, result] = [match.view, resultOnShow(match)];
  const last = events.at(-1);
  if (!last) return hand_number ? dealInWords(dealer) : "";
  if (result?.went_out) return `${nameOf(result.went_out)} reached ${match.view.target}`;
  // A miscount of the crib would otherwise go unexplained.
  if (result && last.move === "show")
    return `This hand: you ${result.points.you}, ${opponent.label} ${result.points.opponent}`;
  const miscount = last.move === "lay" && events.at(-2);
  return newsOf(miscount && ["muggins", "excess"].includes(miscount.move) ? miscount : last, dealer);
}

/** The deal, and then each event in full. @param {Match} match @returns {Turn[]} */
export function historyOf({ view: { events, dealer, hand_number } }) {
  const told = events.map((event) => {
    const { by, move, combinations = [] } = event;
    const more = move === "play" ? (callsOf(event)?.words ?? []) : breakdownOf(combinations);
    return { by, text: [newsOf(event, dealer), ...more].join(" · ") };
  });
  return hand_number ? [{ by: dealer, text: dealInWords(dealer) }, ...told] : [];
}

/** What the player may do now. @param {View} view @param {string[]} draft */
export function instruction({ legal, phase, dealer, count, counting }, draft) {
  if (!legal.length) return `Waiting for ${opponent.object}`;
  if (legal.includes(DEAL)) return "Ready to deal";
  if (phase === "show") return counting?.of === "crib" ? "Count your crib" : "Count your hand";
  if (phase === "play") {
    if (draft.length) return `${printed(draft[0])} makes ${count + valueOfCard(draft[0])}`;
    return count ? "Your turn: play a card" : "Your lead: play a card";
  }
  const theirs = `${opponent.label}’s`;
  if (draft.length === 2) return dealer === "you" ? "These two go to your crib" : `These two go to ${theirs} crib`;
  if (draft.length) return dealer === "you" ? "One more for your crib" : `One more for ${theirs} crib`;
  return dealer === "you" ? "Choose two for your crib" : `Choose two for ${theirs} crib`;
}

/** The rule that keeps this card from being played now, if any. @param {View} view @param {string} card */
export function whyNot({ legal, phase, count }, card) {
  if (legal.some((move) => cardsOf(move).includes(card))) return "";
  if (phase === "crib") return "No card is played until both players have put two in the crib.";
  if (!legal.length) return "It is not your turn.";
  return `The count may not pass 31, and ${printed(card)} would take it from ${count} to ${count + valueOfCard(card)}.`;
}
