import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { analyserLink, entryIn, readEntry } from "../../src/ginrummy/web/static/js/games/cribbage/entry.js";

const typed = JSON.parse(readFileSync(new URL("../rules/typed-cards.json", import.meta.url), "utf8"));

test("the analyser reads all that the analysis board does", () => {
  for (const [clean, forms] of Object.entries(typed.read))
    for (const text of forms) assert.deepEqual(readEntry(text).cards, clean.split(" "), text);
});

test("cards may be written out, in any of the site's languages", () => {
  for (const text of [
    "Ace of spades, five of hearts, 6 of hearts and the Queen of clubs",
    "ace spades 5 6 hearts queen club",
    "as de picas, cinco y seis de corazones, la reina de tréboles",
    "As de pică, 5 și șase de inimă roșie, damă de treflă",
    "asul de pica, cinci de cupa, 6 de cupă şi dama de trefla",
    "as 5h 6 of hearts qc",
  ])
    assert.deepEqual(readEntry(text).cards, ["AS", "5H", "6H", "QC"], text);
});

test("ranks alone get suits that make no flush and no nobs", () => {
  for (const text of ["5-5-10-J-A", "55TJA", "5, 5, 10, j and 1", "five five ten jack ace", "５ ５ １０ Ｊ Ａ"])
    assert.equal(
      readEntry(text)
        .cards.map((card) => card[0])
        .join(""),
      "55TJA",
      text,
    );
  for (const text of ["5 5 5 J 5", "2 4 6 J Q", "J J J 2 J"]) {
    const { cards } = readEntry(text);
    const hand = cards.slice(0, 4);
    assert.equal(cards.length, 5);
    assert.ok(new Set(hand.map((card) => card[1])).size > 1 && !hand.includes(`J${cards[4][1]}`), text);
  }
});

test("what no pack has is named", () => {
  const faults = ["5 5 5 5 5 6", "5h 6d 5H", "5 5 11 12", "5h 5x"].map((text) => readEntry(text).fault);
  for (const [place, cause] of [/only four/, /5♥ is there twice/, /“11” is not a card/, /“5x” is not a card/].entries())
    assert.match(faults[place], cause);
});

test("a link reads the same after mail or a forum has been at it", () => {
  const link = analyserLink({ task: "throw", cards: ["TH", "5D"], isOwnCrib: false });
  const [, query] = link.split("?");
  for (const each of [query, query.toUpperCase(), query.replace("&", "&amp;"), `${query}).`]) {
    const entry = entryIn(each);
    assert.equal(analyserLink({ ...entry, cards: readEntry(entry.typed).cards }), link, each);
  }
});
