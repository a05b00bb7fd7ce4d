import assert from "node:assert/strict";
import { test } from "node:test";
import { CARD_HEIGHT, layOut } from "../../src/ginrummy/web/static/js/logic/layout.js";
import { arrange, orderOf } from "../../src/ginrummy/web/static/js/logic/ordering.js";
import { matches } from "./played.js";

const ROOMS = [
  [304, 220],
  [344, 270],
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
      assert.ok(width * CARD_HEIGHT >= 44);
      for (const [place, { x, y }] of placed.entries()) {
        assert.ok(x >= room.x - 0.01 && x + width <= room.x + room.width + 0.01);
        assert.ok(y >= room.y && y + width * CARD_HEIGHT <= room.y + room.height);
        if (placed[place + 1]?.y === y)
          assert.ok(placed[place + 1].x - x >= Math.max(24, pack.indexWidth * width) - 0.01);
      }
    }
  }
});

test("a card shows whole, or as a strip that is too narrow to look blank, and `showing` says which", () => {
  for (const [room, pack] of ROOMS.flatMap((each) => PACKS.map((some) => [each, some]))) {
    for (const hand of hands) {
      const { spots, width } = layOut(hand, room, pack);
      const placed = orderOf(hand).map((card) => spots.get(card));
      for (const [place, { x, y, showing }] of placed.entries()) {
        const next = placed[place + 1];
        assert.ok(Math.abs(showing - (next?.y === y ? Math.min(width, next.x - x) : width)) < 0.01);
        assert.ok(showing === width || showing <= 0.73 * width);
      }
    }
  }
});

test("cards keep their size from draw to throw", () => {
  assert.equal(new Set(hands.map((hand) => layOut(hand, ROOMS[1], PACKS[0]).width)).size, 1);
});
