import assert from "node:assert/strict";
import { test } from "node:test";
import { DEALS } from "../../src/ginrummy/web/static/js/games/remi/deals.js";
import {
  asTheyLie,
  fitsOf,
  isMeld,
  meldFault,
  openingOf,
  standing,
  worthOf,
} from "../../src/ginrummy/web/static/js/games/remi/melds.js";
import { moveOf } from "../../src/ginrummy/web/static/js/games/remi/moves.js";
import {
  afterStaging,
  nextMove,
  stagedFor,
  stillStaged,
  takingBack,
} from "../../src/ginrummy/web/static/js/games/remi/staged.js";
import { advance, dealt, tableOf } from "../../src/ginrummy/web/static/js/games/remi/steps.js";
import { TILES } from "../../src/ginrummy/web/static/js/games/remi/tiles.js";
import { placesFor, whyStuck } from "../../src/ginrummy/web/static/js/games/remi/turn.js";
import { historyOf, latestNews } from "../../src/ginrummy/web/static/js/games/remi/words.js";
import { aloud, faceOf, printed, useFaces } from "../../src/ginrummy/web/static/js/logic/cards.js";
import { checkDeal } from "../../src/ginrummy/web/static/js/logic/fairness.js";
import { cards, remiMatches } from "./played.js";

useFaces(TILES);
const states = remiMatches.flat().filter(({ view }) => view.hand_number);
const facesOf = (keys) => keys.map(faceOf);

