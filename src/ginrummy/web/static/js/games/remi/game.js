// What the shared table asks of Remi.

/** @import {Game} from "../../logic/types.js" */
/** @import {Match} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { SCORE_SHEET } from "../../melding/words.js";
import { DEALS } from "./deals.js";
import { meaningOf, moveOf } from "./moves.js";
import { historyOf } from "./words.js";

/** @type {Game<Match>} */
export const REMI = {
  ...SCORE_SHEET,
  deals: DEALS,
  moveOf,
  history: ({ view }) => historyOf(view),

  moveInWords(text) {
    const { move, card: tile = "" } = meaningOf(text);
    const card = printed(tile);
    /** @type {Record<string, string>} */
    const words = {
      draw: _("your draw"),
      take: _("your take from the row"),
      lay: _("your melds"),
      add: _("adding %(card)s", { card }),
      swap: _("your swap of a joker"),
      discard: _("your throw of %(card)s", { card }),
    };
    return words[move] ?? _("the deal");
  },
};
