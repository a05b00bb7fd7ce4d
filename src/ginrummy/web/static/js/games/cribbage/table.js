// Cribbage's table page.

import { connectKeyboard } from "../../table/keyboard.js";
/** @import {Match, Session} from "./types.js" */
import { openTable } from "../../table/open.js";
import { Session as SharedSession } from "../../table/session.js";
import { connectSide } from "../../table/side.js";
import { connectButtons, keysOf } from "./actions.js";
import { narrate, showTerms } from "./controls.js";
import { CRIBBAGE } from "./game.js";
import { Stage } from "./stage.js";

const LATER = {
  ending: () => import("./ending.js"),
  hints: () => import("./hints.js"),
  lesson: () => import("./lesson.js"),
};

openTable(CRIBBAGE, LATER, (/** @type {Match} */ match, outbox) => {
  /** @type {Session} */
  const session = new SharedSession(match, outbox, CRIBBAGE, (own) => new Stage(own));
  session.addEventListener("arrived", (event) => {
    narrate(/** @type {CustomEvent} */ (event).detail, session.match);
    showTerms(session.match);
  });
  connectButtons(session);
  connectKeyboard(session, keysOf(session));
  connectSide(session);
  showTerms(match);
  return session;
});
