// Card names, in print and in speech.

import { _, listed as inAList } from "./language.js";

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
const RANK_WORDS = [
  ...[_("Ace"), _("Two"), _("Three"), _("Four"), _("Five"), _("Six"), _("Seven")],
  ...[_("Eight"), _("Nine"), _("Ten"), _("Jack"), _("Queen"), _("King")],
];
const SUIT_WORDS = [_("clubs"), _("diamonds"), _("hearts"), _("spades")];

/**
 * How the cards on this page look and are named: as in the French pack, unless its script has called `useFaces`.
 * A card is its rank and then one letter for its suit.
 */
export const faces = {
  sprite: "pack.svg",
  suits: SUITS,
  signs: "♣♦♥♠",
  /** With a suit's letter, the class that colours it. */
  ink: "suit",
  /** The one rank that is not printed as it is spelled. */
  respelled: ["T", "10"],
  inPrint: "(?:10|[2-9AJQK])[♣♦♥♠]",
  /** @param {string} card */
  spoken: (card) =>
    _("%(rank)s of %(suit)s", { rank: RANK_WORDS[rankOf(card)], suit: SUIT_WORDS[SUITS.indexOf(card[1])] }),
};

/** @param {typeof faces} [others] */
export const useFaces = (others) => Object.assign(faces, others);

export const PACK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** A key is a card's name, with `#2` after a twin's, or for a card face down a word in lower case. @param {string} key */
export const isCard = (key) => /^[0-9A-Z]/.test(key);

/** @param {string} key */
export const faceOf = (key) => key.split("#")[0];

/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]);

/** A joker's is the last of its pack's. @param {string} card */
export const suitOf = (card) => (faceOf(card) === "JK" ? faces.suits : faceOf(card)).slice(-1);

/** What stands in its corner, like "10". A joker has only its sign. @param {string} card */
export const indexOf = (card) => faceOf(card).replace(/JK|.$/, "").replace(faces.respelled[0], faces.respelled[1]);

/** @param {string} card */
export const inkOf = (card) => `${faces.ink}-${suitOf(card)}`;

/** @param {string} card @returns {string} Like "10♦". The page draws the sign; it never shows the character. */
export const printed = (card) => indexOf(card) + faces.signs[faces.suits.indexOf(suitOf(card))];

/** @param {string} card @returns {string} Like "Seven of hearts". */
export const spoken = (card) => faces.spoken(faceOf(card));

/**
 * Text cut into its words, its printed cards, and the names in it, which `asName` has marked.
 * @param {string} text
 * @returns {{text: string, card?: string, isName?: boolean}[]}
 */
export function splitOnCards(text) {
  const { inPrint, respelled, suits, signs } = faces;
  return text.split(new RegExp(`(\u2068[^\u2069]*\u2069|${inPrint})`)).map((part, index) => {
    if (index % 2 === 0) return { text: part };
    if (part.startsWith("\u2068")) return { text: part.slice(1, -1), isName: true };
    const rank = part.slice(0, -1);
    if (!rank) return { text: part, card: "JK" };
    return { text: part, card: (rank === respelled[1] ? respelled[0] : rank) + suits[signs.indexOf(part.slice(-1))] };
  });
}

/** @param {string} text */
export const printedIn = (text) => splitOnCards(text).flatMap(({ card }) => card ?? []);

/** @param {string} text */
export const aloud = (text) =>
  splitOnCards(text)
    .map((part) => (part.card ? spoken(part.card) : part.text))
    .join("");

/** @param {string[]} cards @returns {string} Like "4♥, 5♥ and 9♣". */
export const listed = (cards) => inAList(cards.map(printed));
