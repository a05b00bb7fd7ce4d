// Canasta's cards: their ranks and their order. A key will do wherever a card does.

import { faces as french, SUITS } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";

export const JOKER = "JK";
export const CANASTA = 7;
export const DEALT = 15;
export const PACK_SIZE = 108;
/** As a hand is held, and a move is spelt. */
export const RANKS = [..."AKQJT98765432", JOKER];

const { spoken } = french;

/** A joker is spelled as if it were the J of a fifth suit. @type {typeof french} */
export const WITH_JOKERS = {
  ...french,
  sprite: "canasta/pack.svg",
  suits: `${SUITS}K`,
  signs: `${french.signs}★`,
  inPrint: `${french.inPrint}|★`,
  spoken: (card) => (card === JOKER ? _("Joker") : spoken(card)),
};

/** @param {string} card */
export const rankOf = (card) => (card.startsWith(JOKER) ? JOKER : card[0]);

/** @param {string} card */
export const isWild = (card) => ["2", JOKER].includes(rankOf(card));

/** @param {string} card */
export const isNatural = (card) => !isWild(card);

/** @param {string} card */
export const isRedThree = (card) => /^3[DH]/.test(card);

/** @param {string} card */
export const freezes = (card) => isWild(card) || isRedThree(card);

/** @param {string[]} cards @param {string} rank */
export const ofRank = (cards, rank) => cards.filter((card) => rankOf(card) === rank);

/** @param {string[]} cards */
export const byRank = (cards) => RANKS.map((rank) => ofRank(cards, rank)).filter((group) => group.length);

/** @param {string[]} cards */
export const inOrder = (cards) =>
  byRank(cards).flatMap((group) => group.sort((a, b) => SUITS.indexOf(a[1]) - SUITS.indexOf(b[1])));

/** @param {string[]} meld */
export const kindOf = (meld) => (meld.length < CANASTA ? "open" : meld.some(isWild) ? "mixed" : "natural");

/** @param {string[]} cards @param {Record<string, number>} values */
export const worthOf = (cards, values) => cards.reduce((sum, card) => sum + values[rankOf(card)], 0);
