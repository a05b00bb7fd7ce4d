// Remi's table page.

/** @import {Match, Session} from "./types.js" */
import { useFaces } from "../../logic/cards.js";
import { narrate } from "../../melding/playing.js";
import { connectKeyboard } from "../../table/keyboard.js";
import { openTable } from "../../table/open.js";
import { Session as SharedSession } from "../../table/session.js";
import { connectSide } from "../../table/side.js";
import { instruction, showTerms } from "./controls.js";
import { REMI } from "./game.js";
import { connectButtons } from "./input.js";
import { keyboardOf } from "./keys.js";
import { Stage } from "./stage.js";
import { TILES } from "./tiles.js";
import { headline } from "./words.js";

const LATER = {
  ending: () => import("./ending.js"),
  hints: () => import("./hints.js"),
  lesson: () => import("./lesson.js"),
};

useFaces(TILES);
openTable(REMI, LATER, (/** @type {Match} */ match, outbox) => {
  /** @type {Session} */
  const session = new SharedSession(match, outbox, REMI, (own) => new Stage(own));
  session.addEventListener("arrived", (event) => {
    const words = { history: REMI.history(session.match), headline, instruction: instruction(session) };
    narrate(/** @type {CustomEvent} */ (event).detail, session.match, words);
    showTerms(session.match);
  });
  connectButtons(session);
  connectKeyboard(session, keyboardOf(session));
  connectSide(session);
  // After the side panel has taken its room.
  addEventListener("resize", () => session.stage.redraw(0));
  showTerms(match);
  return session;
});
