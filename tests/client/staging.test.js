import assert from "node:assert/strict";
import { test } from "node:test";
import { Staging } from "../../src/ginrummy/web/static/js/table/staging.js";

const HAND = ["4R", "5R", "6R", "JK", "JK#2"];

function resumed(match, turn = "1", hand = HAND) {
  const staging = new Staging(match);
  staging.follow(turn, hand);
  return staging;
}

test("a card is in one group at most, and every change can be undone", () => {
  const staging = resumed("undo");
  staging.put("run", ["4R", "6R"]);
  staging.put("other", ["JK"]);
  staging.put("run", ["JK"]);
  assert.deepEqual(staging.groups, { run: ["4R", "6R", "JK"] });
  staging.takeBack(["4R"]);
  staging.takeBack(["5R"]);
  staging.replace({});
  const undone = [];
  for (; staging.canUndo; staging.undo()) undone.push(staging.cards.join(" "));
  assert.deepEqual(undone, ["", "6R JK", "4R 6R JK", "4R 6R JK", "4R 6R"]);
});

test("it outlives a reload, but not its turn, and never holds a card that is not there", () => {
  resumed("kept").put("run", ["JK#2"]);
  resumed("another").put("run", ["4R"]);
  const later = [resumed("kept"), resumed("kept", "2"), resumed("kept", "1", ["JK"])];
  assert.deepEqual(
    later.map(({ cards }) => cards),
    [["JK#2"], [], []],
  );
});
