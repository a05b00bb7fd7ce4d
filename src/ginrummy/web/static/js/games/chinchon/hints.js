// Chinchón's part in a hint.

/** @import {Hints} from "../../coach/hint-panel.js" */
/** @import {RatedMove, Session} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { _, pgettext } from "../../logic/language.js";
import { hinting } from "../../rummy/hints.js";
import { parseMove } from "../../rummy/moves.js";
import { moveInWords, namedIn } from "./words.js";

/** @param {Session} session @param {string} move */
const question = ({ match }, move) => moveInWords(parseMove(move), match.view.pile);

/** @param {Session} session @param {string} text */
function label(session, text) {
  const { action, card } = parseMove(text);
  if (action === "close" && card) return pgettext("end a hand", "Close %(card)s", { card: printed(card) });
  return action === "draw" ? pgettext("button", "Draw") : question(session, text);
}

/** @type {Hints} */
export const HINTS = {
  ...hinting("close"),
  question,
  label,
  named: namedIn,
  prize: () => "match",
  footnote: (_session, /** @type {RatedMove[]} */ [best]) => [
    _("Each move shows your chance of winning the match."),
    " ",
    best.facts.some(({ kind }) => kind === "leaves") ? _("A live card is one that may be in the stock.") : "",
  ],
};
