// Gin Rummy's part in a hint.

import { printed } from "../../logic/cards.js";
import { _, pgettext } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
import { hinting } from "../../rummy/hints.js";
/** @import {Session} from "./types.js" */
/** @import {RatedMove} from "./types.js" */
/** @import {Hints} from "../../coach/hint-panel.js" */
import { parseMove } from "../../rummy/moves.js";
import { recall, remember } from "../../ui/storage.js";
import { knockLabel, moveInWords } from "./words.js";

const FACTS_WITH_JARGON = ["outs", "dead"];

/** @param {Session} session @param {string} text */
function question({ match, choices }, text) {
  const move = parseMove(text);
  return moveInWords(move, match.view.pile, choices.isGin(move));
}

/** @param {Session} session @param {string} text */
function label(session, text) {
  const move = parseMove(text);
  if (move.action === "draw") return pgettext("button", "Draw");
  if (move.action !== "knock" || !move.card) return question(session, text);
  return session.choices.isGin(move)
    ? _("Go gin %(card)s", { card: printed(move.card) })
    : knockLabel(false, move.card);
}

/** Once in each browser. @param {RatedMove} best */
function glossary({ facts }) {
  if (recall("knowsLive", false) || !facts.some(({ kind }) => FACTS_WITH_JARGON.includes(kind))) return "";
  remember("knowsLive", true);
  return _("A live card is one you have not seen; a dead one is in the pile, or %(name)s took it.", {
    name: opponent.object,
  });
}

/** @type {Hints} */
export const HINTS = {
  question,
  label,
  ...hinting("knock"),
  prize: ({ match }) => (match.games ? "game" : "match"),
  footnote: ({ match }, [best]) => [
    match.games
      ? _("Each move shows your chance of winning the game being played for.")
      : _("Each move shows your chance of winning the match."),
    " ",
    glossary(best),
  ],
};
