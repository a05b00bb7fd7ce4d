// Which of Gin Rummy's endings get a moment of their own, and what is said of a first.

import { momentOfMatch } from "../../logic/ending.js";
import { resultOnShow } from "../../logic/intents.js";
/** @import {HandResult, Match} from "./types.js" */
/** @import {Side} from "../../logic/types.js" */
/** @import {Endings, Moment} from "../../logic/ending.js" */
import { opponent, otherThan } from "../../logic/opponent.js";
import { counted } from "../../logic/words.js";
import { scoreOf } from "./sheet.js";

/** @param {HandResult} result @param {Side} side */
const deadwoodOf = ({ cards, melds, layoffs }, side) =>
  cards[side].filter((card) => ![...melds[side].flat(), ...layoffs].includes(card));

/** @param {HandResult} result @returns {Moment[]} */
function momentOfHand(result) {
  const { outcome, winner: by, points, deadwood } = result;
  if (!by || outcome === "knock") return [];
  const isYours = by === "you";
  const word = `${{ undercut: "Undercut", gin: "Gin", "big-gin": "Big Gin", void: "" }[outcome]}${isYours ? "!" : ""}`;
  const scoring = `${counted(points, "point")} to ${isYours ? "you" : opponent.object}`;
  if (outcome !== "undercut") return [{ kind: "triumph", by, word, line: scoring, rising: result.cards[by] }];
  const line = `${deadwood[by]} deadwood against ${isYours ? opponent.possessive : "your"} ${deadwood[otherThan(by)]}`;
  return [
    { kind: "upset", by, word, line, rising: deadwoodOf(result, by), flinching: deadwoodOf(result, otherThan(by)) },
  ];
}

/** @type {Endings} */
export const ENDINGS = {
  centre: "#verdict",

  moments(/** @type {Match} */ match) {
    const [result, { you, opponent: theirs }] = [resultOnShow(match), scoreOf(match)];
    const score = match.games ? `${you}–${theirs} in games` : `${you}–${theirs}`;
    return result?.winner ? [...momentOfHand(result), ...momentOfMatch(match, score)] : [];
  },

  firsts(/** @type {Match} */ { hands }) {
    // After a lost match, whose gin it was would otherwise be in doubt.
    const inHand = (/** @type {string[]} */ ...outcomes) => {
      const place = hands.findIndex(({ winner, outcome }) => winner === "you" && outcomes.includes(outcome));
      return place < 0 || hands.length === 1 ? "" : `, in hand ${place + 1}`;
    };
    return {
      "big-gin": `Your first Big Gin${inHand("big-gin")}`,
      gin: `Your first gin${inHand("gin", "big-gin")}`,
      undercut: `Your first undercut${inHand("undercut")}`,
    };
  },
};
