import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { checkDeal, deckOf } from "../../src/ginrummy/web/static/js/logic/fairness.js";
import { sha256 } from "../../src/ginrummy/web/static/js/logic/sha256.js";
import { matches } from "./played.js";

/** Each hand of a match as it ended, with what a browser would have seen of it. */
const ended = (states) =>
  states
    .filter(({ hands, view }) => hands.length && hands.length === view.hand_number)
    .map(({ hands, view }) => {
      const seen = {
        seal: states.find((state) => state.hands.length === hands.length - 1).seal,
        cut: "",
        upcard: view.upcard,
        events: view.events,
      };
      return { number: hands.length, result: hands.at(-1), seen };
    });

test("SHA-256 agrees with Node's at every length across two blocks", () => {
  for (let length = 0; length < 140; length += 1) {
    const text = `é${"x".repeat(length)}`.slice(length % 2);
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});

test("the server's deals are fair, and an open day's are sealed", () => {
  const states = matches.map((match) => [
    ...new Set(ended(match).map(({ number, result, seen }) => checkDeal(number, result, seen).state)),
  ]);
  assert.deepEqual(states, [["fair"], ["fair"], ["sealed"]]);
});

test("a changed seal, cut, secret or card is a fault", () => {
  const [{ result, seen }] = ended(matches[1]);
  const undrawn = deckOf(result.secret, "").at(-1);
  const faults = [
    checkDeal(1, result, { ...seen, seal: sha256("other") }),
    checkDeal(1, result, { ...seen, cut: "mine" }),
    checkDeal(1, { ...result, secret: "0".repeat(64) }, seen),
    checkDeal(1, result, { ...seen, upcard: undrawn }),
    checkDeal(1, { ...result, cards: { ...result.cards, opponent: result.cards.opponent.with(0, undrawn) } }, seen),
    checkDeal(1, result, { ...seen, events: seen.events.with(0, { ...seen.events[0], card: undrawn }) }),
  ];
  assert.deepEqual(
    faults.map((verdict) => verdict.state),
    Array(6).fill("fault"),
  );
});

test("a deal that was refused as stale is fair only with this browser's own cut", () => {
  const [{ result, seen }] = ended(matches[1]);
  const stateWith = (cut) => checkDeal(1, result, { ...seen, cut, isCutUnanswered: true }).state;
  assert.deepEqual([stateWith(""), stateWith("mine")], ["fair", "partly"]);
});

test("a hand that this browser did not see is only partly checked", () => {
  assert.equal(checkDeal(1, ended(matches[1])[0].result, {}).state, "partly");
});
