// The Spanish pack. A joker is spelled as if it were the J of a fifth suit.

/** @import {View} from "./types.js" */
import { _, pgettext } from "../../logic/language.js";

export const JOKER = "JK";
export const SUITS = "OCEB";
export const DEALT = 7;

/** @type {Record<string, string>} */
const RANK_WORDS = { 1: _("Ace"), 10: _("Sota"), 11: _("Caballo"), 12: _("Rey") };
const SUIT_WORDS = [
  ...[pgettext("Spanish suit", "coins"), pgettext("Spanish suit", "cups")],
  ...[pgettext("Spanish suit", "swords"), pgettext("Spanish suit", "clubs")],
];

/** A joker's is above all others. @param {string} card */
export const numberOf = (card) => Number.parseInt(card, 10) || 13;

/** In the order of a run. @param {View["rules"]} rules */
export const numbersOf = ({ eights_and_nines }) => [
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  ...(eights_and_nines ? [8, 9] : []),
  10,
  11,
  12,
];

/** A row for each suit. @param {View["rules"]} rules */
export const suitsOf = (rules) => [...SUITS].map((suit) => numbersOf(rules).map((number) => number + suit));

/** @type {typeof import("../../logic/cards.js").faces} */
export const SPANISH = {
  sprite: "chinchon/pack.svg",
  suits: `${SUITS}K`,
  signs: "◉⚱⚔⚚★",
  ink: "palo",
  respelled: ["J", ""],
  inPrint: "(?:1[0-2]|[1-9])[◉⚱⚔⚚]|★",
  spoken(card) {
    const [rank, suit] = [RANK_WORDS[numberOf(card)] ?? numberOf(card), SUIT_WORDS[SUITS.indexOf(card.slice(-1))]];
    return card === JOKER ? _("Joker") : _("%(rank)s of %(suit)s", { rank, suit });
  },
};
