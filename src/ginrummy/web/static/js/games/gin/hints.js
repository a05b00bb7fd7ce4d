// Gin Rummy's part in a hint.

import { opponent } from "../../logic/opponent.js";
import { byId } from "../../ui/dom.js";
import { recall, remember } from "../../ui/storage.js";
import { select } from "./actions.js";
/** @import {Session} from "./session.js" */
/** @import {Rated} from "../../logic/types.js" */
/** @import {Hints} from "../../coach/hint-panel.js" */
import { keyOf, parseMove } from "./moves.js";
import { moveInWords } from "./words.js";

const JARGON = /\b(live|dead)\b/;

/** @param {Session} session @param {string} text */
function question({ match, choices }, text) {
  const move = parseMove(text);
  return moveInWords(move, match.view.pile, choices.isGin(move));
}

/** Once in each browser. @param {Rated} best */
function glossary({ reason }) {
  if (recall("knowsLive", false) || !JARGON.test(reason)) return "";
  remember("knowsLive", true);
  return ` A live card is one you have not seen; a dead one is in the pile, or ${opponent.object} took it.`;
}

/** @type {Hints} */
export const HINTS = {
  question,
  label: (session, move) => (move === "draw" ? "Draw" : question(session, move).replace(" with", "")),
  keysOf: ({ match }, move) => [keyOf(parseMove(move), match.view.pile) ?? []].flat(),
  choose: (session, move) => select(session, parseMove(move).card ?? null),
  prize: ({ match }) => (match.games ? "game" : "match"),
  footnote: ({ match }, [best]) => [
    match.games
      ? "Each move shows your chance of winning the game being played for."
      : "Each move shows your chance of winning the match.",
    glossary(best),
  ],
  isAlwaysShown: ({ move }) => parseMove(move).action === "knock",

  // Gold marks the usual next step, which is to knock, unless the hint is to play on.
  advise(best) {
    const advised = best && parseMove(best).action === "discard" ? "throw" : "knock";
    for (const id of ["throw", "knock"]) byId(id).className = `button ${id === advised ? "primary" : "solid"}`;
  },
};
