import assert from "node:assert/strict";
import { test } from "node:test";
import {
  offered,
  seenCards,
  shareWhoSolved,
  temptingMove,
  waitInWords,
} from "../../src/ginrummy/web/static/js/logic/puzzle.js";

test("every card of the pile is shown once, and what the opponent took until they throw it", () => {
  const events = [
    { by: "opponent", move: "take", card: "3H" },
    { by: "opponent", move: "discard", card: "KD" },
    { by: "you", move: "draw", card: "5S" },
    { by: "you", move: "discard", card: "9C" },
    { by: "opponent", move: "take", card: "9C" },
    { by: "opponent", move: "discard", card: "3H" },
    { by: "you", move: "draw", card: "4S" },
    { by: "you", move: "discard", card: "QS" },
  ];
  const { taken, pile } = seenCards({ events, pile: ["KD", "3H", "QS"] });
  assert.deepEqual([taken, pile.map(({ isTheirs }) => isTheirs)], [["9C"], [true, true, false]]);
});

test("a card in the pile is the throw of whoever threw it last, and the first upcard is nobody's", () => {
  const events = [
    { by: "opponent", move: "discard", card: "KD" },
    { by: "you", move: "take", card: "KD" },
    { by: "you", move: "discard", card: "KD" },
  ];
  assert.deepEqual(
    seenCards({ events, pile: ["3H", "KD"] }).pile.filter(({ isTheirs }) => isTheirs),
    [],
  );
});

test("a melded card is offered only once it is picked out", () => {
  const view = { legal: ["discard 2C", "discard 9H", "knock 9H"], melds: [["2C", "3C", "4C"]] };
  const order = ["2C", "3C", "4C", "9H", "KS"];
  assert.deepEqual(offered(view, order, null), { throws: ["discard 9H"], knocks: ["knock 9H"], others: [] });
  assert.deepEqual(offered(view, order, "2C").throws, ["discard 9H", "discard 2C"]);
});

test("a share is never rounded to all or to none", () => {
  assert.equal(shareWhoSolved({ answers: 1000, solved: 999 }), "99% of 1,000 players solved it.");
  assert.equal(shareWhoSolved({ answers: 1000, solved: 1 }), "1% of 1,000 players solved it.");
  assert.equal(shareWhoSolved({ answers: 3, solved: 2 }), "2 of 3 players solved it.");
});

test("a wait is told in hours, and then in days", () => {
  const after = (hours) => waitInWords(new Date(hours * 3_600_000).toISOString(), 0);
  assert.deepEqual([0.5, 1.1, 20.001, 68].map(after), ["within the hour", "in 1 hour", "in 20 hours", "in 3 days"]);
});

test("the tempting move is the obvious one, where that is wrong", () => {
  const rated = (left) => Object.entries(left).map(([move, deadwood]) => ({ move, deadwood }));
  const moves = rated({ "discard 5D": 13, "discard TH": 8, "knock TH": 8 });
  assert.equal(temptingMove({ moves: moves.slice(0, 2), right: ["discard 5D"] }), "discard TH");
  assert.equal(temptingMove({ moves, right: ["discard 5D"] }), "knock TH");
  assert.equal(temptingMove({ moves, right: ["knock TH"] }), undefined);
  assert.equal(temptingMove({ moves: rated({ take: 3, draw: 9 }), right: ["draw"] }), undefined);
});
