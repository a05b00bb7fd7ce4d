// A press that comes while the table is busy: it skips what is being played out, and is carried out straight after.

/** @import {Session} from "./session.js" */
import { isDialogOpen } from "../ui/dialogs.js";
import { note } from "../ui/notices.js";
import { skipAhead } from "../ui/pace.js";

// By then the banner is up, and a player who taps is more likely prodding the page than playing it.
const LONGEST_WAIT_MS = 3000;

/** @type {{act: () => unknown, at: number}[]} */
let waiting = [];
/** @type {Promise<unknown> | null} */
let holding = null;
/** A key that has waited presses its button, which must not wait again. */
let isActing = false;

/** @param {Session} session */
function carryOn(session) {
  if (holding) return void holding.then(() => setTimeout(carryOn, 0, session));
  if (session.isBusy) {
    session.addEventListener("arrived", () => setTimeout(carryOn, 0, session), { once: true });
    return skipAhead();
  }
  const [press, ...later] = waiting;
  const isStale = performance.now() - press.at > LONGEST_WAIT_MS;
  if (isStale) note("The table was waiting for the server, so what you pressed meanwhile was not played.");
  if (isStale || isDialogOpen()) {
    waiting = [];
    return session.render(); // a card may have been dragged
  }
  [waiting, isActing] = [later, true];
  try {
    press.act();
  } finally {
    isActing = false;
  }
  // A move takes a moment to make the table busy.
  if (later.length) setTimeout(carryOn, 0, session);
}

/** Presses keep their order. @param {Session} session @param {() => unknown} act */
export function whenReady(session, act) {
  if (isActing || !(session.isBusy || holding || waiting.length)) act();
  else if (waiting.push({ act, at: performance.now() }) === 1) carryOn(session);
}

/** For a move that is chosen and not yet played. @template T @param {Promise<T>} looking It never fails. */
export async function holdPresses(looking) {
  holding = looking;
  const outcome = await looking;
  holding = null;
  return outcome;
}
