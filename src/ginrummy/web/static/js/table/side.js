// The record of the match: beside the table where there is room, and otherwise behind the Moves button.

/** @import {Line} from "../logic/sheet.js" */
/** @import {Match} from "../logic/types.js" */
/** @import {Session} from "./session.js" */
import { printed } from "../logic/cards.js";
import { handLines } from "../logic/sheet.js";
import { resultOnShow } from "../logic/showdown.js";
import { nameOf, targetInWords, turns } from "../logic/words.js";
import { all, byId, html, part, setAttributes, write } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { seenChart } from "./seen.js";

/** Whether the styles have found room for the side panel. */
export const hasSidePanel = () => byId("side").offsetWidth > 0;

/** @param {Line} line */
const rowOf = ({ number, heading, amounts }) =>
  html(
    "tr",
    {},
    html(
      "th",
      { scope: "row" },
      ...(number ? [html("small", {}, `${number} `), html("span", {}, heading)] : [heading]),
    ),
    ...amounts.map((amount) => html("td", {}, `${amount}`)),
  );

/** Points only: the bonuses are on the score sheet. @param {Match} match */
function showScore(match) {
  const [{ view, games }, panel] = [match, byId("side-score")];
  const amounts = (games ?? [view]).flatMap(({ scores }) => [scores.you, scores.opponent]);
  part(panel, "tbody").replaceChildren(...handLines(match).map(rowOf));
  part(panel, "tfoot").replaceChildren(rowOf({ heading: targetInWords(view.target), amounts }));
  const scroller = part(panel, "div");
  scroller.scrollTop = scroller.scrollHeight;
}

/** Latest first. Only a line that is new is drawn. @param {HTMLElement} list @param {{by: string, text: string}[]} lines */
function showTurns(list, lines) {
  while (list.childElementCount > lines.length) list.firstElementChild?.remove();
  while (list.childElementCount < lines.length) list.prepend(html("li"));
  for (const [place, item] of all("li", list).reverse().entries()) {
    setAttributes(item, { class: lines[place].by });
    write(item, lines[place].text);
  }
}

/** @param {Match} match @param {HTMLElement} place */
function showHand(match, place) {
  const { view } = match;
  const deal = { by: view.dealer, text: `${nameOf(view.dealer)} dealt, and turned up ${printed(view.upcard ?? "AS")}` };
  const lines = view.upcard ? [deal, ...turns(view.events, resultOnShow(match))] : [];
  showTurns(part(place, ".turns"), lines);
  // After a showdown the opponent's cards have been seen too, and are on the table.
  const isOver = Boolean(resultOnShow(match));
  const isCharted = settings.seen_cards && !isOver;
  part(place, ".seen").hidden = isOver;
  part(place, ".seen-chart").replaceChildren(...(isCharted ? seenChart(view) : []));
}

/** @param {Session} session */
export function connectSide(session) {
  const [side, dialog] = [byId("side"), byId("moves", HTMLDialogElement)];
  let handsScored = -1;
  let { match } = session;
  const show = () => {
    // The dialog may be open while a friend, or another tab, plays on.
    if (dialog.open) showHand(match, dialog);
    if (!hasSidePanel()) return;
    showHand(match, side);
    // Only when it changes, since the player may have scrolled it.
    if (handsScored !== match.hands.length) showScore(match);
    handsScored = match.hands.length;
  };
  dialog.addEventListener("opening", () => showHand(match, dialog));
  for (const news of ["scored", "arrived"])
    session.addEventListener(news, (event) => {
      match = news === "scored" ? /** @type {CustomEvent} */ (event).detail : session.match;
      show();
    });
  for (const change of ["settings", "resize"]) addEventListener(change, show);
  show();
}
