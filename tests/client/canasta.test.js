import assert from "node:assert/strict";
import { test } from "node:test";
import { DEALS } from "../../src/ginrummy/web/static/js/games/canasta/deals.js";
import { moveOf, spelt, stagedFor } from "../../src/ginrummy/web/static/js/games/canasta/moves.js";
import { byRank, kindOf, WITH_JOKERS } from "../../src/ginrummy/web/static/js/games/canasta/pack.js";
import { meldFault, whyNoTake } from "../../src/ginrummy/web/static/js/games/canasta/rules.js";
import { spreadOut } from "../../src/ginrummy/web/static/js/games/canasta/spread.js";
import { joined, tableOf } from "../../src/ginrummy/web/static/js/games/canasta/steps.js";
import { historyOf, latestNews } from "../../src/ginrummy/web/static/js/games/canasta/words.js";
import { aloud, faceOf, printed, useFaces } from "../../src/ginrummy/web/static/js/logic/cards.js";
import { checkDeal } from "../../src/ginrummy/web/static/js/logic/fairness.js";
import { canastaMatches, cards } from "./played.js";

useFaces(WITH_JOKERS);
const dealt = canastaMatches.flat().filter(({ view }) => view.hand_number);
const facesOf = (keys) => keys.map(faceOf).sort();

test("the events alone bring every card to where the server has it, each under a key of its own", () => {
  for (const { view } of dealt) {
    const { hands, melds, threes, pile, stock } = tableOf(view);
    assert.deepEqual(facesOf(hands.you), facesOf(view.cards));
    assert.deepEqual([hands.opponent.length, pile.length, stock], [view.held.opponent, view.pile_size, view.stock]);
    for (const side of ["you", "opponent"]) {
      assert.deepEqual(facesOf(threes[side]), facesOf(view.red_three_cards[side]));
      for (const [rank, meld] of Object.entries(view.melds[side]))
        assert.deepEqual([facesOf(melds[side][rank]), kindOf(meld)], [facesOf(meld), view.kinds[side][rank]]);
    }
    const keys = [hands, melds.you, melds.opponent, threes, pile].flatMap((each) => Object.values(each).flat());
    assert.equal(new Set(keys).size + stock, 108);
  }
});

test("every listed meld and take can be staged, and is then spelt as the server spells it", () => {
  let tried = 0;
  for (const { view } of dealt)
    for (const move of view.legal.filter((each) => each.includes(":"))) {
      const table = tableOf(view);
      const staged = stagedFor(move, table);
      for (const [rank, meld] of Object.entries(joined(table.melds.you, staged)))
        assert.equal(meldFault(rank, meld), "");
      assert.equal(spelt(staged, move.startsWith("take") ? table.pile.at(-1) : undefined), move);
      tried += 1;
    }
  assert.ok(tried > 10);
  assert.equal(
    moveOf({ move: "take", card: "9S", melds: { A: cards("AS AS JK"), 9: cards("9H 9S 9S") } }),
    "take 9: 9H 9S / A: AS AS JK",
  );
});

test("a wrong meld is told its rule, and every event and barred pile has its words", () => {
  const wrong = {
    "KH KS": /three cards/,
    "KH 2S JK": /two natural/,
    "KH KS 2C 2C 2D JK": /three wild/,
    "KH KS QS": /one rank/,
  };
  for (const [meld, rule] of Object.entries(wrong)) assert.match(meldFault("K", cards(meld)), rule);
  assert.equal(aloud(`${printed("JK#2")} ${printed("JS")} ${printed("TD")}`), "Joker Jack of spades Ten of diamonds");
  for (const { view } of dealt) {
    const said = [
      latestNews(view),
      ...historyOf(view).map(({ text }) => text),
      ...(view.cannot_take ? [whyNoTake(view)] : []),
    ];
    for (const text of said) assert.doesNotMatch(text, /^$|%|undefined/);
  }
});

test("on a phone every rank of a hand of any size is in its room, and 36 px wide or more", () => {
  const [room, pack] = [{ x: 0, y: 0, width: 344, height: 168 }, DEALS.pack().filter((card) => !/3[DH]/.test(card))];
  for (let size = 1; size <= 80; size += 1) {
    const hand = Array.from({ length: size }, (_, place) => `${pack[(place * 37 + size) % pack.length]}#${place}`);
    const { spots } = spreadOut(byRank(hand), room, 112, true);
    assert.equal(spots.size, size);
    for (const { x, y, width } of spots.values())
      assert.ok(
        width >= 36 && x >= 0 && y >= 0 && x + width <= room.width && y + 1.4 * width <= room.height,
        `${size}: ${width}`,
      );
  }
});

test("an honest deal passes the check, and a changed draw, hand or dealer fails it", () => {
  const finished = dealt.filter(({ view, hands }) => hands.length === view.hand_number);
  assert.ok(finished.length > 1);
  for (const match of finished) {
    const [result, { events }] = [match.hands.at(-1), match.view];
    const seen = { seal: result.seal, cut: result.cut, ...DEALS.witness(match.view) };
    const state = (changes, more) =>
      checkDeal(match.hands.length, { ...result, ...changes }, { ...seen, ...more }, match, DEALS).state;
    const redrawn = events.map((event) => (event.cards ? { ...event, cards: ["3H", ...event.cards.slice(1)] } : event));
    const richer = { ...result.cards, opponent: [...result.cards.opponent, "JK"] };
    assert.deepEqual(
      [
        state(),
        state({}, { events: redrawn }),
        state({ cards: richer }),
        state({ dealer: result.dealer === "you" ? "opponent" : "you" }),
      ],
      ["fair", "fault", "fault", "fault"],
    );
  }
});
