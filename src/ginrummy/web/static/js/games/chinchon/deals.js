// How Chinchón deals, for the browser's check.

/** @import {Deals} from "../../logic/fairness.js" */
/** @import {Match} from "./types.js" */
import { inTurn } from "../../logic/fairness.js";
import { dealing } from "../../rummy/deals.js";
import { DEALT, JOKER, SPANISH, suitsOf } from "./pack.js";

/** @type {Deals<Match>} */
export const DEALS = {
  faces: SPANISH,
  pack: ({ view: { rules } }) => [...suitsOf(rules).flat(), ...(rules.wild === "jokers" ? [JOKER, JOKER] : [])],
  ...dealing(DEALT, inTurn),
};
