// Card names, in print and in speech.

import { _, listed as inAList } from "./language.js";

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
const SIGNS = "♣♦♥♠";
const RANK_WORDS = [
  ...[_("Ace"), _("Two"), _("Three"), _("Four"), _("Five"), _("Six"), _("Seven")],
  ...[_("Eight"), _("Nine"), _("Ten"), _("Jack"), _("Queen"), _("King")],
];
const SUIT_WORDS = [_("clubs"), _("diamonds"), _("hearts"), _("spades")];
const NAME_OR_CARD = /(\u2068[^\u2069]*\u2069|(?:10|[2-9AJQK])[♣♦♥♠])/;

export const PACK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** A key is a card's name, with `#2` after a twin's, or for a card face down a word in lower case. @param {string} key */
export const isCard = (key) => /^[0-9A-Z]/.test(key);

/** @param {string} key */
export const faceOf = (key) => key.split("#")[0];

/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]);

/** @param {string} card @returns {string} Like "10♦". The page draws the sign; it never shows the character. */
export const printed = (card) => card[0].replace("T", "10") + SIGNS[SUITS.indexOf(card[1])];

/** @param {string} card @returns {string} Like "Seven of hearts". */
export const spoken = (card) =>
  _("%(rank)s of %(suit)s", { rank: RANK_WORDS[rankOf(card)], suit: SUIT_WORDS[SUITS.indexOf(card[1])] });

/**
 * Text cut into its words, its printed cards, and the names in it, which `asName` has marked.
 * @param {string} text
 * @returns {{text: string, card?: string, isName?: boolean}[]}
 */
export function splitOnCards(text) {
  return text.split(NAME_OR_CARD).map((part, index) => {
    if (index % 2 === 0) return { text: part };
    if (part.startsWith("\u2068")) return { text: part.slice(1, -1), isName: true };
    return { text: part, card: part.replace("10", "T")[0] + SUITS[SIGNS.indexOf(part.slice(-1))] };
  });
}

/** @param {string} text */
export const aloud = (text) =>
  splitOnCards(text)
    .map((part) => (part.card ? spoken(part.card) : part.text))
    .join("");

/** @param {string[]} cards @returns {string} Like "4♥, 5♥ and 9♣". */
export const listed = (cards) => inAList(cards.map(printed));
