// Gin Rummy's table page.

import { connectKeyboard } from "../../table/keyboard.js";
import { openTable } from "../../table/open.js";
import { connectSide } from "../../table/side.js";
import { byId } from "../../ui/dom.js";
import { connectButtons, knock, moveCard, select, throwCard } from "./actions.js";
import { showHeading } from "./controls.js";
import { GIN } from "./game.js";
import { narrate } from "./narrator.js";
import { showSeen } from "./seen.js";
/** @import {Keys} from "../../table/keyboard.js" */
/** @import {Match} from "./types.js" */
import { Session } from "./session.js";

/** @param {Session} session @returns {Keys} */
const keysOf = (session) => ({
  letters: { d: "stock", t: "take", p: "pass", k: "knock", b: "take-back", s: "sort" },
  reach: (card) => select(session, session.choices.allows("discard", card) ? card : null),
  carry: (card, place) => moveCard(session, card, place),
  enter(card) {
    if (card !== session.selected) return false;
    (session.isArmed ? knock : throwCard)(session);
    return true;
  },
  // The focus goes with whatever a key has picked out, so that Enter acts on the same thing.
  pressed(button) {
    if (button.id !== "knock") return;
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

const LATER = {
  ending: () => import("./ending.js"),
  hints: () => import("./hints.js"),
  lesson: () => import("./lesson.js"),
};

openTable(GIN, LATER, async (/** @type {Match} */ match, outbox) => {
  const session = new Session(match, outbox);
  session.addEventListener("arrived", (event) => {
    narrate(/** @type {CustomEvent} */ (event).detail, session.match, session.choices);
    showHeading(session.match);
  });
  session.addEventListener("scored", (event) => showHeading(/** @type {CustomEvent} */ (event).detail));
  connectButtons(session);
  connectKeyboard(session, keysOf(session));
  connectSide(session, showSeen);
  showHeading(match);
  // Most matches do without it, and a first visit should not wait for it.
  if (match.games) (await import("./hollywood.js")).connectHollywood(session);
  return session;
});
