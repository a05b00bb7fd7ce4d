import assert from "node:assert/strict";
import { test } from "node:test";
import { cardsSeen } from "../../src/ginrummy/web/static/js/rummy/seen.js";

test("a card that the opponent took is theirs until it is thrown, and a drawn one is never seen", () => {
  const events = [
    { by: "opponent", move: "take", card: "3H" },
    { by: "opponent", move: "discard", card: "KD" },
    { by: "you", move: "draw", card: "5S" },
    { by: "you", move: "discard", card: "9C" },
    { by: "opponent", move: "take", card: "9C" },
    { by: "opponent", move: "discard", card: "3H" },
    { by: "you", move: "take", card: "3H" },
    { by: "you", move: "discard", card: "QS" },
    { by: "opponent", move: "draw" },
  ];
  assert.deepEqual(Object.fromEntries(cardsSeen({ cards: ["5S", "3H"], pile: ["KD", "QS"], events })), {
    "3H": "yours",
    "5S": "yours",
    "9C": "theirs",
    KD: "pile",
    QS: "pile",
  });
});
