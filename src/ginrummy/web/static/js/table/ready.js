// A press that comes while the table is busy: it skips what is being played out, and is carried out straight after.

/** @import {Game} from "./game.js" */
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

/** @param {Game} game */
function carryOn(game) {
  if (holding) return void holding.then(() => setTimeout(carryOn, 0, game));
  if (game.isBusy) {
    game.addEventListener("arrived", () => setTimeout(carryOn, 0, game), { once: true });
    return skipAhead();
  }
  const [press, ...later] = waiting;
  const isStale = performance.now() - press.at > LONGEST_WAIT_MS;
  if (isStale) note("The table was waiting for the server, so what you pressed meanwhile was not played.");
  if (isStale || isDialogOpen()) {
    waiting = [];
    return game.render(); // a card may have been dragged
  }
  [waiting, isActing] = [later, true];
  try {
    press.act();
  } finally {
    isActing = false;
  }
  // A move takes a moment to make the table busy.
  if (later.length) setTimeout(carryOn, 0, game);
}

/** Presses keep their order. @param {Game} game @param {() => unknown} act */
export function whenReady(game, act) {
  if (isActing || !(game.isBusy || holding || waiting.length)) act();
  else if (waiting.push({ act, at: performance.now() }) === 1) carryOn(game);
}

/** For a move that is chosen and not yet played. @template T @param {Promise<T>} looking It never fails. */
export async function holdPresses(looking) {
  holding = looking;
  const outcome = await looking;
  holding = null;
  return outcome;
}
