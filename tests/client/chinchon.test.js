import assert from "node:assert/strict";
import { test } from "node:test";
import { CHINCHON } from "../../src/ginrummy/web/static/js/games/chinchon/game.js";
import { orderingFor } from "../../src/ginrummy/web/static/js/games/chinchon/ordering.js";
import { SPANISH } from "../../src/ginrummy/web/static/js/games/chinchon/pack.js";
import { whyNot } from "../../src/ginrummy/web/static/js/games/chinchon/words.js";
import { faceOf, printed, printedIn, useFaces } from "../../src/ginrummy/web/static/js/logic/cards.js";
import { checkDeal } from "../../src/ginrummy/web/static/js/logic/fairness.js";
import { paired } from "../../src/ginrummy/web/static/js/logic/numbers.js";
import { marginLines } from "../../src/ginrummy/web/static/js/logic/words.js";
import { orderOf } from "../../src/ginrummy/web/static/js/rummy/ordering.js";
import { showdownsOf } from "../../src/ginrummy/web/static/js/rummy/showdown.js";
import { stepsBetween } from "../../src/ginrummy/web/static/js/rummy/steps.js";
import { cards, chinchonMatches } from "./played.js";

useFaces(SPANISH);
const { deals, keyed } = CHINCHON;
const dealt = chinchonMatches.flat().filter(({ view }) => view.hand_number);
const finished = dealt.filter(({ view, hands }) => hands.length === view.hand_number);
const reshuffled = finished.at(-1);

test("every card is read back from its print", () => {
  const pack = deals.pack({ view: { rules: { eights_and_nines: true, wild: "jokers" } } });
  assert.deepEqual([pack.length, printedIn(pack.map(printed).join(", 1 "))], [50, pack]);
});

test("every step accounts for the whole pack, through reshuffles, and no two cards share a key", () => {
  assert.equal(reshuffled.view.events.filter(({ move }) => move === "reshuffle").length, 3);
  for (const match of finished) {
    const { view } = keyed(match);
    assert.deepEqual([view.cards.map(faceOf), view.pile.map(faceOf)], [match.view.cards, match.view.pile]);
    for (const { table } of stepsBetween({ hand_number: 0 }, view, 7)) {
      const inSight = new Set([...table.cards, ...table.pile]);
      assert.equal(inSight.size + table.theirs + table.stock, deals.pack(match).length);
    }
  }
});

test("a showdown shows each card once, before and after every lay-off", () => {
  for (const { view, hands } of finished.map(keyed)) {
    const { showdownScene } = showdownsOf(orderingFor(view.rules, view.wild), ({ closer, loose }) => [closer, loose]);
    for (let laid = 0; laid <= hands.at(-1).layoffs.length; laid += 1) {
      const shown = [showdownScene(hands.at(-1), laid)].flatMap(({ you, opponent }) =>
        [you, opponent].flatMap(orderOf),
      );
      assert.deepEqual([shown.length, new Set(shown).size], [14, 14]);
    }
  }
});

test("a lay-off goes at its end of a run, and a wild one where it is needed", () => {
  const laid = (run, added) => orderingFor({}, "JK").meldGroup(cards(run), cards(added)).cards.join(" ");
  assert.deepEqual(
    [laid("JK 7O 10O", "11O 5O"), laid("4O 5O 6O", "JK 2O"), laid("10O 11O 12O", "JK"), laid("4O 5O 6O", "JK")],
    ["5O JK 7O 10O 11O", "2O JK 4O 5O 6O", "JK 10O 11O 12O", "4O 5O 6O JK"],
  );
});

test("an honest deal passes the check, and a card changed after a reshuffle fails it", () => {
  const state = (match, events = match.view.events) => {
    const result = match.hands.at(-1);
    const seen = { seal: result.seal, ...deals.witness({ ...match.view, events }) };
    return checkDeal(match.hands.length, result, seen, match, deals).state;
  };
  for (const match of finished) assert.notEqual(state(keyed(match)), "fault");
  const { events } = reshuffled.view;
  const last = events.findLastIndex(({ by, move }) => by === "you" && move === "draw");
  const other = { ...events[last], card: events[last].card === "1O" ? "2O" : "1O" };
  assert.equal(state(reshuffled, events.with(last, other)), "fault");
});

test("the sheet adds up, every event has its words, and a lower score makes the better margin", () => {
  for (const match of finished) {
    const amounts = CHINCHON.handLines(match).map((line) => line.amounts.map((each) => +each.replace("−", "-") || 0));
    const sums = [0, 1].map((side) => amounts.reduce((sum, line) => sum + line[side], 0));
    assert.deepEqual(sums, CHINCHON.totalLines(match)[0].amounts);
    for (const { text } of CHINCHON.history(keyed(match))) assert.doesNotMatch(text, /%|undefined|#/);
  }
  const totals = { you: -10, opponent: 104 };
  const [margin] = marginLines({ mode: { ranked_by_margin: true }, result: { totals } }, 2, CHINCHON.isLowGood);
  assert.deepEqual([margin.amounts[0], paired(totals)], ["+114", "−10 / 104"]);
});

test("a refused close names its rule", () => {
  const view = { events: [{ by: "you", move: "discard" }], close_limit: 5, limit: 100, scores: { you: 97 } };
  assert.match(whyNot({ ...view, events: [] }, 1), /first turn/);
  assert.match(whyNot(view, 6), /leaves 6 loose.*5 at most/);
  assert.match(whyNot(view, 4), /from 97 to over 100/);
  assert.match(whyNot(view, 3), /only one card/);
});
