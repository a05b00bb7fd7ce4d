// What every game's table says of a match.

/** @import {Line, Match, Side} from "./types.js" */
import { opponent } from "./opponent.js";

/** @param {Side} side */
export const nameOf = (side) => (side === "you" ? "You" : opponent.label);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} chance */
export const percent = (chance) => `${(chance * 100).toFixed(1)}%`;

/** @param {Match} match */
export function costOfGivingUp({ mode, challenge_id, ranked, sealed_until }) {
  if (mode.between_people) return `${opponent.subject} wins it.`;
  if (challenge_id) return "The challenge will show that you gave up, and there is no second try.";
  if (!mode.in_statistics) return "It does not count in your statistics.";
  if (!mode.on_leaderboard || !sealed_until) return "It counts as a loss.";
  return `It ${ranked ? "ranks last on the leaderboard" : "counts as a loss"}, it ends any streak, and there is no second try.`;
}

/** What the Daily and a challenge rank by, unless the match was given up. @param {Match} match @param {number} columns @returns {Line[]} */
export function marginLines({ mode, result }, columns = 2) {
  if (!result || result.resigned || !mode.ranked_by_margin) return [];
  const margin = result.totals.you - result.totals.opponent;
  const signed = `${margin < 0 ? "−" : margin ? "+" : ""}${Math.abs(margin)}`;
  return [{ heading: "Margin", amounts: [signed, ...Array(columns - 1).fill("")] }];
}

/** @param {Match} match */
export function resultTitle(match) {
  const { result } = match;
  if (!result) return "Score sheet";
  if (match.friend?.called_off) return "Called off";
  const { subject, object } = opponent;
  const hasWon = result.winner === "you";
  if (result.resigned) return `${hasWon ? subject : "You"} gave up`;
  if (result.claimed) return hasWon ? "You win on time" : `${subject} wins on time`;
  return hasWon ? `You beat ${object}!` : `${subject} wins`;
}

/** @param {number} target */
export const targetInWords = (target) => (target === 1 ? "Single hand" : `To ${target}`);
