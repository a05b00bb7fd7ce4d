// What is said of a hand that somebody goes out of.

/** @import {Both, Game, Match, Side} from "../logic/types.js" */
import { printed } from "../logic/cards.js";
import { _, listed } from "../logic/language.js";
import { figure } from "../logic/numbers.js";
import { opponent, SIDES } from "../logic/opponent.js";
import { pointsHeading } from "../logic/words.js";

/** @typedef {{out: Side | null, points: Both<number>}} Result */

/** @param {string} move */
export const wordOf = (move) => move.split(" ")[0];

/** @param {string[][]} groups */
export const inGroups = (groups) => listed(groups.map((cards) => cards.map(printed).join(" ")));

/** @param {Side} dealer */
export const dealInWords = (dealer) =>
  dealer === "you" ? _("You dealt") : _("%(name)s dealt", { name: opponent.subject });

/** @param {Result} result */
export function endInWords({ out }) {
  if (!out) return _("The stock ran out");
  return out === "you" ? _("You go out!") : _("%(name)s goes out", { name: opponent.subject });
}

/** @param {Result} result */
export const pointsInWords = ({ points }) =>
  _("This hand: you %(yours)s, %(name)s %(theirs)s", {
    yours: figure(points.you),
    theirs: figure(points.opponent),
    name: opponent.label,
  });

/** @type {Pick<Game<Match & {hands: Result[], view: {target: number}}>, "scoreOf" | "handLines" | "totalLines">} */
export const SCORE_SHEET = {
  scoreOf: ({ view }) => view.scores,

  handLines: ({ hands }) =>
    hands.map((/** @type {any} */ { out, points }, place) => ({
      number: place + 1,
      heading: out === "you" ? _("You went out") : out ? _("They went out") : _("Nobody went out"),
      amounts: SIDES.map((side) => points[side]),
    })),

  totalLines: ({ view, result }) => [
    {
      heading: pointsHeading(result || view.target === 1 ? null : view.target),
      amounts: SIDES.map((side) => view.scores[side]),
      style: "subtotal",
    },
  ],
};
