// What the shared table asks of Cribbage.

import { listed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { SIDES } from "../../logic/opponent.js";
/** @import {Game} from "../../logic/types.js" */
/** @import {Match} from "./types.js" */
import { pointsHeading } from "../../logic/words.js";
import { DEALS } from "./deals.js";
import { inOrder } from "./steps.js";
import { cardsOf, historyOf } from "./words.js";

/** @type {Game<Match>} */
export const CRIBBAGE = {
  deals: DEALS,
  history: historyOf,
  scoreOf: ({ view }) => view.scores,

  moveInWords(move) {
    const [[word, points], cards] = [move.split(" "), listed(cardsOf(move))];
    if (word === "crib") return _("your throw of %(cards)s", { cards });
    if (word === "play") return _("your play of %(card)s", { card: cards });
    return word === "claim" ? _("your claim of %(points)s", { points }) : _("the deal");
  },

  moveOf({ move, card, cards = [], claimed }) {
    if (move === "crib") return `crib ${inOrder(cards).join(" ")}`;
    return move === "play" ? `play ${card}` : move === "claim" ? `claim ${claimed}` : "";
  },

  handLines({ hands, view, result }) {
    const lines = hands.map(({ dealer, points }, place) => ({
      number: place + 1,
      heading: dealer === "you" ? _("Your crib") : _("Their crib"),
      amounts: SIDES.map((side) => points[side]),
    }));
    if (result || view.hand_number === hands.length) return lines;
    const amounts = SIDES.map((side) => hands.reduce((left, { points }) => left - points[side], view.scores[side]));
    return [...lines, { number: view.hand_number, heading: _("So far"), amounts }];
  },

  totalLines: ({ view, result }) => [
    {
      heading: pointsHeading(result ? null : view.target),
      amounts: SIDES.map((side) => view.scores[side]),
      style: "subtotal",
    },
  ],
};
