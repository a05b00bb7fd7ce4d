// Sitting down at the table: its buttons, keys, announcements and side panel.

/** @import {Keys} from "../table/keyboard.js" */
/** @import {Match} from "./types.js" */
/** @import {Session} from "./session.js" */
import { connectKeyboard } from "../table/keyboard.js";
import { connectSide } from "../table/side.js";
import { byId } from "../ui/dom.js";
import { connectButtons, moveCard, select, throwCard } from "./actions.js";
import { narrate } from "./narrator.js";
import { showSeen } from "./seen.js";

/** @param {Session} session @returns {Keys} */
const keysOf = (session) => ({
  letters: { d: "stock", t: "take", p: "pass", k: session.rummy.ender, b: "take-back", s: "sort" },
  reach: (card) => select(session, session.choices.allows("discard", card) ? card : null),
  carry: (card, place) => moveCard(session, card, place),
  enter(card) {
    if (card !== session.selected) return false;
    (session.isArmed ? session.rummy.end : throwCard)(session);
    return true;
  },
  // The focus goes with whatever a key has picked out, so that Enter acts on the same thing.
  pressed(button) {
    if (button.id !== session.rummy.ender) return;
    if (session.selected) session.stage.board.focus(session.selected);
    else if (session.isArmed) button.focus();
  },
  refocus(isLost) {
    const { isThrowing, match, choices, stage } = session;
    if (!isLost && !(isThrowing && document.activeElement?.id === "stock")) return;
    const newCard = isThrowing && match.view.events.at(-1)?.card;
    if (newCard) stage.board.focus(newCard);
    else byId(choices.allows("pass") ? "pile" : "stock").focus({ preventScroll: true });
  },
});

/** @param {Session<any>} session */
export function connectTable(session) {
  const { rummy } = session;
  /** @param {Match} match */
  const showHeading = (match) => {
    rummy.showScores(match);
    rummy.showTerms(match);
  };
  session.addEventListener("arrived", (event) => {
    narrate(/** @type {CustomEvent} */ (event).detail, session);
    showHeading(session.match);
  });
  session.addEventListener("scored", (event) => showHeading(/** @type {CustomEvent} */ (event).detail));
  connectButtons(session);
  connectKeyboard(session, keysOf(session));
  connectSide(session, (match, place) => showSeen(match, place, rummy.chart));
  showHeading(session.match);
}
