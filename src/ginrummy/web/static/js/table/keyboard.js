// The whole match by keyboard.

/** @import {Session} from "./session.js" */
import { spoken } from "../logic/cards.js";
import { isDialogOpen } from "../ui/dialogs.js";
import { announce, byId } from "../ui/dom.js";
import { skipAhead } from "../ui/pace.js";
import { settings } from "../ui/settings.js";
import { knock, moveCard, select, throwCard } from "./actions.js";
import { whenReady } from "./ready.js";

/** @type {Record<string, string>} A letter presses a button. */
const BUTTONS = {
  d: "stock",
  t: "take",
  p: "pass",
  k: "knock",
  n: "next",
  b: "take-back",
  s: "sort",
  h: "hint",
  r: "show-reactions",
  m: "show-moves",
  c: "scoreboard",
  "?": "show-keys",
};
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

// Where Enter plays. The focus falls to the body when its card is thrown.
const IN_PLAY = "body, .card, .stock, .pile";

/** @param {string} key */
const buttonFor = (key) => (settings.letter_keys ? document.getElementById(BUTTONS[key.toLowerCase()]) : null);

/** @param {Element} node */
const isOnShow = (node) => node.getClientRects().length > 0;

/** @param {Session} session @param {number} step @param {boolean} carry Take the card along. */
function walk(session, step, carry) {
  const { order, board } = session.stage;
  const from = board.focusedCard ?? session.selected;
  const start = from ? order.indexOf(from) : step > 0 ? -1 : order.length;
  const place = Number.isFinite(step) ? (start + step + order.length) % order.length : step > 0 ? order.length - 1 : 0;
  if (carry && from) {
    moveCard(session, from, place);
    return announce(`${spoken(from)} is now card ${place + 1}.`);
  }
  board.focus(order[place]);
  select(session, session.choices.allows("discard", order[place]) ? order[place] : null);
}

/** The focus goes with whatever a key has picked out, so that Enter acts on the same thing. @param {Session} session */
function focusOnChoice(session) {
  if (session.selected) session.stage.board.focus(session.selected);
  else if (session.isArmed) byId("knock").focus();
}

/** @param {Session} session */
function enter(session) {
  const [card, focused] = [session.stage.board.focusedCard, document.activeElement];
  if (card && card === session.selected) (session.isArmed ? knock : throwCard)(session);
  else if (focused instanceof HTMLElement) focused.click();
}

/** @param {Session} session @param {HTMLElement} button */
function pressButton(session, button) {
  if (isOnShow(button)) button.click();
  if (button.id === "knock") focusOnChoice(session);
}

/** @param {Session} session @param {KeyboardEvent} event @returns {(() => unknown) | null} What the key means at the table. */
function meaningOf(session, { key, shiftKey, target }) {
  const button = buttonFor(key);
  if (button) return () => pressButton(session, button);
  if (key in STEPS) return () => session.isInHand && walk(session, STEPS[key], shiftKey);
  if (key === "Escape") return () => (session.selected || session.isArmed) && select(session, null);
  if (key !== "Enter" || !(target instanceof Element && target.matches(IN_PLAY))) return null;
  // Over a deal or a showdown it only skips, since the focus is about to be somewhere that the player has not seen.
  const [wasBusy, wasInHand] = [session.isBusy, session.isInHand];
  return () => (!wasBusy || (wasInHand && session.isInHand)) && enter(session);
}

/** When the control that had the focus is gone, the focus goes to what comes next. @param {Session} session */
function keepFocus(session) {
  const focused = document.activeElement;
  const isLost = !focused || focused === document.body || !isOnShow(focused) || focused.closest("[inert]") !== null;
  if (session.match.friend?.invitation_id) return byId("send-link").focus({ preventScroll: true });
  if (isDialogOpen() || (session.isInHand && !isLost && !(session.isThrowing && focused.id === "stock"))) return;
  const newCard = session.isThrowing && session.match.view.events.at(-1)?.card;
  if (newCard) session.stage.board.focus(newCard);
  else
    byId(isOnShow(byId("next")) ? "next" : session.choices.allows("pass") ? "pile" : "stock").focus({
      preventScroll: true,
    });
}

/** @param {Session} session */
export function connectKeyboard(session) {
  addEventListener("keydown", (event) => {
    if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    if (session.isBusy && event.key !== "Shift") skipAhead();
    // A key held down must not go on to play the next turn.
    if (event.repeat && !(event.key in STEPS)) return event.preventDefault();
    const [button, act] = [buttonFor(event.key), meaningOf(session, event)];
    if (!act) return;
    event.preventDefault();
    // A dialog can always be opened, even while the server is out of reach.
    if (button?.matches("[data-opens], [data-shows-moves]") && !button.hidden) button.click();
    else whenReady(session, act);
  });
  session.addEventListener("arrived", () => keepFocus(session));
}
