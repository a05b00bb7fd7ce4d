import assert from "node:assert/strict";
import { test } from "node:test";
import { clockInWords } from "../../src/ginrummy/web/static/js/logic/friend.js";

test("a clock that is a little out never shows more than the whole allowance", () => {
  const friend = { due_at: "2027-01-31T12:02:01Z", awaiting: ["you"], move_seconds: 120 };
  const at = (time) => clockInWords({ friend, view: { hand_number: 1 } }, Date.parse(`2027-01-31T${time}Z`));
  assert.deepEqual(["12:00:00.4", "12:00:02", "12:02:01"].map(at), [
    "Your time 2:00",
    "Your time 1:59",
    "Your time is up",
  ]);
});
