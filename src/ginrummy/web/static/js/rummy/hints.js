// What a hint does at this table, whatever the game.

/** @import {Hints} from "../coach/hint-panel.js" */
import { byId } from "../ui/dom.js";
import { select } from "./actions.js";
import { keyOf, parseMove } from "./moves.js";

/** @param {string} ender @returns {Pick<Hints, "keysOf" | "choose" | "isAlwaysShown" | "advise">} */
export const hinting = (ender) => ({
  keysOf: ({ match: { view } }, move) => [keyOf(parseMove(move), view.pile, view.cards) ?? []].flat(),
  isAlwaysShown: ({ move }) => parseMove(move).action === ender,

  choose(session, text) {
    const move = parseMove(text);
    select(session, (move.card && keyOf(move, [], session.match.view.cards)) || null);
  },

  // Gold marks the usual next step, which is to end the hand, unless the hint is to play on.
  advise(best) {
    const advised = best && parseMove(best).action === "discard" ? "throw" : ender;
    for (const id of ["throw", ender]) byId(id).className = `button ${id === advised ? "primary" : "solid"}`;
  },
});
