// The score sheet and the list of this hand's moves.

/** @import {Line} from "../logic/sheet.js" */
/** @import {Match} from "../logic/types.js" */
import { printed } from "../logic/cards.js";
import { opponent } from "../logic/opponent.js";
import { handLines, totalLines } from "../logic/sheet.js";
import { resultOnShow } from "../logic/showdown.js";
import { nameOf, turns } from "../logic/words.js";
import { all, byId, html, withCards, write } from "../ui/dom.js";

/** @param {Line} line */
const rowOf = ({ number, heading, note, amounts, style = "" }) =>
  html(
    "tr",
    { class: style },
    html(
      "th",
      { scope: "row" },
      ...(number ? [html("span", { class: "number" }, `${number}`), " "] : []),
      heading,
      ...(note ? [html("span", { class: "muted" }, ` (${note})`)] : []),
    ),
    ...amounts.map((amount) => html("td", {}, `${amount}`)),
  );

/** @param {Match} match */
export function resultTitle({ result }) {
  if (!result) return "Score sheet";
  const hasWon = result.winner === "you";
  if (result.resigned) return `${hasWon ? opponent.subject : "You"} gave up`;
  if (result.claimed) return hasWon ? "You win on time" : `${opponent.subject} wins on time`;
  return hasWon ? "You win the match!" : `${opponent.subject} wins`;
}

/** @param {Match} match */
export function showScoreSheet(match) {
  const { hands, result } = match;
  write(byId("sheet-title"), resultTitle(match));
  byId("sheet").dataset.winner = result?.winner ?? "";
  byId("sheet-lines").replaceChildren(...handLines(match).map(rowOf));
  byId("sheet-totals").replaceChildren(...totalLines(match).map(rowOf));
  for (const action of all("[data-needs-a-hand]")) action.hidden = !hands.length;
  byId("sheet-actions").hidden = result === null;
  byId("sheet").classList.toggle("final", result !== null);
}

/** @param {Match} match */
export function showMoves(match) {
  const { view } = match;
  const deal = view.upcard ? [`${nameOf(view.dealer)} dealt, and turned up ${printed(view.upcard)}`] : [];
  const lines = [...deal, ...turns(view.events, resultOnShow(match)).map((turn) => turn.text)];
  byId("moves-list").replaceChildren(...lines.reverse().map((text) => html("li", {}, ...withCards(text))));
}
