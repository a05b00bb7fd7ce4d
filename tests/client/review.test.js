import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkInWords,
  choiceInWords,
  costInWords,
  deepVerdict,
  eventsSeen,
  questionInWords,
  takenBy,
} from "../../src/ginrummy/web/static/js/logic/review.js";
import { sum, turns } from "../../src/ginrummy/web/static/js/logic/words.js";

const they = (move, card) => ({ by: "opponent", move, card });

test("a cost too small to show is not shown as minus nothing", () => {
  assert.deepEqual([0, 0.0004, 0.0005, 0.123].map(costInWords), ["", "", "−0.1%", "−12.3%"]);
});

test("the opponent's draws stay hidden, and a card taken and thrown again is no longer held", () => {
  const events = [
    they("take", "7H"),
    they("discard", "2C"),
    they("take", "9S"),
    they("draw", "KD"),
    they("discard", "7H"),
  ];
  const hand = { frames: [{ event: null }, ...events.map((event) => ({ event }))] };
  assert.ok(!JSON.stringify(eventsSeen(hand, 5)).includes("KD"));
  assert.deepEqual(
    [3, 5].map((step) => takenBy("opponent", eventsSeen(hand, step))),
    [["7H", "9S"], ["9S"]],
  );
});

test("a gin is called a gin", () => {
  const moves = [
    { move: "knock 5C", deadwood: 0 },
    { move: "knock 4S", deadwood: 5 },
  ];
  const hand = { frames: [{ pile: [] }], result: { outcome: "knock" } };
  const words = moves.map(({ move }) => choiceInWords(move, { moves, step: 0, played: "knock 4S" }, hand));
  assert.deepEqual(words, ["Go gin with 5♣", "Knock with 4♠"]);
  assert.equal(turns([they("knock", "5C")], { outcome: "gin" })[0].text, "Computer threw 5♣ to go gin");
});

test("a question is named by its turn, whichever move was made", () => {
  const you = (move, card) => ({ by: "you", move, card });
  const events = [you("take", "7H"), you("discard", "2C"), they("draw"), they("discard", "9S"), you("draw", "KD")];
  const hand = { frames: [{ event: null }, ...events.map((event) => ({ event }))] };
  const named = (step, ...moves) => questionInWords({ step, moves: moves.map((move) => ({ move })) }, hand);
  assert.deepEqual(
    [named(0, "take", "pass"), named(1, "discard 2C"), named(4, "take", "draw"), named(5, "knock KD", "discard KD")],
    ["First upcard", "1st throw", "2nd draw", "2nd throw"],
  );
});

test("a doubled sum is true as it is written", () => {
  const result = {
    outcome: "knock",
    winner: "you",
    deadwood: { you: 9, opponent: 16 },
    bonus: 0,
    multiplier: 2,
    points: 14,
  };
  const written = sum(result).map(
    ({ sign, amount, opens, closes }) => `${opens ? "(" : sign}${amount}${closes ? ")" : ""}`,
  );
  assert.equal(written.join(""), "(16−9)×2=14");
});

test("rollouts are said to go against Master only where they do", () => {
  const check = { cost: 0.01, error: 0.004, first_cost: 0.03, first_best: "draw", overruled: true };
  assert.match(checkInWords(check, "take", String), /above Master’s own, which was: draw/);
  assert.doesNotMatch(checkInWords(check, "draw", String), /Master/);
  assert.match(checkInWords({ ...check, overruled: false }, "draw", String), /too near/);
  const rolledOut = (cost) => [
    { move: "take", cost: 0, error: 0 },
    { move: "draw", cost, error: 0.004 },
  ];
  assert.match(deepVerdict(rolledOut(0.01), "take"), /agree/);
  assert.match(deepVerdict(rolledOut(0.01), "draw"), /best, by more than the margin/);
  assert.match(deepVerdict(rolledOut(0.003), "draw"), /within the margin/);
});
