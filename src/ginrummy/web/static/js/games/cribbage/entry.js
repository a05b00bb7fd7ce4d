// What the analyser is asked: as it is typed, and as a link.

import { inLetters } from "../../logic/card-names.js";
import { printed, SUITS } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { readCards } from "../../logic/typed-cards.js";

/** @typedef {{task: "throw" | "count", cards: string[], isOwnCrib?: boolean, isCrib?: boolean}} Entry In a count the starter is last. */

export const WANTED = { throw: 6, count: 5 };

const RANKS_ALONE = /^[1-9ATJQK]+$/;
// It is more likely a picture than an ace and another card.
const NUMBERED_PICTURE = /\b(1[1-3])\b/;
const BETWEEN_RANKS = /\b(?:and)\b|[\s\p{P}+|\p{Cf}]/giu;

/** Suits that make no flush and, where they can, no nobs. @param {string[]} ranks */
function inAnySuits(ranks) {
  const starter = `${ranks.at(-1)}S`;
  /** @type {string[]} */
  const cards = [];
  for (const [place, rank] of ranks.slice(0, -1).entries()) {
    const suits = rank === "J" ? SUITS : (SUITS + SUITS).slice(place % SUITS.length);
    const inEach = [...suits].map((suit) => rank + suit);
    cards.push(inEach.find((card) => card !== starter && !cards.includes(card)) ?? starter);
  }
  return [...cards, starter];
}

/** Players often leave the suits out, as in `5-5-10-J-Q-K`. @param {string} text @returns {{cards: string[], fault: string, isSuitless?: boolean}} */
export function readEntry(text) {
  const letters = inLetters(text);
  const ranks = letters.normalize("NFKC").replaceAll("10", "T").replace(BETWEEN_RANKS, "").toUpperCase();
  const isSuitless = RANKS_ALONE.test(ranks);
  const [, picture] = (isSuitless && NUMBERED_PICTURE.exec(letters)) || [];
  if (picture)
    return { cards: [], fault: _("“%(typed)s” is not a card. Write the pictures as J, Q and K.", { typed: picture }) };
  const { cards, fault } = isSuitless
    ? { cards: inAnySuits([...ranks.replaceAll("1", "A")]), fault: "" }
    : readCards(letters);
  const twice = cards.find((card, place) => cards.indexOf(card) !== place);
  if (fault || !twice) return { cards: [...new Set(cards)], fault, isSuitless };
  const why = isSuitless
    ? _("The pack has only four cards of a rank.")
    : _("%(card)s is there twice.", { card: printed(twice) });
  return { cards: [...new Set(cards)], fault: why };
}

/** @param {Entry} entry */
export function analyserLink({ task, cards, isOwnCrib, isCrib }) {
  const query = new URLSearchParams();
  if (task === "count") query.set("count", isCrib ? "crib" : "hand");
  else if (!isOwnCrib) query.set("crib", "theirs");
  if (cards.length) query.set("cards", cards.join("."));
  return `/cribbage/analysis${String(query) && "?"}${query}`;
}

/** The cards come as text, to be read as if typed. @param {string} query @returns {Omit<Entry, "cards"> & {typed: string}} */
export function entryIn(query) {
  // Mail and forums change the case of a link, and escape it as if it were HTML.
  const fields = new URLSearchParams(query.replaceAll(/&amp;/gi, "&").toLowerCase());
  return {
    task: fields.has("count") ? "count" : "throw",
    typed: (fields.get("cards") ?? "").replaceAll(".", " ").trim(),
    isOwnCrib: !fields.get("crib")?.startsWith("theirs"),
    isCrib: fields.get("count")?.startsWith("crib"),
  };
}
