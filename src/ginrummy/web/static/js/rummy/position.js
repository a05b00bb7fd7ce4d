// What the cards of a position do not show: the pile, and what the opponent took.

import { printed } from "../logic/cards.js";
import { _ } from "../logic/language.js";
import { byId, write } from "../ui/dom.js";

/** @param {string[]} cards */
const inARow = (cards) => cards.map(printed).join(" ");

/** @param {string[]} taken */
export const showTaken = (taken) =>
  write(byId("taken"), taken.length ? _("They took %(cards)s", { cards: inARow(taken) }) : "");

/** @param {string[]} pile @param {string[]} taken */
export function showSeen(pile, taken) {
  showTaken(taken);
  const cards = inARow(pile.toReversed());
  write(byId("pile-cards"), cards ? _("Pile, top first: %(cards)s", { cards }) : _("The pile is empty."));
}
