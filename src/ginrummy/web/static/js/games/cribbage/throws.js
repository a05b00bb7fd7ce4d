// The fifteen ways to throw two of six cards, as a table. Its styles are cribbage/throws.css.

import { _, number, pgettext } from "../../logic/language.js";
/** @import {Throw} from "./types.js" */
import { chip, html } from "../../ui/dom.js";

/** @param {string[]} cards */
const chips = (cards) => cards.flatMap((card) => [chip(card), " "]);

/**
 * @param {Throw[]} throws In the order to show them. @param {boolean} isOwnCrib
 * @param {(chosen: Throw) => void} [onChoose] With this, each throw is a button.
 */
export function throwsTable(throws, isOwnCrib, onChoose) {
  const headings = [
    pgettext("column", "Throw"),
    pgettext("four cards", "Hand"),
    _("Crib"),
    _("Both"),
    pgettext("score", "Worst"),
    pgettext("score", "Best"),
  ];
  const rows = throws.map((each) => {
    const { thrown, hand_mean, crib_mean, mean, worst, best } = each;
    const cards = html(onChoose ? "button" : "span", onChoose ? { type: "button" } : {}, ...chips(thrown));
    cards.addEventListener("click", () => onChoose?.(each));
    const crib = `${isOwnCrib ? "+" : "−"}${number(crib_mean, 1)}`;
    const figures = [number(hand_mean, 1), crib, number(mean, 1).replace("-", "−"), `${worst}`, `${best}`];
    return html("tr", {}, html("th", { scope: "row" }, cards), ...figures.map((figure) => html("td", {}, figure)));
  });
  const caption = isOwnCrib
    ? _("Average points for the four that you keep, and for your crib. Worst and best are the hand’s, by the starter.")
    : _(
        "Average points for the four that you keep, less the dealer’s crib. Worst and best are the hand’s, by the starter.",
      );
  return html(
    "table",
    { class: "throws" },
    html("caption", {}, caption),
    html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, ...rows),
  );
}
