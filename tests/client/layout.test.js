import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, byMelds } from "../../src/ginrummy/web/static/js/games/gin/ordering.js";
import {
  CARD_HEIGHT,
  fanOut,
  LARGE_INDEX,
  LEAST_FOR_PIPS_PX,
  layOut,
} from "../../src/ginrummy/web/static/js/logic/layout.js";
import { orderOf } from "../../src/ginrummy/web/static/js/rummy/ordering.js";
import { placeScene } from "../../src/ginrummy/web/static/js/rummy/placement.js";
import { matches } from "./played.js";

const ROOMS = [
  [304, 220],
  [344, 270],
  [374, 370],
  [828, 180],
  [728, 330],
  [1040, 290],
].map(([width, height]) => ({ x: 8, y: 100, width, height }));
const PACKS = [
  { indexWidth: 0.32, widest: 210, rem: 16 },
  { indexWidth: 0.44, widest: 240, rem: 18 },
];
const hands = matches
  .flat()
  .filter((match) => match.view.cards.length)
  .flatMap(({ view }) => [arrange(view, "melds"), arrange(view, "suit")]);

test("any hand fits its room, with every index showing and 24 by 44 pixels to hit", () => {
  for (const [room, pack] of ROOMS.flatMap((each) => PACKS.map((some) => [each, some]))) {
    for (const hand of hands) {
      const { spots, width } = layOut(hand, room, pack);
      const placed = orderOf(hand).map((card) => spots.get(card));
      const index = width < LEAST_FOR_PIPS_PX ? LARGE_INDEX : pack.indexWidth;
      assert.ok(width * CARD_HEIGHT >= 44);
      for (const [place, { x, y }] of placed.entries()) {
        assert.ok(x >= room.x - 0.01 && x + width <= room.x + room.width + 0.01);
        assert.ok(y >= room.y && y + width * CARD_HEIGHT <= room.y + room.height);
        if (placed[place + 1]?.y === y) assert.ok(placed[place + 1].x - x >= Math.max(24, index * width) - 0.01);
      }
    }
  }
});

test("`showing` is as much of a card as the next one leaves", () => {
  for (const [room, pack] of ROOMS.flatMap((each) => PACKS.map((some) => [each, some]))) {
    for (const hand of hands) {
      const { spots, width } = layOut(hand, room, pack);
      const placed = orderOf(hand).map((card) => spots.get(card));
      for (const [place, { x, y, showing }] of placed.entries()) {
        const next = placed[place + 1];
        assert.ok(Math.abs(showing - (next?.y === y ? Math.min(width, next.x - x) : width)) < 0.01);
      }
    }
  }
});

test("a lone card's caption is centred under it, though wider", () => {
  const melds = [
    ["AS", "2S", "3S"],
    ["7H", "7D", "7C"],
    ["9D", "TD", "JD"],
  ];
  const groups = byMelds({ cards: [...melds.flat(), "3H"], melds }, "3");
  const { spots, brackets, width } = layOut({ groups, spaced: true, slots: 10 }, ROOMS[3], { ...PACKS[0], widest: 48 });
  const caption = brackets.at(-1);
  assert.ok(caption.width > width);
  assert.ok(Math.abs(caption.x + caption.width / 2 - spots.get("3H").x - width / 2) < 0.01);
});

test("cards keep their size from draw to throw", () => {
  assert.equal(new Set(hands.map((hand) => layOut(hand, ROOMS[1], PACKS[0]).width)).size, 1);
});

test("on a tall phone, larger print costs a card at most an eighth of its width", () => {
  const [usual, large] = PACKS.map((pack) => layOut(hands[0], ROOMS[2], { ...pack, rem: 16 }).width);
  assert.ok(large >= 0.875 * usual, `${large} against ${usual}`);
});

test("the opponent's ten cards lie in the middle, and an eleventh fits without moving them", () => {
  for (const room of ROOMS) {
    const [ten, eleven] = [10, 11].map((count) => fanOut(count, room, Infinity, 10));
    assert.deepEqual(eleven.slice(0, 10), ten);
    assert.ok(Math.abs(ten[0].x + ten[9].x + ten[9].width - 2 * room.x - room.width) < 0.01);
    assert.ok(eleven[10].x + eleven[10].width <= room.x + room.width + 0.01);
  }
});

test("the opponent's draw leaves every other card as it was, and no back is larger than the player's cards", () => {
  const room = { x: 0, y: 0, width: 360, height: 98 };
  const zones = { yours: room, theirs: room, stock: room, pile: room };
  const [before, after] = [10, 11].map(
    (opponent) => placeScene({ you: hands[0], opponent, pile: [], stock: 31 }, zones, PACKS[0]).placements,
  );
  for (const [key, placement] of before)
    assert.deepEqual({ ...after.get(key), isOnTop: false }, { ...placement, isOnTop: false });
  assert.ok(after.get("theirs-10").isOnTop);
  assert.ok(after.get("theirs-10").width <= after.get(orderOf(hands[0])[0]).width);
});
