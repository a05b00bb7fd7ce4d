// What the shared table asks of Canasta.

/** @import {Game} from "../../logic/types.js" */
/** @import {HandResult, Match} from "./types.js" */
import { listed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { SIDES } from "../../logic/opponent.js";
import { pointsHeading } from "../../logic/words.js";
import { DEALS } from "./deals.js";
import { cardsOf, moveOf, wordOf } from "./moves.js";
import { historyOf } from "./words.js";

/** @param {HandResult} result */
const endOf = ({ out }) => (out === "you" ? _("You went out") : out ? _("They went out") : _("Nobody went out"));

/** @type {Game<Match>} */
export const CANASTA = {
  deals: DEALS,
  moveOf,
  history: ({ view }) => historyOf(view),
  scoreOf: ({ view }) => view.scores,

  moveInWords(move) {
    const card = listed(cardsOf(move));
    /** @type {Record<string, string>} */
    const words = {
      draw: _("your draw"),
      take: _("your take from the pile"),
      pass: _("your pass"),
      meld: _("your melds"),
      discard: _("your throw of %(card)s", { card }),
    };
    return words[wordOf(move)] ?? _("the deal");
  },

  handLines: ({ hands }) =>
    hands.map((result, place) => ({
      number: place + 1,
      heading: endOf(result),
      amounts: SIDES.map((side) => result.points[side]),
    })),

  totalLines: ({ view, result }) => [
    {
      heading: pointsHeading(result || view.target === 1 ? null : view.target),
      amounts: SIDES.map((side) => view.scores[side]),
      style: "subtotal",
    },
  ],
};
