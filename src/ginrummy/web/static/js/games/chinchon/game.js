// What the shared table asks of Chinchón.

/** @import {Game} from "../../logic/types.js" */
/** @import {HandResult, Match} from "./types.js" */
import { _, pgettext } from "../../logic/language.js";
import { signed } from "../../logic/numbers.js";
import { SIDES } from "../../logic/opponent.js";
import { moveOf } from "../../rummy/moves.js";
import { withTheDeal } from "../../rummy/turns.js";
import { DEALS } from "./deals.js";
import { keyed } from "./jokers.js";
import { sentInWords, turns } from "./words.js";

/** @param {HandResult} result */
function headingOf({ outcome, closer }) {
  if (outcome === "close") return closer === "you" ? _("You closed") : _("They closed");
  return outcome === "void"
    ? _("Void")
    : outcome === "chinchon"
      ? pgettext("a run of seven", "Chinchón")
      : _("All seven");
}

/** @type {Game<Match>} */
export const CHINCHON = {
  isLowGood: true,
  deals: DEALS,
  keyed,
  moveInWords: sentInWords,
  moveOf,
  history: ({ view }) => withTheDeal(view, turns(view.events)),
  scoreOf: ({ view }) => view.scores,

  handLines: ({ hands }) =>
    hands.map((result, place) => ({
      number: place + 1,
      heading: headingOf(result),
      amounts: SIDES.map((side) =>
        result.outcome === "chinchon" ? (side === result.closer ? "★" : "") : signed(result.points[side]),
      ),
    })),

  totalLines: ({ view: { scores, limit } }) => [
    { heading: _("Points"), note: _("low wins"), amounts: SIDES.map((side) => scores[side]), style: "subtotal" },
    {
      heading: _("Left to the limit of %(limit)s", { limit }),
      amounts: SIDES.map((side) => (scores[side] > limit ? pgettext("the limit", "Over") : limit - scores[side])),
    },
  ],
};
