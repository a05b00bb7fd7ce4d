// The whole match by keyboard.

/** @import {Session} from "./session.js" */
import { spoken } from "../logic/cards.js";
import { _ } from "../logic/language.js";
import { isDialogOpen } from "../ui/dialogs.js";
import { announce, byId, part } from "../ui/dom.js";
import { skipAhead } from "../ui/pace.js";
import { settings } from "../ui/settings.js";
import { whenReady } from "./ready.js";

/**
 * What a game adds to the keys.
 * @typedef {object} Keys
 * @property {Record<string, string>} letters Each presses the button with that id.
 * @property {(card: string) => void} reach An arrow has come to a card.
 * @property {(card: string, place: number) => void} [carry] Moves a card in the hand.
 * @property {(card: string) => boolean} enter Whether Enter on this card has made a move. If not, it is a tap.
 * @property {(button: HTMLElement) => void} [pressed]
 * @property {(isLost: boolean) => void} refocus At each turn. `isLost` if what had the focus is gone.
 */

const LETTERS = { n: "next", h: "hint", r: "show-reactions", m: "show-moves", c: "scoreboard", "?": "show-keys" };
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

// Where Enter plays. The focus falls to the body when its card is thrown.
const IN_PLAY = "body, .card, .heap > *";

/** @param {Element} node */
const isOnShow = (node) => node.getClientRects().length > 0;

/** @param {Session} session @param {Keys} keys @param {number} step @param {boolean} isCarrying */
function walk({ stage: { board }, draft }, keys, step, isCarrying) {
  const [order, from] = [board.hand, board.focusedCard ?? draft.at(-1)];
  if (!order.length) return;
  const start = from ? order.indexOf(from) : step > 0 ? -1 : order.length;
  const place = Number.isFinite(step) ? (start + step + order.length) % order.length : step > 0 ? order.length - 1 : 0;
  if (isCarrying && from && keys.carry) {
    keys.carry(from, place);
    return announce(_("%(card)s is now card %(place)s.", { card: spoken(from), place: place + 1 }));
  }
  board.focus(order[place]);
  keys.reach(order[place]);
}

/** @param {Session} session @param {Keys} keys */
function enter(session, keys) {
  const [card, focused] = [session.stage.board.focusedCard, document.activeElement];
  if (!(card && keys.enter(card)) && focused instanceof HTMLElement) focused.click();
}

/** @param {Keys} keys @param {HTMLElement} button */
function pressButton(keys, button) {
  if (isOnShow(button)) button.click();
  keys.pressed?.(button);
}

/**
 * What a key other than a letter means at the table.
 * @param {Session} session @param {Keys} keys @param {KeyboardEvent} event @returns {(() => unknown) | null}
 */
function meaningOf(session, keys, { key, shiftKey, target }) {
  if (!(target instanceof Element) || target.matches("select")) return null;
  if (key in STEPS) return () => session.isInHand && walk(session, keys, STEPS[key], shiftKey);
  if (key === "Escape") return () => session.choose([]);
  if (key !== "Enter" || !target.matches(IN_PLAY)) return null;
  // Over a deal or a showdown it only skips, since the focus is about to be somewhere that the player has not seen.
  const [wasBusy, wasInHand] = [session.isBusy, session.isInHand];
  return () => (!wasBusy || (wasInHand && session.isInHand)) && enter(session, keys);
}

/** When the control that had the focus is gone, the focus goes to what comes next. @param {Session} session @param {Keys} keys */
function keepFocus(session, keys) {
  const focused = document.activeElement;
  const isLost = !focused || focused === document.body || !isOnShow(focused) || focused.closest("[inert]") !== null;
  if (session.match.friend?.invitation_id) return part(byId("lobby"), ".primary").focus({ preventScroll: true });
  if (isDialogOpen()) return;
  if (isOnShow(byId("next"))) byId("next").focus({ preventScroll: true });
  else keys.refocus(isLost);
}

/** @param {Session} session @param {Keys} keys */
export function connectKeyboard(session, keys) {
  /** @type {Record<string, string>} */
  const letters = { ...LETTERS, ...keys.letters };
  addEventListener("keydown", (event) => {
    if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    if (session.isBusy && event.key !== "Shift") skipAhead();
    // A key held down must not go on to play the next turn.
    if (event.repeat && !(event.key in STEPS)) return event.preventDefault();
    const button = settings.letter_keys ? document.getElementById(letters[event.key.toLowerCase()]) : null;
    const act = button ? () => pressButton(keys, button) : meaningOf(session, keys, event);
    if (!act) return;
    event.preventDefault();
    // A dialog can always be opened, even while the server is out of reach.
    if (button?.matches("[data-opens], [data-shows-moves]") && !button.hidden) button.click();
    else whenReady(session, act);
  });
  session.addEventListener("arrived", () => keepFocus(session, keys));
}
