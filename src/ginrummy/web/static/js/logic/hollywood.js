// How Hollywood's three games stand, in words. The server decides where a hand is entered.

/** @import {Game, Match} from "./types.js" */
import { opponent } from "./opponent.js";

/** @param {number[]} numbers In order, with no gap. */
const named = (numbers) =>
  numbers.length === 3 ? "all three games" : `game${numbers.length > 1 ? "s" : ""} ${numbers.join(" and ")}`;

/** @param {Game} game */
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
