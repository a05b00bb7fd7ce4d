// The record of the match: beside the table where there is room, and otherwise behind the Moves button.

/** @import {Line} from "../logic/sheet.js" */
/** @import {Match} from "../logic/types.js" */
/** @import {Game} from "./game.js" */
import { printed } from "../logic/cards.js";
import { handLines } from "../logic/sheet.js";
import { resultOnShow } from "../logic/showdown.js";
import { nameOf, turns } from "../logic/words.js";
import { byId, html, part, withCards } from "../ui/dom.js";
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
  part(panel, "tfoot").replaceChildren(rowOf({ heading: `To ${view.target}`, amounts }));
  const scroller = part(panel, "div");
  scroller.scrollTop = scroller.scrollHeight;
}

/** @param {Match} match @param {HTMLElement} place */
function showHand(match, place) {
  const { view } = match;
  const deal = { by: view.dealer, text: `${nameOf(view.dealer)} dealt, and turned up ${printed(view.upcard ?? "AS")}` };
  const lines = view.upcard ? [deal, ...turns(view.events, resultOnShow(match))].reverse() : [];
  part(place, ".turns").replaceChildren(...lines.map(({ by, text }) => html("li", { class: by }, ...withCards(text))));
  // After a showdown the opponent's cards have been seen too, and are on the table.
  const isCharted = settings.seen_cards && !resultOnShow(match);
  part(place, ".seen").hidden = !isCharted;
  part(place, ".seen").replaceChildren(...(isCharted ? seenChart(view) : []));
}

/** @param {Game} game */
export function connectSide(game) {
  const [side, dialog] = [byId("side"), byId("moves", HTMLDialogElement)];
  let handsScored = -1;
  const show = () => {
    const { match } = game;
    // The dialog may be open while a friend, or another tab, plays on.
    if (dialog.open) showHand(match, dialog);
    if (!hasSidePanel()) return;
    showHand(match, side);
    // Only when it changes, since the player may have scrolled it.
    if (handsScored !== match.hands.length) showScore(match);
    handsScored = match.hands.length;
  };
  dialog.addEventListener("opening", () => showHand(game.match, dialog));
  game.addEventListener("arrived", show);
  for (const change of ["settings", "resize"]) addEventListener(change, show);
  show();
}
