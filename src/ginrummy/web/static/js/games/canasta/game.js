// What the shared table asks of Canasta.

import { listed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
/** @import {Game} from "../../logic/types.js" */
/** @import {Match} from "./types.js" */
import { SCORE_SHEET, wordOf } from "../../melding/words.js";
import { DEALS } from "./deals.js";
import { cardsOf, moveOf } from "./moves.js";
import { historyOf } from "./words.js";

/** @type {Game<Match>} */
export const CANASTA = {
  ...SCORE_SHEET,
  deals: DEALS,
  moveOf,
  history: ({ view }) => historyOf(view),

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
};
