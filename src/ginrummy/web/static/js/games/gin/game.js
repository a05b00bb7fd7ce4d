// What the shared table asks of Gin Rummy.

import { DEALS } from "./deals.js";
import { moveOf } from "./moves.js";
import { handLines, scoreOf, totalLines } from "./sheet.js";
/** @import {Game} from "../../logic/types.js" */
/** @import {Match} from "./types.js" */
import { historyOf, sentInWords } from "./words.js";

/** @type {Game<Match>} */
export const GIN = {
  moveInWords: sentInWords,
  moveOf,
  history: historyOf,
  handLines,
  totalLines,
  scoreOf,
  deals: DEALS,
};
