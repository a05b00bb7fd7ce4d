// Which of Chinchón's endings get a moment of their own, and what is said of a first.

/** @import {Endings, Moment} from "../../logic/ending.js" */
/** @import {HandResult, Match} from "./types.js" */
import { momentOfMatch } from "../../logic/ending.js";
import { resultOnShow } from "../../logic/intents.js";
import { _, pgettext } from "../../logic/language.js";
import { paired } from "../../logic/numbers.js";
import { opponent } from "../../logic/opponent.js";

/** @param {HandResult} result @returns {Moment[]} */
function momentOfHand({ outcome, closer: by, cards, points }) {
  if (!by || outcome === "close") return [];
  const [isYours, places] = [by === "you", { name: opponent.object, points: -points[by] }];
  const [word, line] =
    outcome === "chinchon"
      ? [isYours ? _("Chinchón!") : pgettext("a run of seven", "Chinchón"), _("Seven in a row, in one suit")]
      : isYours
        ? [_("All seven!"), _("%(points)s off your score", places)]
        : [_("All seven"), _("%(points)s off %(name)s’s score", places)];
  return [{ kind: "triumph", by, word, line, rising: cards[by] }];
}

/** @type {Endings} */
export const ENDINGS = {
  centre: "#verdict",

  moments(/** @type {Match} */ match) {
    const [result, line] = [resultOnShow(match), match.result?.chinchon ? _("By chinchón") : paired(match.view.scores)];
    return result ? [...momentOfHand(result), ...momentOfMatch(match, line)] : [];
  },

  // The winner may have either score, so the sheet says why.
  terms(/** @type {Match} */ { result, view: { scores, limit } }) {
    if (result?.chinchon) return [_("By chinchón")];
    if (scores.you > limit) return [_("You went over %(limit)s", { limit })];
    return scores.opponent > limit ? [_("%(name)s went over %(limit)s", { name: opponent.subject, limit })] : [];
  },

  firsts: () => ({
    chinchon: _("Your first chinchón"),
    "all-melded": _("Your first close with all seven melded"),
    close: _("Your first hand won"),
  }),
};
