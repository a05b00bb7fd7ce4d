import assert from "node:assert/strict";
import { test } from "node:test";
import { showdownScene } from "../../src/ginrummy/web/static/js/games/gin/board.js";
import { sum } from "../../src/ginrummy/web/static/js/games/gin/words.js";
import { orderOf } from "../../src/ginrummy/web/static/js/rummy/ordering.js";
import { stepsBetween, tableOf } from "../../src/ginrummy/web/static/js/rummy/steps.js";
import { matches } from "./played.js";

const pairs = (apart) => matches.flatMap((states) => states.slice(apart).map((after, place) => [states[place], after]));
const results = matches.flatMap((states) => states.at(-1).hands);

test("every step between two views accounts for 52 cards, and the last is the new view", () => {
  for (const [before, after] of [...pairs(1), ...pairs(5)]) {
    const steps = stepsBetween(before.view, after.view, 10);
    for (const { table } of steps)
      assert.equal(table.cards.length + table.theirs + table.pile.length + table.stock, 52);
    assert.deepEqual(steps.at(-1).table, tableOf(after.view, 10));
  }
});

test("a new hand starts from the deal, and a known one from the first new event", () => {
  for (const [before, after] of pairs(1)) {
    const [first] = stepsBetween(before.view, after.view, 10);
    if (after.view.hand_number === before.view.hand_number) {
      assert.deepEqual(first.event, after.view.events[before.view.events.length]);
    } else {
      assert.deepEqual([first.event, first.table.stock, first.table.pile], [null, 31, [after.view.upcard]]);
    }
  }
});

test("there is no step between a view and itself", () => {
  assert.deepEqual(stepsBetween(matches[0][3].view, matches[0][3].view, 10), []);
});

test("a showdown shows each card once, before and after every lay-off", () => {
  for (const result of results) {
    for (let laid = 0; laid <= result.layoffs.length; laid += 1) {
      const { you, opponent } = showdownScene(result, laid);
      assert.deepEqual(
        [...orderOf(you), ...orderOf(opponent)].sort(),
        [...result.cards.you, ...result.cards.opponent].sort(),
      );
    }
  }
});

test("the sum on show comes to the points scored", () => {
  for (const result of results.filter((hand) => hand.winner)) {
    const terms = sum(result).slice(0, -1);
    assert.equal(
      terms.reduce((total, { sign, amount }) => total + (sign === "−" ? -amount : amount), 0),
      result.points,
    );
  }
});
