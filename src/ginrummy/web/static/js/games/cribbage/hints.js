// Cribbage's part in a hint, with the table of all fifteen throws.

/** @import {Api} from "../../logic/types.js" */
/** @import {Session} from "./types.js" */
/** @import {Hints} from "../../coach/hint-panel.js" */
import { printed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { byId, html } from "../../ui/dom.js";
import { throwsTable } from "./throws.js";
import { cardsOf, moveLabel } from "./words.js";

/** @typedef {Api["CribbageMove"]} RatedMove */

/** @param {Session} session @param {RatedMove[]} moves @param {(asked: RatedMove | undefined) => void} open */
function allThrows(session, moves, open) {
  const button = html("button", { type: "button", id: "all-throws", "data-opens": "throws" }, _("See all 15 throws"));
  const throws = moves.flatMap((rated) => rated.throw ?? []).sort((a, b) => b.mean - a.mean);
  const table = throwsTable(throws, session.match.view.dealer === "you", ({ move }) => {
    byId("throws", HTMLDialogElement).close();
    if (session.legal.includes(move)) open(moves.find((rated) => rated.move === move));
  });
  byId("throws-table").replaceChildren(table);
  return button;
}

/** @type {Hints} */
export const HINTS = {
  question: (_session, move) => moveLabel(move),
  label: (_session, move) => (move.startsWith("crib") ? cardsOf(move).map(printed).join(" ") : moveLabel(move)),
  keysOf: (_session, move) => cardsOf(move),
  prize: () => "game",

  choose(/** @type {Session} */ session, move) {
    if (move.startsWith("claim")) byId("points", HTMLSelectElement).value = move.split(" ")[1];
    session.choose(cardsOf(move));
  },

  footnote: (session, /** @type {RatedMove[]} */ moves, open) => [
    ...(moves[0].throw ? [allThrows(session, moves, open), " "] : []),
    _("Each move shows your chance of winning the game."),
  ],
};
