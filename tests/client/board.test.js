import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { boardLink, positionIn, positionLink } from "../../src/ginrummy/web/static/js/logic/board-link.js";
import { Draft } from "../../src/ginrummy/web/static/js/logic/draft.js";
import { readCards } from "../../src/ginrummy/web/static/js/logic/typed-cards.js";
import { matches } from "./played.js";

const QUERY = "?hand=3S.4S.5S.TH&pile=KH.QC&took=8C&stock=20&score=41-58&rules=oklahoma-true.target-50";
const views = matches.flatMap((states) => states.map(({ view }) => view)).filter(({ legal }) => legal.length > 1);

// `ginrummy score` is held to the same cases.
const typed = JSON.parse(readFileSync(new URL("../rules/typed-cards.json", import.meta.url), "utf8"));

test("cards are read as people type them, in the order typed", () => {
  for (const [clean, forms] of Object.entries(typed.read))
    for (const text of forms) assert.deepEqual(readCards(text), { cards: clean.split(" "), fault: "" }, text);
});

test("what cannot be read is named", () => {
  for (const { text, word, cause } of typed.refused) {
    const { fault } = readCards(text);
    assert.ok(fault.startsWith(`“${word}” `) && fault.includes(cause), `${text}: ${fault}`);
  }
});

test("a link reads the same after mail, a forum or a person has been at it", () => {
  assert.equal(positionLink(positionIn(QUERY)), `/analysis${QUERY}`);
  for (const query of [
    QUERY.toUpperCase(),
    QUERY.toLowerCase(),
    QUERY.replaceAll("&", "&amp;"),
    QUERY.replace("3S.4S.5S.TH", "345%E2%99%A0,+10h"),
    QUERY.replace("41-58", "41%E2%80%9358"),
    `${QUERY}&utm_source=forum`,
    `${QUERY}).`,
    `${QUERY}%E2%80%9D%E2%80%A6`,
  ])
    assert.deepEqual(positionIn(query), positionIn(QUERY), query);
});

test("what cannot be read in a link is passed on, for the server to name", () => {
  const { hand, stock, scores } = positionIn("?hand=3S.1X&stock=many&score=41");
  assert.deepEqual([hand, stock, scores], [["3S", "1x"], "many", { you: 41, opponent: "" }]);
});

test("a view's link has its whole history, which gives the pile and is kept until a card changes", () => {
  assert.ok(views.length > 100);
  for (const view of views) {
    const draft = new Draft(positionIn(boardLink(view).replace("/analysis", "")));
    assert.deepEqual([draft.position.history?.events, draft.table.pile], [view.events, view.pile]);
    draft.toggle("hand", view.cards[0]);
    assert.deepEqual([draft.position.history, draft.position.hand], [undefined, view.cards.slice(1)]);
  }
});
