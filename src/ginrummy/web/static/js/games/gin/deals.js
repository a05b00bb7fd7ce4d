// How Gin Rummy deals, for the browser's check.

import { PACK } from "../../logic/cards.js";
/** @import {Match} from "./types.js" */
/** @import {Side} from "../../logic/types.js" */
/** @import {Deals} from "../../logic/fairness.js" */
import { inTurn } from "../../logic/fairness.js";
import { otherThan } from "../../logic/opponent.js";
import { dealing } from "../../rummy/deals.js";

/** @param {number} handNumber @param {Match} match @returns {Side} */
export function dealerOf(handNumber, match) {
  const rule = match.view.rules.next_dealer;
  if (!rule) return inTurn(handNumber, match);
  const winner = match.hands.slice(0, handNumber - 1).findLast((hand) => hand.winner)?.winner;
  return !winner ? match.first_dealer : rule === "winner" ? winner : otherThan(winner);
}

/** @type {Deals<Match>} */
export const DEALS = { pack: () => PACK, ...dealing(10, dealerOf) };
