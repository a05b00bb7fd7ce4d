// What Hollywood adds to the table: how each game stands, and where a hand was entered, which the server decides.

import { resultOnShow } from "../../logic/intents.js";
/** @import {HollywoodGame, Match} from "./types.js" */
/** @import {Session} from "./session.js" */
import { opponent } from "../../logic/opponent.js";
import { all, announce, byId, part, write } from "../../ui/dom.js";
import { gameOnShow } from "./showdown.js";

/** @param {number[]} numbers In order, with no gap. */
const named = (numbers) =>
  numbers.length === 3 ? "all three games" : `game${numbers.length > 1 ? "s" : ""} ${numbers.join(" and ")}`;

/** @param {HollywoodGame} game */
export const standing = ({ scores, result }) =>
  result ? (result.winner === "you" ? "won" : "lost") : `${scores.you}–${scores.opponent}`;

/** Which games the latest hand won, or else where it was entered. @param {Match} match */
export function entryInWords({ games = [], hands, view }) {
  const entered = games.flatMap((game, place) => (game.hands.includes(hands.length) ? [place + 1] : []));
  const winner = hands.at(-1)?.winner;
  if (!winner) return "";
  // By its score, since giving up settles a game too.
  const closed = entered.filter((number) => games[number - 1].scores[winner] >= view.target);
  if (!closed.length) return `Counts in ${named(entered)}.`;
  return `${winner === "you" ? "You win" : `${opponent.subject} wins`} ${named(closed)}.`;
}

/** For a screen reader. @param {Match} match */
export const gamesInWords = ({ games = [] }) =>
  games
    .map((game, place) => {
      const { you, opponent: theirs } = game.scores;
      return `Game ${place + 1}: ${game.result ? standing(game) : `${you} to you, ${theirs} to ${opponent.object}`}.`;
    })
    .join(" ");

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
