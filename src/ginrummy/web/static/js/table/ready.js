// A press that comes while the table is busy: it skips what is being played out, and is carried out straight after.

import { _ } from "../logic/language.js";
/** @import {Session} from "./session.js" */
import { all, byId } from "../ui/dom.js";
import { note } from "../ui/notices.js";
import { skipAhead } from "../ui/pace.js";
import { settings } from "../ui/settings.js";

// By then the banner is up, and a player who taps is more likely prodding the page than playing it.
const LONGEST_WAIT_MS = 3000;

/** @type {{act: () => unknown, at: number}[]} */
let waiting = [];
/** @type {Promise<unknown> | null} */
let holding = null;
/** A key that has waited presses its button, which must not wait again. */
let isActing = false;

/** A press that waits has changed nothing yet, and its double would play the turn after. @param {string} selector */
export function markChanged(selector) {
  for (const node of all(selector)) node.dataset.means = `waiting ${performance.now()}`;
}

/** @param {Session} session */
function carryOn(session) {
  if (holding) return void holding.then(() => setTimeout(carryOn, 0, session));
  if (session.isBusy) {
    session.addEventListener("arrived", () => setTimeout(carryOn, 0, session), { once: true });
    return skipAhead();
  }
  const [press, ...later] = waiting;
  const isStale = performance.now() - press.at > LONGEST_WAIT_MS;
  if (isStale || byId("confirm").hasAttribute("open")) {
    note(
      isStale
        ? _("What you pressed while the table waited for the server was not played.")
        : _("What you pressed after that was not played."),
    );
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
  if (isActing || !(session.isBusy || holding || waiting.length)) return void act();
  markChanged("#table");
  if (waiting.push({ act, at: performance.now() }) === 1) carryOn(session);
}

/** For a move that is chosen and not yet played. @template T @param {Promise<T>} looking It never fails. */
export async function holdPresses(looking) {
  holding = looking;
  markChanged("#table, #table .card, [data-ends-hand]");
  const outcome = await looking;
  holding = null;
  return outcome;
}

/** A dragged card goes back if its move is not to be had. @param {Session} session @param {() => unknown} move */
export const drop = (session, move) => whenReady(session, () => Promise.resolve(move()).then(() => session.render()));

/**
 * Whether a tap on a card plays it, as the player has set. Keys always choose first.
 * @param {Session} session @param {string} card @param {boolean} [isWeighty] Then it takes two taps at least.
 */
export function tapPlays({ draft }, card, isWeighty = false) {
  if (settings.throwing === "button" || document.documentElement.dataset.input !== "pointer") return false;
  return draft.includes(card) || (settings.throwing === "one-tap" && !isWeighty);
}
