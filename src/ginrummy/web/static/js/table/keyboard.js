// The whole match by keyboard.

/** @import {Game} from "./game.js" */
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

/** @param {Game} game @param {number} step @param {boolean} carry Take the card along. */
function walk(game, step, carry) {
  const { order, board } = game.stage;
  const from = board.focusedCard ?? game.selected;
  const start = from ? order.indexOf(from) : step > 0 ? -1 : order.length;
  const place = Number.isFinite(step) ? (start + step + order.length) % order.length : step > 0 ? order.length - 1 : 0;
  if (carry && from) {
    moveCard(game, from, place);
    return announce(`${spoken(from)} is now card ${place + 1}.`);
  }
  board.focus(order[place]);
  select(game, game.choices.allows("discard", order[place]) ? order[place] : null);
}

/** The focus goes with whatever a key has picked out, so that Enter acts on the same thing. @param {Game} game */
function focusOnChoice(game) {
  if (game.selected) game.stage.board.focus(game.selected);
  else if (game.isArmed) byId("knock").focus();
}

/** @param {Game} game */
function enter(game) {
  const [card, focused] = [game.stage.board.focusedCard, document.activeElement];
  if (card && card === game.selected) (game.isArmed ? knock : throwCard)(game);
  else if (focused instanceof HTMLElement) focused.click();
}

/** @param {Game} game @param {HTMLElement} button */
function pressButton(game, button) {
  if (isOnShow(button)) button.click();
  if (button.id === "knock") focusOnChoice(game);
}

/** @param {Game} game @param {KeyboardEvent} event @returns {(() => unknown) | null} What the key means at the table. */
function meaningOf(game, { key, shiftKey, target }) {
  const button = buttonFor(key);
  if (button) return () => pressButton(game, button);
  if (key in STEPS) return () => game.isInHand && walk(game, STEPS[key], shiftKey);
  if (key === "Escape") return () => (game.selected || game.isArmed) && select(game, null);
  return key === "Enter" && target instanceof Element && target.matches(IN_PLAY) ? () => enter(game) : null;
}

/** When the control that had the focus is gone, the focus goes to what comes next. @param {Game} game */
function keepFocus(game) {
  const focused = document.activeElement;
  const isLost = !focused || focused === document.body || !isOnShow(focused) || focused.closest("[inert]") !== null;
  if (game.match.friend?.invitation_id) return byId("send-link").focus({ preventScroll: true });
  if (isDialogOpen() || (game.isInHand && !isLost && !(game.isThrowing && focused.id === "stock"))) return;
  const newCard = game.isThrowing && game.match.view.events.at(-1)?.card;
  if (newCard) game.stage.board.focus(newCard);
  else
    byId(isOnShow(byId("next")) ? "next" : game.choices.allows("pass") ? "pile" : "stock").focus({
      preventScroll: true,
    });
}

/** @param {Game} game */
export function connectKeyboard(game) {
  addEventListener("keydown", (event) => {
    if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    if (game.isBusy && event.key !== "Shift") skipAhead();
    // A key held down must not go on to play the next turn.
    if (event.repeat && !(event.key in STEPS)) return event.preventDefault();
    const [button, act] = [buttonFor(event.key), meaningOf(game, event)];
    if (!act) return;
    event.preventDefault();
    // A dialog can always be opened, even while the server is out of reach.
    if (button?.dataset.opens && !button.hidden) button.click();
    else whenReady(game, act);
  });
  game.addEventListener("arrived", () => keepFocus(game));
}
