import assert from "node:assert/strict";
import { test } from "node:test";
import { DEALS } from "../../src/ginrummy/web/static/js/games/cribbage/deals.js";
import { CRIBBAGE } from "../../src/ginrummy/web/static/js/games/cribbage/game.js";
import { stepsBetween, tableOf } from "../../src/ginrummy/web/static/js/games/cribbage/steps.js";
import { callOfShow, callsOf, historyOf } from "../../src/ginrummy/web/static/js/games/cribbage/words.js";
import { checkDeal } from "../../src/ginrummy/web/static/js/logic/fairness.js";
import { cards, cribbageMatches } from "./played.js";

const dealt = cribbageMatches.flat().filter(({ view }) => view.hand_number);

test("the events alone bring the cards, the count and the pegs to where the server has them", () => {
  for (const { view } of dealt) {
    const table = tableOf(view);
    assert.deepEqual(table.hands.you.toSorted(), view.cards.toSorted());
    assert.deepEqual([table.starter, table.crib.length], [view.starter, view.crib_size]);
    if (view.phase === "play")
      assert.deepEqual([table.count, table.run.map(({ card }) => card)], [view.count, view.run]);
    assert.deepEqual(stepsBetween({ hand_number: 0 }, view).at(-1).after.scores, view.scores);
  }
});

test("the score sheet adds up at every moment, and every event has its words", () => {
  for (const match of dealt) {
    const sums = [0, 1].map((side) => CRIBBAGE.handLines(match).reduce((sum, { amounts }) => sum + amounts[side], 0));
    assert.deepEqual(sums, CRIBBAGE.totalLines(match)[0].amounts);
    for (const { text } of historyOf(match)) assert.doesNotMatch(text, /^$|%|undefined/);
  }
});

test("every peg of the play is called, and the show is counted aloud", () => {
  const inThePlay = dealt.flatMap(({ view }) => view.events).filter(({ move }) => /play|last|heels/.test(move));
  assert.ok(inThePlay.some(({ pegs }) => pegs?.length));
  for (const event of inThePlay) assert.equal(callsOf(event)?.words.length ?? 0, event.pegs?.length ?? 0);
  const hand = [
    { for: "fifteen", points: 2 },
    { for: "fifteen", points: 2 },
    { for: "run", points: 3, cards: cards("4H 5S 6D") },
    { for: "nobs", points: 1 },
  ].map((combination) => ({ cards: [], ...combination }));
  assert.deepEqual(
    [0, 1, 2, 3, 4].map((called) => callOfShow(hand.slice(0, called))),
    ["No points", "Fifteen two", "Fifteen four", "A run of three is seven", "His nobs is eight"],
  );
});

test("an honest deal passes the check, and another starter, crib or dealer fails it", () => {
  const finished = dealt.filter(({ view, hands }) => hands.length === view.hand_number);
  assert.ok(finished.length > 5);
  for (const match of finished) {
    const result = match.hands.at(-1);
    const seen = { seal: result.seal, cut: result.cut, ...DEALS.witness(match.view) };
    const state = (changes) => checkDeal(match.hands.length, { ...result, ...changes }, seen, match, DEALS).state;
    const [other, kept] = [result.dealer === "you" ? "opponent" : "you", result.cards.you];
    assert.deepEqual(
      [state({}), state({ starter: kept[0] }), state({ crib: kept }), state({ dealer: other })],
      ["fair", "fault", "fault", "fault"],
    );
  }
});
