// Which endings get a moment of their own, and what it says.

/** @import {HandResult, Match, Side} from "./types.js" */
import { opponent, otherThan } from "./opponent.js";
import { scoreOf } from "./sheet.js";
import { resultOnShow } from "./showdown.js";
import { counted } from "./words.js";

/** @typedef {{kind: "gin" | "undercut" | "win", by: Side, word: string, line: string}} Moment */

/** @param {HandResult} result @returns {Moment[]} */
function momentOfHand({ outcome, winner: by, points, deadwood }) {
  if (!by || outcome === "knock") return [];
  const isYours = by === "you";
  const word = `${{ undercut: "Undercut", gin: "Gin", "big-gin": "Big Gin", void: "" }[outcome]}${isYours ? "!" : ""}`;
  const scoring = `${counted(points, "point")} to ${isYours ? "you" : opponent.object}`;
  if (outcome !== "undercut") return [{ kind: "gin", by, word, line: scoring }];
  const line = `${deadwood[by]} deadwood against ${isYours ? opponent.possessive : "your"} ${deadwood[otherThan(by)]}`;
  return [{ kind: "undercut", by, word, line }];
}

/** A match that was given up or claimed has none. @param {Match} match @returns {Moment[]} */
function momentOfMatch(match) {
  const { result, games } = match;
  if (!result || result.resigned || result.claimed) return [];
  const { you, opponent: theirs } = scoreOf(match);
  const word = result.winner === "you" ? "You win!" : `${opponent.subject} wins`;
  return [{ kind: "win", by: result.winner, word, line: `${you}–${theirs}${games ? " in games" : ""}` }];
}

/** For the showdown on the table, in order. @param {Match} match */
export function momentsOf(match) {
  const result = resultOnShow(match);
  return result ? [...momentOfHand(result), ...momentOfMatch(match)] : [];
}
