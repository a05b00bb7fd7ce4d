// What Hollywood adds to the table: how each game stands, and where a hand was entered, which the server decides.

import { resultOnShow } from "../../logic/intents.js";
import { _ } from "../../logic/language.js";
/** @import {HollywoodGame, Match} from "./types.js" */
/** @import {Side} from "../../logic/types.js" */
/** @import {Session} from "./types.js" */
import { opponent } from "../../logic/opponent.js";
import { all, announce, byId, part, write } from "../../ui/dom.js";
import { gameOnShow } from "./sheet.js";

/** @param {number[]} games In order, with no gap. */
function countsIn([first, second, third]) {
  if (third) return _("Counts in all three games.");
  return second
    ? _("Counts in games %(first)s and %(second)s.", { first, second })
    : _("Counts in game %(first)s.", { first });
}

/** @param {Side} winner @param {number[]} games */
function wins(winner, [first, second, third]) {
  const [isYours, places] = [winner === "you", { name: opponent.subject, first, second }];
  if (third) return isYours ? _("You win all three games.") : _("%(name)s wins all three games.", places);
  if (!second) return isYours ? _("You win game %(first)s.", places) : _("%(name)s wins game %(first)s.", places);
  return isYours
    ? _("You win games %(first)s and %(second)s.", places)
    : _("%(name)s wins games %(first)s and %(second)s.", places);
}

/** @param {HollywoodGame} game */
export const standing = ({ scores, result }) =>
  result ? (result.winner === "you" ? _("won") : _("lost")) : `${scores.you}–${scores.opponent}`;

/** Which games the latest hand won, or else where it was entered. @param {Match} match */
export function entryInWords({ games = [], hands, view }) {
  const entered = games.flatMap((game, place) => (game.hands.includes(hands.length) ? [place + 1] : []));
  const winner = hands.at(-1)?.winner;
  if (!winner) return "";
  // By its score, since giving up settles a game too.
  const closed = entered.filter((number) => games[number - 1].scores[winner] >= view.target);
  return closed.length ? wins(winner, closed) : countsIn(entered);
}

/** For a screen reader. @param {Match} match */
export const gamesInWords = ({ games = [] }) =>
  games
    .map((game, place) => {
      const [number, { you: yours, opponent: theirs }] = [place + 1, game.scores];
      return game.result
        ? _("Game %(number)s: %(result)s.", { number, result: standing(game) })
        : _("Game %(number)s: %(yours)s to you, %(theirs)s to %(name)s.", {
            number,
            yours,
            theirs,
            name: opponent.object,
          });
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
    notes[place].textContent = game.result ? standing(game) : _("to %(target)s", { target: view.target });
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
