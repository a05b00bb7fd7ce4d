// Which of Canasta's endings get a moment of their own, and what is said of a first.

/** @import {Endings, Moment} from "../../logic/ending.js" */
/** @import {HandResult, Match} from "./types.js" */
import { momentOfMatch } from "../../logic/ending.js";
import { resultOnShow } from "../../logic/intents.js";
import { _ } from "../../logic/language.js";
import { figure, paired } from "../../logic/numbers.js";
import { opponent } from "../../logic/opponent.js";

/** @param {HandResult} result @returns {Moment[]} */
function goingOut({ out, concealed, points }) {
  if (!out) return [];
  const word = concealed ? _("Concealed!") : _("Out!");
  const line = _("This hand: you %(yours)s, %(name)s %(theirs)s", {
    yours: figure(points.you),
    theirs: figure(points.opponent),
    name: opponent.label,
  });
  return [{ kind: concealed ? "upset" : "triumph", by: out, word, line }];
}

/** @type {Endings} */
export const ENDINGS = {
  centre: "#table",

  moments(/** @type {Match} */ match) {
    const result = resultOnShow(match);
    return result ? [...goingOut(result), ...momentOfMatch(match, paired(match.view.scores))] : [];
  },

  terms: (/** @type {Match} */ { view }) => (view.target === 1 ? [_("A single hand")] : []),

  firsts: () => ({
    out: _("Your first hand won by going out"),
    concealed: _("Your first hand won concealed"),
  }),
};
