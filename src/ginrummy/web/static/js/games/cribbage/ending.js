// Which of Cribbage's endings get a moment of their own, and what is said of a skunk and of a first.

import { momentOfMatch } from "../../logic/ending.js";
import { resultOnShow } from "../../logic/intents.js";
import { _ } from "../../logic/language.js";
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
      word: by === "you" ? _("%(points)s!", { points: worth }) : `${worth}`,
      line: worth === BEST_HAND ? _("The best hand there is") : rowName(what === "crib" ? "crib" : by, by),
      rising: cards,
    }));

/** @type {Endings} */
export const ENDINGS = {
  centre: "#table",

  moments(/** @type {Match} */ match) {
    const [result, { you, opponent: theirs }] = [resultOnShow(match), match.view.scores];
    const score = `${you}–${theirs}`;
    const lines = [score, _("%(score)s, a skunk", { score }), _("%(score)s, a double skunk", { score })];
    return result ? [...greatHands(result), ...momentOfMatch(match, lines[match.result?.skunk ?? 0])] : [];
  },

  terms: (/** @type {Match} */ { result }) => [[], [_("A skunk")], [_("A double skunk")]][result?.skunk ?? 0],

  firsts: () => ({
    twenty: _("Your first deal won with a hand of 20 or more"),
    "twenty-nine": _("Your first 29"),
    skunk: _("Your first skunk"),
    "double-skunk": _("Your first double skunk"),
  }),
};
