// Cribbage on the board: its zones, whose crib it is, the count, the calls, and the scores of the show.
// templates/cribbage/cloth.html has the markup.

import { aloud, isCard, listed, printed } from "../../logic/cards.js";
import { _, ngettext } from "../../logic/language.js";
/** @import {Scene} from "./types.js" */
/** @import {Layout} from "../../board/board.js" */
import { html, part, setAttributes, write } from "../../ui/dom.js";
import { placeScene, ROWS } from "./placement.js";
import { inOrder } from "./steps.js";
import { breakdownOf, cribOf, rowName, totalOf } from "./words.js";

/** @param {HTMLElement} node @param {string} tag @param {string[]} lines */
function writeLines(node, tag, lines) {
  if (node.dataset.text === `${lines}`) return;
  node.dataset.text = `${lines}`;
  node.replaceChildren(...lines.flatMap((line) => [html(tag, {}, line), " "]));
}

/** @param {HTMLElement} element @param {Scene} scene */
function labelPlay(element, { dealer, crib, starter, run, count }) {
  write(part(element, ".whose-crib"), cribOf(dealer));
  write(part(element, ".count b"), String(count));
  const cards = listed(run.map(({ card }) => card));
  const labels = {
    ".stock": starter ? _("The starter, %(card)s", { card: printed(starter) }) : _("The pack, with no starter yet"),
    ".crib": ngettext("%(crib)s, %(num)s card", "%(crib)s, %(num)s cards", crib.length, { crib: cribOf(dealer) }),
    ".run": run.length ? _("The count is %(count)s, with %(cards)s", { count, cards }) : _("The count is 0"),
  };
  for (const [zone, label] of Object.entries(labels))
    setAttributes(part(element, zone), { "aria-label": aloud(label) });
}

/** @param {HTMLElement} element @param {Scene} scene */
function labelShow(element, { dealer, shows, lit, starter, crib, spent }) {
  for (const row of ROWS) {
    const [node, show, isLit] = [part(element, `.show[data-row=${row}]`), shows[row], lit?.row === row];
    const called = show?.combinations?.slice(0, isLit && lit?.isCounting ? lit.called : undefined);
    const isMiscounted = show?.claimed !== undefined && show.claimed !== totalOf(show.combinations ?? []);
    const cards = row === "crib" ? crib : inOrder(spent[row]);
    const label = cards.every(isCard)
      ? _("%(cards)s, with %(starter)s", { cards: listed(cards), starter: printed(starter ?? "") })
      : _("Face down");
    node.classList.toggle("current", isLit || Boolean(show && !called));
    setAttributes(part(node, ".show-cards"), { "aria-label": aloud(label) });
    setAttributes(part(node, ".tally"), { "aria-disabled": String(!called?.length) });
    write(part(node, ".name"), rowName(row, dealer));
    write(part(node, "b"), called ? String(totalOf(called)) : show ? "?" : "–");
    writeLines(part(node, "small"), "span", [
      ...(isMiscounted ? [_("Claimed %(points)s", { points: show.claimed })] : []),
      ...breakdownOf(called ?? []),
    ]);
  }
}

/** @type {Layout<Scene>} */
export const LAYOUT = {
  zones: {
    yours: ".your-hand",
    theirs: ".their-hand",
    stock: ".stock",
    crib: ".crib",
    play: ".run",
    ...Object.fromEntries(ROWS.map((row) => [`show-${row}`, `.show[data-row=${row}] .show-cards`])),
  },
  heaps: { crib: () => undefined, play: () => undefined },
  target: ({ phase }) => (phase === "crib" ? "crib" : "play"),
  place: placeScene,
  label(element, scene) {
    const [{ phase, dealer, calls }, bubbles] = [scene, part(element, ".calls")];
    setAttributes(element, { "data-scene": phase === "show" ? "show" : "play", "data-dealer": dealer });
    setAttributes(bubbles, { "data-by": calls?.by ?? "" });
    writeLines(bubbles, "b", phase === "show" ? [] : (calls?.words ?? []));
    (phase === "show" ? labelShow : labelPlay)(element, scene);
  },
};
