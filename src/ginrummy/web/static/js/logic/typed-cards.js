// Cards as people type them, in the order typed. It takes the forms that `ginrummy score` does.

import { RANKS, SUITS } from "./cards.js";

const SIGNS = ["♣♧", "♦♢", "♥♡", "♠♤"];
const WORD = /[^\s,;.|+()[\]{}"'“”‘’、]+/g;
const [RANK, SUIT] = [`[${RANKS}]`, `[${SUITS}]`];
const SEVERAL_RANKS = `${RANK}(?:-?${RANK})+`;
// A group is one card, or several that share a suit or a rank. Within a word, every group is written the same way round.
const GROUPS = [`${SEVERAL_RANKS}${SUIT}|${RANK}${SUIT}+`, `${SUIT}(?:${SEVERAL_RANKS}|${RANK})`].map(
  (pattern) => new RegExp(pattern, "g"),
);
const TWO_RANKS = new RegExp(`^${SUIT}?(${RANK})-(${RANK})${SUIT}?$`);

/** @param {string} word */
const plain = (word) =>
  word
    .replace(/[♠-♧]/g, (sign) => SUITS[SIGNS.findIndex((signs) => signs.includes(sign))])
    .replace(/[‐-—−]/g, "-")
    .toUpperCase()
    .replaceAll("10", "T");

/** @param {string} group */
function isAmbiguous(group) {
  const [, low, high] = TWO_RANKS.exec(group) ?? [];
  return low !== undefined && Math.abs(RANKS.indexOf(low) - RANKS.indexOf(high)) > 1;
}

/** @param {string} group */
const cardsOf = (group) =>
  [...group].flatMap((rank) =>
    [...group].flatMap((suit) => (RANKS.includes(rank) && SUITS.includes(suit) ? rank + suit : [])),
  );

/** @param {string} text @returns {{cards: string[], fault: string}} The cards that could be read, and the first word that could not. */
export function readCards(text) {
  /** @type {string[]} */
  const cards = [];
  let fault = "";
  const tidy = text.normalize("NFKC").replace(/\ufe0e|\ufe0f|\ufeff|\u200b/g, "");
  for (const typed of tidy.match(WORD) ?? []) {
    const word = plain(typed);
    const pattern = GROUPS.find((each) => /^-*$/.test(word.replace(each, "")));
    const groups = (pattern && word.match(pattern)) ?? [];
    const shown = `“${typed.slice(0, 24)}”`;
    if (!pattern) fault ||= `${shown} is not a card. Write the rank and then the suit, like 7H or 10d.`;
    else if (groups.some(isAmbiguous)) fault ||= `${shown} could be a run or its two ends. Name each card, like 567S.`;
    else cards.push(...groups.flatMap(cardsOf));
  }
  return { cards, fault };
}

/** @param {string[]} cards */
export const asTyped = (cards) => cards.map((card) => card.replace("T", "10")).join(" ");
