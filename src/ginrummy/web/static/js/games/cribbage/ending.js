// Which of Cribbage's endings get a moment of their own, and what is said of a skunk and of a first.

import { momentOfMatch } from "../../logic/ending.js";
import { resultOnShow } from "../../logic/intents.js";
/** @import {HandResult, Match} from "./types.js" */
/** @import {Endings, Moment} from "../../logic/ending.js" */
import { rowName } from "./words.js";

const GREAT_HAND = 20;
const BEST_HAND = 29;

/** @param {HandResult} result @returns {Moment[]} */
const greatHands = ({ scored }) =>
  scored
    .filter((peg) => (peg.for === "hand" || peg.for === "crib") && peg.worth >= GREAT_HAND)
    .map(({ by, for: what, worth, cards }) => ({
      kind: "triumph",
      by,
      word: by === "you" ? `${worth}!` : `${worth}`,
      line: worth === BEST_HAND ? "The best hand there is" : rowName(what === "crib" ? "crib" : by, by),
      rising: cards,
    }));

/** @type {Endings} */
export const ENDINGS = {
  centre: "#table",

  moments(/** @type {Match} */ match) {
    const [result, { you, opponent: theirs }] = [resultOnShow(match), match.view.scores];
    const lines = [`${you}–${theirs}`, `${you}–${theirs}, a skunk`, `${you}–${theirs}, a double skunk`];
    return result ? [...greatHands(result), ...momentOfMatch(match, lines[match.result?.skunk ?? 0])] : [];
  },

  terms: (/** @type {Match} */ { result }) => [[], ["A skunk"], ["A double skunk"]][result?.skunk ?? 0],

  firsts: () => ({
    twenty: "Your first deal won with a hand of 20 or more",
    "twenty-nine": "Your first 29",
    skunk: "Your first skunk",
    "double-skunk": "Your first double skunk",
  }),
};
