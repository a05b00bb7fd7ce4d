// The chart of where each card is, as far as the player has seen. It holds nothing that the list of moves does not.

/** @import {Match, View} from "./types.js" */
import { aloud, indexOf, inkOf, listed, suitOf } from "../logic/cards.js";
import { resultOnShow } from "../logic/intents.js";
import { _, pgettext } from "../logic/language.js";
import { html, part, suitSign } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { takenBy } from "./moves.js";

/** @typedef {"yours" | "pile" | "theirs"} Whereabouts */

/**
 * A card that is not in the answer is in the stock, or was never seen to enter the opponent's hand.
 * @param {Pick<View, "cards" | "pile" | "events">} view
 * @returns {Map<string, Whereabouts>}
 */
export function cardsSeen({ cards, pile, events }) {
  const seen = new Map();
  for (const card of takenBy("opponent", events)) seen.set(card, "theirs");
  for (const card of pile) seen.set(card, "pile");
  for (const card of cards) seen.set(card, "yours");
  return seen;
}

const MARKED = { yours: pgettext("cards seen", "Yours"), pile: _("In the pile"), theirs: _("They took") };
const LEGEND = { ...MARKED, unseen: _("Not seen") };

/** @param {View} view @param {string[][]} suits */
function seenChart(view, suits) {
  const seen = cardsSeen(view);
  /** @param {string} card */
  const whereIs = (card) => seen.get(card) ?? "unseen";
  const rows = suits.map((cards) => {
    const sentences = Object.entries(LEGEND).flatMap(([where, label]) => {
      const there = cards.filter((card) => whereIs(card) === where);
      return there.length ? [`${label}: ${aloud(listed(there))}.`] : [];
    });
    const cells = cards.map((card) => html("span", { "data-seen": whereIs(card) }, indexOf(card)));
    return html(
      "p",
      { class: inkOf(cards[0]), role: "img", "aria-label": sentences.join(" ") },
      suitSign(suitOf(cards[0])),
      ...cells,
    );
  });
  const keys = Object.entries(MARKED).map(([where, label]) =>
    html("span", {}, html("i", { "data-seen": where }), label),
  );
  return [...rows, html("div", { "aria-hidden": "true" }, ...keys)];
}

/** @param {Match} match @param {HTMLElement} place The side panel, or the dialog of moves. @param {string[][]} suits */
export function showSeen(match, place, suits) {
  // After a showdown the opponent's cards have been seen too, and are on the table.
  const isOver = Boolean(resultOnShow(match));
  part(place, ".seen").hidden = isOver;
  part(place, ".seen-chart").replaceChildren(...(settings.seen_cards && !isOver ? seenChart(match.view, suits) : []));
}