test("the events alone bring every tile to where the server has it, each under a key of its own", () => {
  for (const { view } of states) {
    const { hands, melds, row, stock, atu, laid } = tableOf(view);
    assert.deepEqual(facesOf(hands.you).sort(), view.cards.toSorted());
    assert.deepEqual(
      [hands.opponent.length, facesOf(row), stock, laid],
      [view.held.opponent, view.row, view.stock, view.laid],
    );
    assert.deepEqual(
      melds.map(({ by, tiles }) => [by, facesOf(tiles)]),
      view.table.map(({ by, tiles }) => [by, tiles]),
    );
    const keys = [
      ...hands.you,
      ...hands.opponent,
      ...row,
      ...melds.flatMap(({ tiles }) => tiles),
      ...(atu ? [atu] : []),
    ];
    assert.equal(new Set(keys).size + stock, 106);
    assert.doesNotMatch(
      aloud([latestNews(view), ...historyOf(view).map(({ text }) => text)].join()),
      /undefined|%\(|[●◆▲■★]/,
    );
  }
});

test("a tile lights just the melds that the server would add it to", () => {
  const adding = states.filter(({ view }) => view.phase === "play" && view.may_add && view.cards.length > 1);
  for (const { view } of adding) {
    const lit = [...new Set(view.cards)].flatMap((card) =>
      fitsOf(card, view.table)
        .filter(({ way }) => way !== "swap")
        .map(({ meld, way }) => moveOf({ move: "add", place: meld, card, end: way === "set" ? undefined : way })),
    );
    assert.deepEqual(lit.sort(), view.legal.filter((move) => move.startsWith("add")).sort());
  }
  assert.ok(adding.some(({ view }) => view.legal.some((move) => move.startsWith("add"))));
});

test("no meld lights up for a tile that would leave the turn with no end", () => {
  const theirs = { by: "opponent", move: "lay", melds: [cards("4R JK 6R")], points: 60 };
  const afterOf = (rack) => afterStaging(advance(dealt({ you: cards(rack) }), theirs), {});
  const ways = (rack) => placesFor(cards(rack)[0], afterOf(rack), true).map(({ way }) => way);
  const racks = ["5R 13Y 1Y 2B", "5R 13Y 2Y 2Y", "5R 13Y 1Y", "5R JK 9B 2K", "7R 2B", "7R"];
  assert.deepEqual(racks.map(ways), [["swap"], [], [], [], ["high"], []]);
  assert.match(whyStuck("5R", "swap", afterOf(racks[1])), /at once into a new meld/);
  assert.match(whyStuck("5R", "swap", afterOf(racks[2])), /keep a tile/);

  for (const { view } of states.filter(({ view }) => view.phase === "play")) {
    const after = afterStaging(tableOf(view), {});
    const lit = after.rack.flatMap((tile) => placesFor(tile, after, view.may_add));
    assert.equal(
      lit.some(({ way }) => way === "swap"),
      view.legal.some((move) => move.startsWith("swap")),
    );
  }
});

test("every listed move that lays tiles can be staged, and is then spelt as the server spells it", () => {
  const words = new Set();
  for (const { view } of states)
    for (const move of view.legal.filter((each) => /^(lay|take|add|swap)/.test(each))) {
      const table = tableOf(view);
      const staged = stillStaged(table, stagedFor(move, table), view.phase === "draw");
      const { melds, newMelds, owed } = afterStaging(table, staged);
      assert.ok(melds.every(({ tiles }) => isMeld(tiles)) && !owed.length, move);
      assert.ok(view.opened.you || openingOf(newMelds, view).isEnough, move);
      assert.ok(move.startsWith(moveOf(nextMove(table, staged))), move);
      words.add(move.split(" ")[0]);
    }
  assert.ok(words.has("lay") && words.has("add"));
});

test("a joker stands for the tile in its place, either way round, and is unclear only out of order", () => {
  const read = (text) => asTheyLie(cards(text)).map((meld) => standing(meld).join(" "));
  assert.deepEqual(["5R 6R JK", "JK 6R 5R", "12B 13B JK", "13B JK 12B", "9R JK 9B", "9R 9K JK 9B"].map(read), [
    ["5R 6R 7R"],
    ["5R 6R 7R"],
    ["12B 13B 1B"],
    ["12B 13B 1B", "11B 12B 13B"],
    ["9R 9B 9"],
    ["9R 9B 9K 9Y"],
  ]);
  assert.deepEqual(["13R 1R 2R", "5R JK JK 8R", "9R 9R#2 9B", "4R 5B 6R"].map(read), [[], [], [], []]);
  assert.match(meldFault(cards("13R 1R 2R")), /the run stops there/);
  assert.deepEqual(["1R 2R 3R", "12R 13R 1R", "1R 1B JK", "9K JK 11K"].map(cards).map(worthOf), [15, 30, 75, 25]);
  assert.deepEqual(cards("JK 13K 1Y").map(printed).map(aloud), ["Joker", "Black 13", "Yellow 1"]);
});

test("a swap and an add go down one move at a time, and what is left stays staged", () => {
  const theirs = { by: "opponent", move: "lay", melds: [cards("4R JK 6R")], points: 60 };
  let table = advance(dealt({ you: cards("5R 7R 7R 11Y 12Y 2B") }), theirs);
  const swap = stagedFor("swap 0 5R / 11Y 12Y JK", table);
  const staged = { ...swap, "add 0 high 7R#2": ["7R#2"] };
  assert.deepEqual(takingBack(table, staged, 0), {});
  assert.deepEqual(afterStaging(table, takingBack(table, staged, 1)).owed, ["JK"]);
  assert.equal(moveOf(nextMove(table, staged)), "swap 0 5R / 11Y 12Y JK");
  table = advance(table, { by: "you", move: "swap", place: 0, card: "5R", melds: [cards("11Y 12Y JK")] });
  assert.equal(moveOf(nextMove(table, stillStaged(table, staged, false))), "add 0 high 7R");
  table = advance(table, { by: "you", move: "add", place: 0, end: "high", card: "7R" }, ["7R#2"]);
  assert.deepEqual([table.hands.you, stillStaged(table, staged, false)], [["7R", "2B"], {}]);
});

test("every hand passes the deal's check, and fails it with one tile changed", () => {
  const ended = states.filter(({ hands, view }) => hands.length === view.hand_number);
  assert.ok(ended.length > 1);
  for (const match of ended) {
    const [result, { view }] = [match.hands.at(-1), match];
    const seen = { seal: result.seal, cut: result.cut, ...DEALS.witness(view) };
    const stateOf = (told, changes) => checkDeal(view.hand_number, told, { ...seen, ...changes }, match, DEALS).state;
    assert.equal(stateOf(result), "fair");
    for (const [place, event] of view.events.entries()) {
      if (!event.card || event.move === "twin") continue;
      const events = view.events.with(place, { ...event, card: event.card === "7R" ? "8R" : "7R" });
      assert.equal(stateOf(result, { events }), "fault", JSON.stringify(event));
    }
    assert.equal(stateOf({ ...result, atu_twin: { you: true, opponent: true } }), "fault");
    assert.equal(
      stateOf({ ...result, cards: { ...result.cards, opponent: [...result.cards.opponent, "JK"] } }),
      "fault",
    );
  }
});
