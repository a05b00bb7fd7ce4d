// Canasta's table page.

import { useFaces } from "../../logic/cards.js";
/** @import {Match, Session} from "./types.js" */
import { narrate } from "../../melding/playing.js";
import { connectKeyboard } from "../../table/keyboard.js";
import { openTable } from "../../table/open.js";
import { Session as SharedSession } from "../../table/session.js";
import { connectSide } from "../../table/side.js";
import { instruction, showTerms } from "./controls.js";
import { CANASTA } from "./game.js";
import { connectButtons, keyboardOf } from "./input.js";
import { WITH_JOKERS } from "./pack.js";
import { Stage } from "./stage.js";
import { headline } from "./words.js";

const LATER = {
  ending: () => import("./ending.js"),
  hints: () => import("./hints.js"),
  lesson: () => import("./lesson.js"),
};

useFaces(WITH_JOKERS);
openTable(CANASTA, LATER, (/** @type {Match} */ match, outbox) => {
  /** @type {Session} */
  const session = new SharedSession(match, outbox, CANASTA, (own) => new Stage(own));
  session.addEventListener("arrived", (event) => {
    const words = { history: CANASTA.history(session.match), headline, instruction: instruction(session) };
    narrate(/** @type {CustomEvent} */ (event).detail, session.match, words);
    showTerms(session.match);
  });
  connectButtons(session);
  connectKeyboard(session, keyboardOf(session));
  connectSide(session);
  showTerms(match);
  return session;
});
