// The endings of a game that is played to a target, where going out has a moment of its own.

/** @import {Endings, Moment} from "../logic/ending.js" */
import { momentOfMatch } from "../logic/ending.js";
import { resultOnShow } from "../logic/intents.js";
import { _ } from "../logic/language.js";
import { paired } from "../logic/numbers.js";
import { pointsInWords } from "./words.js";

/** @param {(result: any) => string} featOf The word for a rare way of going out, or nothing. @param {Record<string, string>} firsts @returns {Endings} */
export const endingsWith = (featOf, firsts) => ({
  centre: "#table",

  moments(match) {
    /** @type {import("./words.js").Result | undefined} */
    const result = resultOnShow(match);
    if (!result) return [];
    const feat = featOf(result);
    /** @type {Moment[]} */
    const goingOut = result.out
      ? [{ kind: feat ? "upset" : "triumph", by: result.out, word: feat || _("Out!"), line: pointsInWords(result) }]
      : [];
    return [...goingOut, ...momentOfMatch(match, paired(match.view.scores))];
  },

  terms: ({ view }) => (view.target === 1 ? [_("A single hand")] : []),
  firsts: () => ({ out: _("Your first hand won by going out"), ...firsts }),
});
