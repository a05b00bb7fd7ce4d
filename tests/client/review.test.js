import assert from "node:assert/strict";
import { test } from "node:test";
import { checkInWords, choiceInWords, lookIn, withLook } from "../../src/ginrummy/web/static/js/games/gin/decisions.js";
import { sum, turns } from "../../src/ginrummy/web/static/js/games/gin/words.js";
import { costInWords, mistakesIn } from "../../src/ginrummy/web/static/js/logic/review.js";
import { eventsSeen, questionInWords } from "../../src/ginrummy/web/static/js/rummy/frames.js";
import { takenBy } from "../../src/ginrummy/web/static/js/rummy/moves.js";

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

test("where rollouts change the coach's mind, both moves are named, the better first", () => {
  const check = { cost: 0.01, error: 0.004, first_grade: "mistake", first_best: "draw" };
  const decision = { played: "draw", best: "take", grade: "inaccuracy", moves: [{ move: "take", error: 0 }], check };
  assert.match(checkInWords(decision, String), /graded “mistake”.* now prefers “take” to its first choice, “draw”/);
  const same = { ...decision, check: { ...check, first_grade: "inaccuracy", first_best: "take" } };
  assert.doesNotMatch(checkInWords(same, String), /first/);
  assert.equal(checkInWords({ ...decision, moves: [{ move: "take" }] }, String), "");
});

test("the mistakes are those that a headline counts", () => {
  const [good, slip, mistake, blunder] = ["good", "inaccuracy", "mistake", "blunder"].map((grade, cost) => ({
    grade,
    cost,
  }));
  assert.deepEqual(mistakesIn({ decisions: [good, slip, mistake, blunder] }), [blunder, mistake]);
  assert.deepEqual(mistakesIn({ decisions: [good, slip] }), [slip]);
  assert.deepEqual(mistakesIn({ decisions: [good, slip, mistake], costliest: [2, 1] }), [mistake, slip]);
});

test("a link keeps how the board is to look at it, also at the end of a sentence", () => {
  const look = { deep: true, also: ["discard TH", "big-gin"] };
  assert.deepEqual(lookIn(`${withLook("hand=AS", look)}.`), look);
  assert.equal(withLook("hand=AS", lookIn("hand=AS")), "hand=AS");
});
