// Which of Gin Rummy's endings get a moment of their own, and what is said of a first.

import { momentOfMatch } from "../../logic/ending.js";
import { resultOnShow } from "../../logic/intents.js";
import { _, ngettext } from "../../logic/language.js";
/** @import {HandResult, Match} from "./types.js" */
/** @import {Side} from "../../logic/types.js" */
/** @import {Endings, Moment} from "../../logic/ending.js" */
import { opponent, otherThan } from "../../logic/opponent.js";
import { scoreOf } from "./sheet.js";

/** @param {HandResult} result @param {Side} side */
const deadwoodOf = ({ cards, melds, layoffs }, side) =>
  cards[side].filter((card) => ![...melds[side].flat(), ...layoffs].includes(card));

/** @param {HandResult} result @returns {Moment[]} */
function momentOfHand(result) {
  const { outcome, winner: by, points, deadwood } = result;
  if (!by || outcome === "knock") return [];
  const [isYours, name] = [by === "you", opponent.object];
  const words = isYours
    ? { undercut: _("Undercut!"), gin: _("Gin!"), "big-gin": _("Big Gin!"), void: "" }
    : { undercut: _("Undercut"), gin: _("Gin"), "big-gin": _("Big Gin"), void: "" };
  const word = words[outcome];
  const scoring = isYours
    ? ngettext("%(num)s point to you", "%(num)s points to you", points)
    : ngettext("%(num)s point to %(name)s", "%(num)s points to %(name)s", points, { name });
  if (outcome !== "undercut") return [{ kind: "triumph", by, word, line: scoring, rising: result.cards[by] }];
  const both = { yours: deadwood.you, theirs: deadwood.opponent };
  const line = isYours
    ? _("%(yours)s deadwood against their %(theirs)s", both)
    : _("%(theirs)s deadwood against your %(yours)s", both);
  return [
    { kind: "upset", by, word, line, rising: deadwoodOf(result, by), flinching: deadwoodOf(result, otherThan(by)) },
  ];
}

/** @type {Endings} */
export const ENDINGS = {
  centre: "#verdict",

  moments(/** @type {Match} */ match) {
    const [result, { you, opponent: theirs }] = [resultOnShow(match), scoreOf(match)];
    const score = `${you}–${theirs}`;
    const line = match.games ? _("%(score)s in games", { score }) : score;
    return result?.winner ? [...momentOfHand(result), ...momentOfMatch(match, line)] : [];
  },

  firsts(/** @type {Match} */ { hands }) {
    // After a lost match, whose gin it was would otherwise be in doubt.
    const inHand = (/** @type {string} */ honour, /** @type {string[]} */ ...outcomes) => {
      const number = hands.findIndex(({ winner, outcome }) => winner === "you" && outcomes.includes(outcome)) + 1;
      return number && hands.length > 1 ? _("%(honour)s, in hand %(number)s", { honour, number }) : honour;
    };
    return {
      "big-gin": inHand(_("Your first Big Gin"), "big-gin"),
      gin: inHand(_("Your first gin"), "gin", "big-gin"),
      undercut: inHand(_("Your first undercut"), "undercut"),
    };
  },
};
