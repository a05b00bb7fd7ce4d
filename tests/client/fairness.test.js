import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { DEALS, dealerOf } from "../../src/ginrummy/web/static/js/games/gin/deals.js";
import { PACK } from "../../src/ginrummy/web/static/js/logic/cards.js";
import { checkDeal, deckOf } from "../../src/ginrummy/web/static/js/logic/fairness.js";
import { sha256 } from "../../src/ginrummy/web/static/js/logic/sha256.js";
import { matches } from "./played.js";

/** Each hand of a match as it ended, with what a browser would have seen of it. */
const ended = (states) =>
  states
    .filter(({ hands, view }) => hands.length && hands.length === view.hand_number)
    .map((match) => {
      const { hands, view } = match;
      const seen = {
        seal: states.find((state) => state.hands.length === hands.length - 1).seal,
        cut: "",
        upcard: view.upcard,
        events: view.events,
      };
      return { number: hands.length, result: hands.at(-1), seen, match };
    });

const checkFirst = (result, seen) => checkDeal(1, result, seen, matches[1].at(-1), DEALS);

test("SHA-256 agrees with Node's at every length across two blocks", () => {
  for (let length = 0; length < 140; length += 1) {
    const text = `é${"x".repeat(length)}`.slice(length % 2);
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});

test("a later copy of a card is hashed with its number, and dealt under its plain name", () => {
  const digestOf = (name) => createHash("sha256").update(`s:c:${name}`).digest("hex");
  const named = ["7H", "7H#2", "10E", "JK", "JK#2", "JK#3"];
  const plain = (names) => names.map((name) => name.split("#")[0]);
  assert.deepEqual(
    deckOf("s", "c", plain(named)),
    plain(named.toSorted((a, b) => (digestOf(a) < digestOf(b) ? -1 : 1))),
  );
});

test("the server's deals are fair, and an open day's are sealed", () => {
  const states = matches.map((match) => [
    ...new Set(
      ended(match).map(({ number, result, seen, match }) => checkDeal(number, result, seen, match, DEALS).state),
    ),
  ]);
  assert.deepEqual(states, [["fair"], ["fair"], ["sealed"], ["fair"], ["fair"]]);
});

test("a changed seal, cut, secret or card is a fault", () => {
  const [{ result, seen }] = ended(matches[1]);
  const undrawn = deckOf(result.secret, "", PACK).at(-1);
  const faults = [
    checkFirst(result, { ...seen, seal: sha256("other") }),
    checkFirst(result, { ...seen, cut: "mine" }),
    checkFirst({ ...result, secret: "0".repeat(64) }, seen),
    checkFirst(result, { ...seen, upcard: undrawn }),
    checkFirst({ ...result, cards: { ...result.cards, opponent: result.cards.opponent.with(0, undrawn) } }, seen),
    checkFirst(result, { ...seen, events: seen.events.with(0, { ...seen.events[0], card: undrawn }) }),
  ];
  assert.deepEqual(
    faults.map((verdict) => verdict.state),
    Array(6).fill("fault"),
  );
});

test("a deal that was refused as stale is fair only with this browser's own cut", () => {
  const [{ result, seen }] = ended(matches[1]);
  const stateWith = (cut) => checkFirst(result, { ...seen, cut, isCutUnanswered: true }).state;
  assert.deepEqual([stateWith(""), stateWith("mine")], ["fair", "partly"]);
});

test("a hand that this browser did not see is only partly checked", () => {
  assert.equal(checkFirst(ended(matches[1])[0].result, {}).state, "partly");
});

test("the deal follows the rule in force, and stays put after a void hand unless it alternates", () => {
  const hands = [null, "you", null, "opponent", "opponent"].map((winner) => ({ winner }));
  const dealers = (rules) =>
    [1, 2, 3, 4, 5, 6]
      .map((number) => dealerOf(number, { first_dealer: "opponent", view: { rules }, hands })[0])
      .join("");
  assert.deepEqual([{}, { next_dealer: "winner" }, { next_dealer: "loser" }].map(dealers), [
    "oyoyoy",
    "ooyyoo",
    "ooooyy",
  ]);
});

test("a hand dealt by the wrong player is a fault", () => {
  const { result, seen, match } = ended(matches[3]).findLast(({ match }) =>
    match.hands.slice(0, -1).some((hand) => hand.winner),
  );
  const underLoser = { ...match, view: { ...match.view, rules: { next_dealer: "loser" } } };
  assert.equal(checkDeal(match.hands.length, result, seen, underLoser, DEALS).state, "fault");
});
