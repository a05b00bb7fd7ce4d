// Cribbage's part in a hint, with the table of all fifteen throws.

/** @import {Api} from "../../logic/types.js" */
/** @import {Session} from "./types.js" */
/** @import {Hints} from "../../coach/hint-panel.js" */
import { listed, printed } from "../../logic/cards.js";
import { byId, html } from "../../ui/dom.js";
import { throwsTable } from "./throws.js";
import { cardsOf } from "./words.js";

/** @typedef {Api["CribbageMove"]} RatedMove */

/** @param {Session} _session @param {string} move */
function question(_session, move) {
  const [[word, points], cards] = [move.split(" "), listed(cardsOf(move))];
  return word === "crib" ? `Throw ${cards}` : word === "play" ? `Play ${cards}` : `Claim ${points}`;
}

/** @param {Session} session @param {RatedMove[]} moves @param {(asked: RatedMove | undefined) => void} open */
function allThrows(session, moves, open) {
  const button = html("button", { type: "button", id: "all-throws", "data-opens": "throws" }, "See all 15 throws");
  const throws = moves.flatMap((rated) => rated.throw ?? []);
  const table = throwsTable(throws, session.match.view.dealer === "you", ({ move }) => {
    byId("throws", HTMLDialogElement).close();
    if (session.legal.includes(move)) open(moves.find((rated) => rated.move === move));
  });
  byId("throws-table").replaceChildren(table);
  return button;
}

/** @type {Hints} */
export const HINTS = {
  question,
  label: (session, move) => (move.startsWith("crib") ? cardsOf(move).map(printed).join(" ") : question(session, move)),
  keysOf: (_session, move) => cardsOf(move),
  prize: () => "game",

  choose(/** @type {Session} */ session, move) {
    if (move.startsWith("claim")) byId("points", HTMLSelectElement).value = move.split(" ")[1];
    session.choose(cardsOf(move));
  },

  footnote: (session, /** @type {RatedMove[]} */ moves, open) => [
    ...(moves[0].throw ? [allThrows(session, moves, open), " "] : []),
    "Each move shows your chance of winning the game.",
  ],
};
