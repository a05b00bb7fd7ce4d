// A hand's score, item by item. templates/reckoning.html has the markup.

/** @import {Both, Side} from "../logic/types.js" */
import { aloud, listed } from "../logic/cards.js";
import { _ } from "../logic/language.js";
import { figure } from "../logic/numbers.js";
import { SIDES } from "../logic/opponent.js";
import { nameOf } from "../logic/words.js";
import { all, part, write } from "../ui/dom.js";

/**
 * An item that is 0 for both is left out.
 * @param {HTMLElement} element @param {string} headline
 * @param {{items: Both<object>, points: Both<number>, cards: Both<string[]>, winner: Side | null}} result
 * @param {(side: Side) => object} [more] Other rows' amounts.
 */
export function showReckoning(element, headline, { items, points, cards, winner }, more) {
  const panel = part(element, ".reckoning");
  panel.dataset.winner = winner ?? "";
  write(part(panel, "h2"), headline);
  write(part(panel, "thead th:last-child"), nameOf("opponent"));
  for (const row of all("[data-item]", panel)) {
    const amounts = SIDES.map((side) => {
      /** @type {Record<string, number>} */
      const own = { ...items[side], points: points[side], ...more?.(side) };
      return own[row.dataset.item ?? ""];
    });
    row.hidden = !amounts.some(Boolean) && row.dataset.item !== "points";
    for (const [place, cell] of all("td", row).entries()) write(cell, figure(amounts[place]));
  }
  const left = cards.opponent.length
    ? _("%(name)s held %(cards)s", { name: nameOf("opponent"), cards: listed(cards.opponent) })
    : "";
  write(part(panel, ".unseen"), aloud(left));
}
