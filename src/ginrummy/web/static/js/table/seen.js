// The chart of the cards seen so far. It holds nothing that the list of moves does not.

/** @import {View} from "../logic/types.js" */
import { aloud, listed, RANKS } from "../logic/cards.js";
import { cardsSeen } from "../logic/seen.js";
import { html, suitSign } from "../ui/dom.js";

const SUITS_IN_ORDER = [..."SHCD"];
const MARKED = { yours: "Yours", pile: "In the pile", theirs: "They took" };
const LEGEND = { ...MARKED, unseen: "Not seen" };

/** @param {View} view */
export function seenChart(view) {
  const seen = cardsSeen(view);
  /** @param {string} card */
  const whereIs = (card) => seen.get(card) ?? "unseen";
  const rows = SUITS_IN_ORDER.map((suit) => {
    const cards = [...RANKS].map((rank) => rank + suit);
    const sentences = Object.entries(LEGEND).flatMap(([where, label]) => {
      const there = cards.filter((card) => whereIs(card) === where);
      return there.length ? [`${label}: ${aloud(listed(there))}.`] : [];
    });
    const cells = cards.map((card) => html("span", { "data-seen": whereIs(card) }, card[0].replace("T", "10")));
    return html(
      "p",
      { class: `suit-${suit}`, role: "img", "aria-label": sentences.join(" ") },
      suitSign(suit),
      ...cells,
    );
  });
  const keys = Object.entries(MARKED).map(([where, label]) =>
    html("span", {}, html("i", { "data-seen": where }), label),
  );
  return [...rows, html("div", { "aria-hidden": "true" }, ...keys)];
}
