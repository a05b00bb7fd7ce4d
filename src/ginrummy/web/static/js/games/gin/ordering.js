// How a hand of Gin Rummy is ordered.

import { RANKS, rankOf } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
/** @import {Ordering} from "../../rummy/ordering.js" */
import { orderingOf } from "../../rummy/ordering.js";

export const FULL_HAND = 11;
const COLOURS_IN_TURN = "SHCD";

export const CHART = [...COLOURS_IN_TURN].map((suit) => [...RANKS].map((rank) => rank + suit));

/** @type {Ordering} */
export const ORDERING = orderingOf({
  dealt: FULL_HAND - 1,
  rankOf,
  suitOf: (card) => COLOURS_IN_TURN.indexOf(card[1]),
  laidOut: (meld, added) => ({ cards: [...meld, ...added].sort(byRank), isSet: meld[0][0] === meld[1][0] }),
  looseName: (points) => (points ? _("Deadwood %(points)s", { points }) : _("Deadwood")),
});

export const { arrange, byMelds, byRank } = ORDERING;
