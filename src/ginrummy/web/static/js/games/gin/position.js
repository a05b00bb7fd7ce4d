// What the cards of a position do not show: the terms of the hand, and what the opponent may hold.

import { _, percent } from "../../logic/language.js";
import { byId, chip, html, write } from "../../ui/dom.js";

/** @param {{knock_limit: number, multiplier: number}} terms */
export function showTerms({ knock_limit: value, multiplier }) {
  const [plain, doubled] = value
    ? [_("Knock at %(value)s", { value }), _("Knock at %(value)s, scores double", { value })]
    : [_("Gin only"), _("Gin only, scores double")];
  write(byId("terms"), multiplier > 1 ? doubled : plain);
}

/** @param {string} card @param {number} chance That the opponent holds it. @param {boolean} [isHeld] Where that is known. */
export function likelyItem(card, chance, isHeld) {
  const truth = isHeld === undefined ? "" : html("span", { class: "unseen" }, " ", isHeld ? _("Held") : _("Not held"));
  return html("li", { class: isHeld ? "held" : "" }, chip(card), html("small", {}, percent(chance)), truth);
}
