// Gin Rummy on the board.

/** @import {HandResult} from "./types.js" */
import { layoutOf } from "../../rummy/board.js";
import { showdownsOf } from "../../rummy/showdown.js";
import { ORDERING } from "./ordering.js";
import { footnote, headline, stockWarning, sum } from "./words.js";

export const { showdownScene, longerHand } = showdownsOf(
  ORDERING,
  (/** @type {HandResult} */ { knocker, deadwood }) => [knocker, deadwood],
);

export const LAYOUT = layoutOf({ headline, sum, footnote, longerHand, stockWarning });
