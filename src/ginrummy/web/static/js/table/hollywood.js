// What Hollywood adds to the table: how each game stands, and where the hand on show was entered.

/** @import {Session} from "./session.js" */
/** @import {Match} from "../logic/types.js" */
import { entryInWords, gamesInWords, standing } from "../logic/hollywood.js";
import { gameOnShow, resultOnShow } from "../logic/showdown.js";
import { all, announce, byId, part, write } from "../ui/dom.js";

/** @param {Match} match */
function showGames(match) {
  const nodes = all("#games > *");
  for (const [place, game] of (match.games ?? []).entries()) {
    part(nodes[place], "span").textContent = standing(game);
    nodes[place].dataset.winner = game.result?.winner ?? "";
    nodes[place].setAttribute("aria-current", String(game === gameOnShow(match)));
  }
  write(byId("entered"), resultOnShow(match) ? entryInWords(match) : "");
}

/** Over each game, how it ended. @param {Match} match */
function showOnSheet({ games = [], view }) {
  const notes = all("#sheet thead small");
  for (const [place, game] of games.entries()) {
    notes[place].textContent = game.result ? standing(game) : `to ${view.target}`;
    notes[place].dataset.winner = game.result?.winner ?? "";
  }
}

/** @param {Session} session */
export function connectHollywood(session) {
  let told = session.match.hands.length;
  session.addEventListener("arrived", () => {
    const { match } = session;
    showGames(match);
    showOnSheet(match);
    if (match.hands.length > told) announce(`${entryInWords(match)} ${gamesInWords(match)}`.trim());
    told = match.hands.length;
  });
  byId("sheet").addEventListener("opening", () => {
    showOnSheet(session.match);
    // The sheet is long, and its latest hands matter most. It has no height until it is shown.
    requestAnimationFrame(() => byId("sheet-scroll").scrollTo(0, byId("sheet-scroll").scrollHeight));
  });
  showGames(session.match);
}
