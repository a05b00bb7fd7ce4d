// The record of the match: behind the Moves button. Where there is room it opens beside the table, and stays until it is closed.

/** @import {Game, Line, Match, Turn} from "../logic/types.js" */
/** @import {Session} from "./session.js" */
import { figure } from "../logic/numbers.js";
import { goalInWords } from "../logic/words.js";
import { openDialog } from "../ui/dialogs.js";
import { all, byId, html, part, setAttributes, write } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { recall, remember } from "../ui/storage.js";

const ROOM = matchMedia("(min-width: 1000px) and (min-height: 560px) and (min-aspect-ratio: 6 / 5)");

export const hasSidePanel = () => byId("table").hasAttribute("data-side-open");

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
    ...amounts.map((amount) => html("td", {}, figure(amount))),
  );

/** Points only: the bonuses are on the score sheet. @param {Match} match @param {Game} game */
function showScore(match, game) {
  const [panel, [{ amounts }]] = [byId("side-score"), game.totalLines(match)];
  part(panel, "tbody").replaceChildren(...game.handLines(match).map(rowOf));
  part(panel, "tfoot").replaceChildren(rowOf({ heading: goalInWords(match.view), amounts }));
  const scroller = part(panel, "div");
  scroller.scrollTop = scroller.scrollHeight;
}

/** Latest first. Only a line that is new is drawn. @param {HTMLElement} list @param {Turn[]} lines */
function showTurns(list, lines) {
  while (list.childElementCount > lines.length) list.firstElementChild?.remove();
  while (list.childElementCount < lines.length) list.prepend(html("li"));
  for (const [place, item] of all("li", list).reverse().entries()) {
    setAttributes(item, { class: lines[place].by ?? "" });
    write(item, lines[place].text);
  }
}

/** @param {Session} session @param {(match: any, place: HTMLElement) => void} [showMore] What the game has under the moves. */
export function connectSide(session, showMore) {
  /** @param {Match} match @param {HTMLElement} place */
  const showHand = (match, place) => {
    showTurns(part(place, ".turns"), session.game.history(match));
    showMore?.(match, place);
  };
  const [side, dialog] = [byId("side"), byId("moves", HTMLDialogElement)];
  let scoreShown = "";
  let { match } = session;
  // It is this screen's choice, and not the player's on every device.
  const isWanted = () => recall("side-open", settings.seen_cards || match.mode.guided);
  const show = () => {
    byId("table").toggleAttribute("data-side-open", ROOM.matches && isWanted());
    if (ROOM.matches) setAttributes(byId("show-moves"), { "aria-expanded": String(hasSidePanel()) });
    else byId("show-moves").removeAttribute("aria-expanded");
    // The dialog may be open while a friend, or another tab, plays on.
    if (dialog.open) showHand(match, dialog);
    if (!hasSidePanel()) return;
    showHand(match, side);
    // Only when it changes, since the player may have scrolled it.
    const score = `${match.hands.length} ${session.game.totalLines(match)[0].amounts}`;
    if (scoreShown !== score) showScore(match, session.game);
    scoreShown = score;
  };
  for (const button of all("[data-shows-moves]"))
    button.addEventListener("click", () => {
      if (!ROOM.matches) return openDialog("moves");
      byId("menu", HTMLDialogElement).close();
      remember("side-open", button.closest("#menu") !== null || !isWanted());
      if (button.id === "close-side") byId("show-moves").focus();
      // As for any other change in the room that the cards have.
      dispatchEvent(new Event("resize"));
    });
  dialog.addEventListener("opening", () => showHand(match, dialog));
  for (const news of ["scored", "arrived"])
    session.addEventListener(news, (event) => {
      match = news === "scored" ? /** @type {CustomEvent} */ (event).detail : session.match;
      show();
    });
  // Turning the chart off is no wish to close the panel.
  side.addEventListener("change", () => remember("side-open", true), { capture: true });
  for (const change of ["settings", "resize"]) addEventListener(change, show);
  show();
}
