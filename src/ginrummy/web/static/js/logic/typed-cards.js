// Cards as people type them, in the order typed. It reads what `ginrummy score` does, and one list of cases holds both.

import { RANKS, SUITS } from "./cards.js";
import { _ } from "./language.js";

const SIGNS = ["♣♧", "♦♢", "♥♡❤", "♠♤"];
const INVISIBLE =
  /[\u00ad\u061c\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\u034f|\u200d|[\ufe00-\ufe0f]/g;
const DASH = / ?(?:[-‐-―−－…]|\.\.+) ?/g;
const WORD = /[^\s,;.|+&()[\]{}"'“”‘’，；、（）［］﹐﹔\u037e]+/g;
const [RANK, SUIT] = [`[${RANKS}]`, `[${SUITS}]`];
const SEVERAL_RANKS = `${RANK}(?:-?${RANK})+`;
// A group is one card, or several that share a suit or a rank. Within a word, every group is written the same way round.
const GROUPS = [`${SEVERAL_RANKS}${SUIT}|${RANK}${SUIT}+`, `${SUIT}(?:${SEVERAL_RANKS}|${RANK})`].map(
  (pattern) => new RegExp(pattern, "g"),
);
const HALF_A_CARD = new RegExp(`^(?:[${RANKS}-]+|[${SUITS}-]+)$`);
const TWO_ENDS = new RegExp(`^-*${SUIT}?(${RANK})${SUIT}?-${SUIT}?(${RANK})${SUIT}?-*$`);
const UNREADABLE = new RegExp(`[^${RANKS}${SUITS}${(RANKS + SUITS).toLowerCase()}-]`, "u");

/** @param {string} typed */
const plain = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/[♠-♧❤]/g, (sign) => SUITS[SIGNS.findIndex((signs) => signs.includes(sign))])
    .replaceAll("10", "T");

/** As in `2 ♥`, `2 3 4♥` and `9♥ ♦`, or with the suit first in `♠ J 5`. @param {string} held @param {string} word */
function goesOn(held, word) {
  const [before, next] = [held, word].map((each) => [...each.replaceAll("-", "")].map((sign) => SUITS.includes(sign)));
  const isHalf = HALF_A_CARD.test(word);
  if (before[0]) return isHalf && !next[0];
  return next[0] ? isHalf : !before.at(-1);
}

/** A rank or a suit on its own joins the word that completes it. @param {string} text */
function wordsOf(text) {
  /** @type {{word: string, typed: string, unread?: string}[]} */
  const words = [];
  for (const typed of text.replace(INVISIBLE, "").replace(/\s+/g, " ").replace(DASH, "-").match(WORD) ?? []) {
    if (/^(and|-+)$/i.test(typed)) continue;
    const [word, unread, held] = [plain(typed).toUpperCase(), UNREADABLE.exec(plain(typed))?.[0], words.at(-1)];
    if (held && !held.unread && !unread && goesOn(held.word, word))
      Object.assign(held, { word: held.word + word, typed: `${held.typed} ${typed}` });
    else words.push({ word, typed, unread });
  }
  return words;
}

/** @param {string} stretch */
function couldBeARun(stretch) {
  const [, low, high] = TWO_ENDS.exec(stretch) ?? [];
  const isOneSuit = [...SUITS].filter((suit) => stretch.includes(suit)).length === 1;
  return low !== undefined && isOneSuit && Math.abs(RANKS.indexOf(low) - RANKS.indexOf(high)) > 1;
}

/** @param {string} group */
const cardsOf = (group) =>
  [...group].flatMap((rank) =>
    [...group].flatMap((suit) => (RANKS.includes(rank) && SUITS.includes(suit) ? rank + suit : [])),
  );

/** With its number, since it may look like one that can be read. @param {string} sign */
function named(sign) {
  const code = sign.codePointAt(0) ?? 0;
  return `“${sign}”${code < 128 ? "" : ` (U+${code.toString(16).toUpperCase().padStart(4, "0")})`}`;
}

/** @param {string} text @returns {{cards: string[], fault: string}} The cards that could be read, and the first word that could not. */
export function readCards(text) {
  /** @type {string[][]} */
  const [cards, faults] = [[], []];
  for (const { word, typed, unread } of wordsOf(text)) {
    const pattern = GROUPS.find((each) => /^-*$/.test(word.replace(each, "")));
    const groups = (pattern && word.match(pattern)) ?? [];
    const places = { typed: typed.slice(0, 24), sign: unread && named(unread) };
    if (unread) faults.push(_("“%(typed)s” is not a card: %(sign)s is neither a rank nor a suit.", places));
    else if (!pattern)
      faults.push(_("“%(typed)s” is not a card. Write the rank and then the suit, like 7H or 10d.", places));
    else if ([word, ...groups].some(couldBeARun))
      faults.push(_("“%(typed)s” could be a run or only its two ends. Name each card, like 567S or 5S 7S.", places));
    else cards.push(...groups.flatMap(cardsOf));
  }
  return { cards, fault: faults[0] ?? "" };
}

/** @param {string[]} cards */
export const asTyped = (cards) => cards.map((card) => card.replace("T", "10")).join(" ");
