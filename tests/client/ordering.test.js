import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "../../src/ginrummy/web/static/js/games/gin/ordering.js";
import { keepOrder, movedTo, orderOf } from "../../src/ginrummy/web/static/js/rummy/ordering.js";
import { cards } from "./played.js";

const HAND = { cards: cards("KD 9H 2S AS 9D 4H 3S 9C 6C JD"), melds: [cards("9C 9D 9H"), cards("3S AS 2S")] };

test("melds come first, low to high, and then the deadwood", () => {
  const groups = arrange(HAND, "melds").groups.map((group) => [group.caption, group.cards.join(" ")]);
  assert.deepEqual(groups, [
    ["Run", "AS 2S 3S"],
    ["Set", "9H 9C 9D"],
    ["Deadwood", "4H 6C JD KD"],
  ]);
});

test("sorted by suit, the colours alternate", () => {
  assert.deepEqual(orderOf(arrange(HAND, "suit")), cards("AS 2S 3S 4H 9H 6C 9C 9D JD KD"));
});

test("sorted by rank, melds are still marked", () => {
  const spread = arrange(HAND, "rank");
  assert.deepEqual(orderOf(spread), cards("AS 2S 3S 4H 6C 9H 9C 9D JD KD"));
  assert.deepEqual(
    spread.groups.map((group) => group.caption),
    ["Run", "", "Set", ""],
  );
});

test("the player's own order stays, and a new card comes last", () => {
  assert.deepEqual(keepOrder(cards("KD AS 7H"), cards("2C AS KD")), cards("KD AS 2C"));
  assert.deepEqual(orderOf(arrange(HAND, HAND.cards)), HAND.cards);
});

test("a card can be moved to either end", () => {
  assert.deepEqual(movedTo(cards("AS 2S 3S"), "AS", 2), cards("2S 3S AS"));
  assert.deepEqual(movedTo(cards("AS 2S 3S"), "3S", 0), cards("3S AS 2S"));
});
