// The whole match by keyboard.

/** @import {Game} from "./game.js" */
import { spoken } from "../logic/cards.js";
import { isDialogOpen } from "../ui/dialogs.js";
import { announce, byId } from "../ui/dom.js";
import { skipAhead } from "../ui/pace.js";
import { settings } from "../ui/settings.js";

/** @type {Record<string, string>} A letter presses a button. */
const BUTTONS = {
  d: "stock",
  t: "take",
  p: "pass",
  k: "knock",
  n: "next",
  s: "sort",
  h: "hint",
  m: "show-moves",
  c: "scoreboard",
  "?": "show-keys",
};
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

const focusedCard = () => document.activeElement?.getAttribute("data-key") ?? null;

/** @param {Game} game @param {number} step @param {boolean} carry Take the card along. */
function walk(game, step, carry) {
  const { order, board } = game.stage;
  const from = focusedCard() ?? game.selected;
  const start = from ? order.indexOf(from) : step > 0 ? -1 : order.length;
  const place = Number.isFinite(step) ? (start + step + order.length) % order.length : step > 0 ? order.length - 1 : 0;
  if (carry && from) {
    game.moveCard(from, place);
    return announce(`${spoken(from)} is now card ${place + 1}.`);
  }
  board.nodes.get(order[place])?.focus();
  game.select(game.legal.includes(`discard ${order[place]}`) ? order[place] : null);
}

/** @param {Game} game @param {KeyboardEvent} event @returns {boolean} Whether the key meant something. */
function press(game, { key, shiftKey }) {
  const card = focusedCard();
  const button = settings.letterKeys && document.getElementById(BUTTONS[key.toLowerCase()]);
  if (key in STEPS && game.isInHand) walk(game, STEPS[key], shiftKey);
  else if (key === "Enter" && card && card === game.selected) game.throwCard(card);
  else if (key === "Escape" && game.selected) game.select(null);
  else if (button && !button.hidden) button.click();
  else return false;
  return true;
}

/** When the control that had the focus is gone, the focus goes to what comes next. @param {Game} game */
function keepFocus(game) {
  const focused = document.activeElement;
  const isLost = !focused || focused === document.body || focused.closest("[hidden], [inert]") !== null;
  if (isDialogOpen() || (game.isInHand && !isLost && !(game.isThrowing && focused.id === "stock"))) return;
  const newCard = game.isThrowing && game.stage.board.nodes.get(game.match.view.events.at(-1)?.card ?? "");
  (newCard || byId(!game.isInHand ? "next" : game.legal.includes("draw") ? "stock" : "pile")).focus();
}

/** @param {Game} game */
export function connectKeyboard(game) {
  let isUsingKeys = false;
  addEventListener("pointerdown", () => {
    isUsingKeys = false;
  });
  // A screen reader's clicks come with no pointer.
  addEventListener("click", (event) => {
    isUsingKeys ||= event.detail === 0;
  });
  addEventListener("keydown", (event) => {
    isUsingKeys = true;
    if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    // A key held down, or pressed to skip, must not go on to play the next turn.
    const isIdle = game.isBusy || (event.repeat && !(event.key in STEPS));
    if (game.isBusy && event.key !== "Shift") skipAhead();
    const wouldPlay = ["Enter", " "].includes(event.key) && document.activeElement?.id !== "retry";
    if (isIdle ? wouldPlay : press(game, event)) event.preventDefault();
  });
  game.addEventListener("arrived", () => isUsingKeys && keepFocus(game));
}
