// The chart of where each card is, as far as the player has seen. It holds nothing that the list of moves does not.

/** @import {Match, View} from "./types.js" */
import { aloud, listed, RANKS } from "../../logic/cards.js";
import { resultOnShow } from "../../logic/intents.js";
import { _, pgettext } from "../../logic/language.js";
import { html, part, suitSign } from "../../ui/dom.js";
import { settings } from "../../ui/settings.js";

/** @typedef {"yours" | "pile" | "theirs"} Whereabouts */

/**
 * A card that is not in the answer is in the stock, or was never seen to enter the opponent's hand.
 * @param {Pick<View, "cards" | "pile" | "events">} view
 * @returns {Map<string, Whereabouts>}
 */
export function cardsSeen({ cards, pile, events }) {
  const seen = new Map();
  for (const { by, move, card } of events) if (by === "opponent" && move === "take") seen.set(card, "theirs");
  // Whatever was taken and has since been thrown is now in one of these.
  for (const card of pile) seen.set(card, "pile");
  for (const card of cards) seen.set(card, "yours");
  return seen;
}

const SUITS_IN_ORDER = [..."SHCD"];
const MARKED = { yours: pgettext("cards seen", "Yours"), pile: _("In the pile"), theirs: _("They took") };
const LEGEND = { ...MARKED, unseen: _("Not seen") };

/** @param {View} view */
function seenChart(view) {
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

/** @param {Match} match @param {HTMLElement} place The side panel, or the dialog of moves. */
export function showSeen(match, place) {
  // After a showdown the opponent's cards have been seen too, and are on the table.
  const isOver = Boolean(resultOnShow(match));
  part(place, ".seen").hidden = isOver;
  part(place, ".seen-chart").replaceChildren(...(settings.seen_cards && !isOver ? seenChart(match.view) : []));
}
