// What the cards of a position do not show: the terms of the hand, the pile, and what the opponent took or may hold.

import { printed } from "../../logic/cards.js";
import { _, percent } from "../../logic/language.js";
import { byId, chip, html, write } from "../../ui/dom.js";

/** @param {string[]} cards */
const inARow = (cards) => cards.map(printed).join(" ");

/** @param {{knock_limit: number, multiplier: number}} terms */
export function showTerms({ knock_limit: value, multiplier }) {
  const [plain, doubled] = value
    ? [_("Knock at %(value)s", { value }), _("Knock at %(value)s, scores double", { value })]
    : [_("Gin only"), _("Gin only, scores double")];
  write(byId("terms"), multiplier > 1 ? doubled : plain);
}

/** @param {string[]} taken */
export const showTaken = (taken) =>
  write(byId("taken"), taken.length ? _("They took %(cards)s", { cards: inARow(taken) }) : "");

/** @param {string[]} pile @param {string[]} taken */
export function showSeen(pile, taken) {
  showTaken(taken);
  const cards = inARow(pile.toReversed());
  write(byId("pile-cards"), cards ? _("Pile, top first: %(cards)s", { cards }) : _("The pile is empty."));
}

/** @param {string} card @param {number} chance That the opponent holds it. @param {boolean} [isHeld] Where that is known. */
export function likelyItem(card, chance, isHeld) {
  const truth = isHeld === undefined ? "" : html("span", { class: "unseen" }, " ", isHeld ? _("Held") : _("Not held"));
  return html("li", { class: isHeld ? "held" : "" }, chip(card), html("small", {}, percent(chance)), truth);
}
