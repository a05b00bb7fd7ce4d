// What the shared table asks of Gin Rummy.

import { resultOnShow } from "../../logic/intents.js";
import { moveOf } from "../../rummy/moves.js";
import { withTheDeal } from "../../rummy/turns.js";
import { DEALS } from "./deals.js";
import { handLines, scoreOf, totalLines } from "./sheet.js";
/** @import {Game} from "../../logic/types.js" */
/** @import {Match} from "./types.js" */
import { sentInWords, turns } from "./words.js";

/** @type {Game<Match>} */
export const GIN = {
  moveInWords: sentInWords,
  moveOf,
  history: (match) => withTheDeal(match.view, turns(match.view.events, resultOnShow(match))),
  handLines,
  totalLines,
  scoreOf,
  deals: DEALS,
};
