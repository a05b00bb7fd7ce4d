import assert from "node:assert/strict";
import { test } from "node:test";
import { asTheyLie } from "../../src/ginrummy/web/static/js/games/remi/melds.js";
import {
  endOf,
  fitted,
  groupsOf,
  hasShape,
  holding,
  moved,
  nudged,
  racked,
  shifted,
} from "../../src/ginrummy/web/static/js/games/remi/rack.js";
import { shapesFor, stacked } from "../../src/ginrummy/web/static/js/games/remi/room.js";
import { SORTS } from "../../src/ginrummy/web/static/js/games/remi/sorting.js";
import { PACK } from "../../src/ginrummy/web/static/js/games/remi/tiles.js";
import { newKeys } from "../../src/ginrummy/web/static/js/melding/keys.js";
import { cards } from "./played.js";

const [NARROW, SIDEWAYS] = [shapesFor(296, 568, 16, false), shapesFor(440, 360, 16, true)];
const told = (groups) => groups.map((keys) => keys.join(" ")).join(" | ");
const rackOf = (text) => racked(text.split(" | ").map(cards), NARROW);

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const shuffled = () =>
  newKeys(PACK, {})
    .map((key) => [below(1e6), key])
    .sort(([one], [other]) => one - other)
    .map(([, key]) => key);

function assertSound(rack, keys) {
  assert.deepEqual(groupsOf(rack).flat().sort(), keys.toSorted());
  for (const row of rack.rows)
    for (const [place, group] of row.entries())
      assert.ok(
        group.at >= (place ? endOf(row[place - 1]) + 1 : 0) && endOf(group) <= rack.slots,
        JSON.stringify(rack),
      );
}

test("however tiles are moved, none is lost or covered, and new ones never touch the player's groups", () => {
  for (let round = 0; round < 12; round += 1) {
    const stock = shuffled();
    let keys = stock.splice(0, 14);
    let rack = holding(null, keys, NARROW, SORTS.melds);
    while (keys.length < 40) {
      const [key, step, shapes] = [keys[below(keys.length)], below(2) * 2 - 1, below(5) ? NARROW : SIDEWAYS];
      const ways = [
        moved(rack, [key], below(rack.rows.length), below(10 * rack.slots) / 10),
        nudged(rack, key, step),
        shifted(rack, key, step),
      ];
      rack = fitted(ways[below(3)], shapes, key);
      assertSound(rack, keys);
      const before = groupsOf(rack).map(String);
      keys = [...keys, ...stock.splice(0, below(8) ? 1 : 9)];
      rack = holding(rack, keys, shapes, SORTS.melds);
      assertSound(rack, keys);
      assert.ok(before.every((group) => groupsOf(rack).map(String).includes(group)));
    }
  }
});

test("at 320 px a dealt rack has two rows, and 40 tiles are still 22 px wide, however they are sorted", () => {
  for (let round = 0; round < 10; round += 1)
    for (const sort of Object.values(SORTS)) {
      const [small, large] = [15, 40].map((count) => shuffled().slice(0, count));
      const [first, last] = [small, large].map((keys) => holding(null, keys, NARROW, sort));
      assertSound(last, large);
      assert.equal(first.rows.length, 2);
      assert.ok(NARROW.find((shape) => hasShape(last, shape)).tile >= 22);
    }
});

test("a tile joins the group that it is put beside, in order, and joins two only if they make one meld", () => {
  const put = (text, key, x) =>
    told(groupsOf(moved({ slots: 30, rows: [text.map(([at, keys]) => ({ at, keys: cards(keys) }))] }, [key], 0, x)));
  assert.equal(
    put(
      [
        [0, "4R 6R"],
        [20, "5R"],
      ],
      "5R",
      5,
    ),
    "4R 5R 6R",
  );
  assert.equal(
    put(
      [
        [0, "4R 6R"],
        [20, "5R"],
      ],
      "5R",
      7,
    ),
    "4R 6R | 5R",
  );
  assert.equal(
    put(
      [
        [0, "4R 5R"],
        [5, "7R 8R"],
        [20, "6R"],
      ],
      "6R",
      4.4,
    ),
    "4R 5R 6R 7R 8R",
  );
  assert.equal(
    put(
      [
        [0, "4R 5R"],
        [5, "7B 8B"],
        [20, "6R"],
      ],
      "6R",
      4.4,
    ),
    "4R 5R 6R | 7B 8B",
  );
  assert.equal(put([[0, "5R 6R JK"]], "JK", 0.5), "JK 5R 6R");
});

test("by keys a tile goes past a neighbour, out of its group, and into the next", () => {
  let rack = {
    ...rackOf("1R 5B"),
    rows: [
      [
        { at: 0, keys: cards("1R 5B") },
        { at: 5, keys: ["9K"] },
      ],
      [],
    ],
  };
  const seen = [1, 1, 1, -1].map((step) => {
    rack = fitted(nudged(rack, "1R", step), NARROW, "1R");
    return told(groupsOf(rack));
  });
  assert.deepEqual(seen, ["5B 1R | 9K", "5B | 1R | 9K", "5B | 1R 9K", "5B | 1R | 9K"]);
});

test("each sort sets its melds apart, and the first finds the dearest", () => {
  const tiles = cards("9R 10R 11R 12R 12B 12K 3Y 4Y 2K 7B JK");
  assert.equal(
    told(SORTS.melds(tiles).filter((keys) => asTheyLie(keys).length)),
    "9R 10R 11R | 12R 12B 12K | 3Y 4Y JK",
  );
  assert.equal(told(SORTS.colour(tiles)), "9R 10R 11R 12R | 3Y 4Y | 7B 12B | 2K 12K | JK");
  assert.equal(told(SORTS.number(tiles)), "2K 3Y 4Y 7B 9R 10R | 11R | 12R 12B 12K | JK");
});

test("the longest row and the fullest table are all in sight on a small phone", () => {
  const room = { x: 0, y: 0, width: 304, height: 200 };
  for (const [row, melds] of [
    [78, []],
    [40, [13, 4, 4, 3, 3]],
    [5, [7, 5, 4, 4, 4, 3, 3, 3, 3, 3, 3]],
  ]) {
    const parts = [Array(row).fill(1), melds, melds].map((lengths, at) => ({
      lengths,
      apart: at ? 0.4 : 0.07,
      hasCaption: at > 0,
      isCentred: at > 0,
    }));
    const { width, sections } = stacked(parts, room, 40, 16);
    assert.ok(width >= 15, `${width} px`);
    for (const [at, { places }] of sections.entries())
      for (const [place, { x, y }] of places.entries())
        assert.ok(x >= 0 && x + parts[at].lengths[place] * width <= room.width && y + 1.4 * width <= room.height);
  }
});
