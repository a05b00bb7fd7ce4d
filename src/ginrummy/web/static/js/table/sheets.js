// The score sheet, which becomes the match's ending. All that dresses it up is in ending/, and is fetched once play has
// begun: without it, the sheet still says who won and offers the next match.

/** @import {Line} from "../logic/types.js" */
/** @import {Later} from "./open.js" */
/** @import {Session} from "./session.js" */
import { figure, paired } from "../logic/numbers.js";
import { marginLines, resultTitle } from "../logic/words.js";
import { openDialog } from "../ui/dialogs.js";
import { all, byId, html, write } from "../ui/dom.js";
import { retriable } from "./later.js";

const PATIENCE_MS = 1200;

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
    ...amounts.map((amount) => html("td", {}, figure(amount))),
  );

/** @param {Session} session */
function showScoreSheet({ match, game }) {
  const [{ hands, result }, score, totals] = [match, game.scoreOf(match), game.totalLines(match)];
  write(byId("sheet-title"), resultTitle(match));
  write(byId("final-score"), paired(score));
  byId("sheet").dataset.winner = result && !match.friend?.called_off ? result.winner : "";
  byId("sheet").classList.toggle("final", result !== null);
  byId("sheet-lines").replaceChildren(...game.handLines(match).map(rowOf));
  const margin = marginLines(match, totals[0].amounts.length, game.isLowGood);
  byId("sheet-totals").replaceChildren(...[...totals, ...margin].map(rowOf));
  for (const action of all("[data-needs-a-hand]")) action.hidden = !hands.length;
  for (const part of all("[data-at-the-end]")) part.hidden = result === null;
}

/** Gives the ending's own code, or nothing if that cannot be fetched just now. @param {Session} session @param {Later["ending"]} own */
function endingLoader(session, own) {
  const importShared = retriable(() => import("../ending/ending.js"), "ending/ending.js");
  const importOwn = retriable(own, `games/${session.match.game}/ending.js`);
  /** @type {Promise<import("../ending/ending.js").Ending | void> | null} */
  let loading = null;
  return () => {
    loading ??= Promise.all([importShared(), importOwn()])
      .then(([{ Ending }, { ENDINGS }]) => Ending.load(session, ENDINGS))
      .catch(() => {
        loading = null;
      });
    return loading;
  };
}

/** @param {Session} session @param {Later["ending"]} own */
export function connectSheet(session, own) {
  const load = endingLoader(session, own);
  let filledWith = "";
  const fill = () => {
    const state = `${session.match.hands.length} ${resultTitle(session.match)} ${session.game.totalLines(session.match)[0].amounts}`;
    if (state !== filledWith) showScoreSheet(session);
    filledWith = state;
  };
  const showEnding = async () => {
    const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([load().then((ending) => ending?.prepare()), tooLate]);
    if (!byId("sheet").hasAttribute("open")) openDialog("sheet");
  };
  const loadOncePlaying = () => {
    const { view, hands } = session.latest;
    if (hands.length || view.events.some(({ by }) => by === "you")) load();
  };
  for (const news of ["answered", "arrived"]) session.addEventListener(news, loadOncePlaying);
  session.addEventListener("arrived", (event) => {
    const [{ result, mode }, before] = [session.match, /** @type {CustomEvent} */ (event).detail];
    // It may be open while a friend, or another tab, plays on.
    fill();
    if (result) load().then((ending) => ending?.prepare());
    const isCutShort = result?.resigned || result?.claimed;
    if (result && !mode.guided && (!before || (isCutShort && !before.result))) showEnding();
  });
  byId("sheet").addEventListener("opening", fill);
  byId("next").addEventListener("click", () => session.match.result && !session.match.mode.guided && showEnding());
}
