import assert from "node:assert/strict";
import { test } from "node:test";
import { entryInWords } from "../../src/ginrummy/web/static/js/games/gin/hollywood.js";
import { gameOnShow, handLines, totalLines } from "../../src/ginrummy/web/static/js/games/gin/sheet.js";
import { matches } from "./played.js";

const added = (lines, width) =>
  Array.from({ length: width }, (_, column) => lines.reduce((sum, { amounts }) => sum + Number(amounts[column]), 0));
const both = (you, opponent) => ({ you, opponent });

test("every column of every sheet adds up", () => {
  for (const match of matches.flat()) {
    const [points, ...bonuses] = totalLines(match);
    const [total, width] = [bonuses.pop(), match.games ? 6 : 2];
    assert.deepEqual(added(handLines(match), width), points.amounts);
    if (match.result) assert.deepEqual(added([points, ...bonuses], width), total.amounts);
  }
});

test("a match from the analysis board starts its sheet with the position's score", () => {
  const match = { hands: [{ outcome: "gin", winner: "you", points: 30 }], board: { scores: both(41, 58) } };
  assert.deepEqual(added(handLines(match), 2), [71, 58]);
  assert.equal(handLines({ ...match, board: { scores: both(0, 0) } }).length, 1);
});

test("boxes, a shutout and a tie each get their own words", () => {
  const match = {
    hands: [{ outcome: "knock", winner: "you", points: 0 }],
    view: { rules: { gin_boxes: 2 }, scores: both(130, 0), hands_won: both(2, 0) },
    result: {
      winner: "you",
      game_bonus: 100,
      hand_bonuses: both(100, 0),
      extra_boxes: both(2, 0),
      shutout_bonus: 130,
      totals: both(460, 0),
    },
  };
  assert.deepEqual(handLines(match), [{ number: 1, heading: "Tie", amounts: [0, ""] }]);
  assert.deepEqual(
    totalLines(match).map(({ heading, note, amounts }) => [heading, note, amounts[0]].filter(Boolean).join(" ")),
    ["Points 130", "Game bonus 100", "Box bonus 4–0 100", "Shutout 130", "With bonuses 460"],
  );
});

/** Three hands, all yours, in a match to 100. Giving up gives every game a result. */
const afterThreeWins = (scores, hand_number = 3) => ({
  hands: Array(3).fill({ winner: "you" }),
  view: { target: 100, hand_number },
  games: scores.map((you, place) => ({ scores: both(you, 0), hands: [1, 2, 3].slice(place), result: {} })),
});

test("a showdown names the games that it won, or else those that it counts in", () => {
  assert.equal(entryInWords(afterThreeWins([90, 80, 70])), "Counts in all three games.");
  assert.equal(entryInWords(afterThreeWins([110, 80, 70])), "You win game 1.");
  assert.equal(entryInWords(afterThreeWins([110, 100, 70])), "You win games 1 and 2.");
});

test("the scoreboard stays on a game just won until the next deal", () => {
  const shown = (handNumber) => gameOnShow(afterThreeWins([110, 80, 70], handNumber)).scores.you;
  assert.deepEqual([shown(3), shown(4)], [110, 80]);
});
