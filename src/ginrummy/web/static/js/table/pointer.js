// Taps and drags.

/** @import {Game} from "./game.js" */
import { nearestPlace } from "../logic/layout.js";
import { arrange, movedTo } from "../logic/ordering.js";
import { byId } from "../ui/dom.js";
import { skipAhead } from "../ui/pace.js";

const DRAG_FROM_PX = 8;
const STILL_A_TAP_PX = 18;
const NEAR_THE_PILE_PX = 16;
const SAME_TAP_MS = 350;
const SAME_TAP_PX = 32;
const MAKES_MOVES = ".card, #stock, #pile, #choices";

/** @typedef {{over: (x: number, y: number, pointerY: number) => void, drop: () => void}} Drag */

/** A card from the hand: along the hand to reorder it, or up to the table to throw it. @param {Game} game @param {string} card @returns {Drag} */
function fromHand(game, card) {
  const { stage } = game;
  const { order, board } = stage;
  const spots = order.flatMap((held) => board.placements.get(held) ?? []);
  const home = order.indexOf(card);
  const pile = board.zone("pile");
  let [place, isThrown] = [home, false];
  return {
    over(x, y, pointerY) {
      isThrown = pointerY < pile.y + pile.height + NEAR_THE_PILE_PX;
      byId("pile").classList.toggle("target", isThrown && game.legal.includes(`discard ${card}`));
      const nearest = isThrown ? home : nearestPlace(spots, x, y);
      if (nearest === place) return;
      place = nearest;
      board.show(
        place === home ? stage.scene : { ...stage.scene, you: arrange(stage.table, movedTo(order, card, place)) },
      );
    },
    drop() {
      if (isThrown) game.throwCard(card);
      else if (place !== home) game.moveCard(card, place);
      else game.render();
    },
  };
}

/** The top of the stock or the pile, pulled toward the hand. @param {Game} game @param {string} move @returns {Drag} */
function fromTable(game, move) {
  const zone = game.stage.board.zone("stock");
  let isPulled = false;
  return {
    over(_x, y) {
      isPulled = y > zone.y + zone.height / 3;
    },
    drop: () => (isPulled ? game.play(move) : game.render()),
  };
}

/** @param {Game} game @param {HTMLElement} pressed @returns {[string, Drag] | null} */
function dragOf(game, pressed) {
  const { key } = pressed.dataset;
  const top = game.match.view.pile.at(-1);
  if (key && game.isInHand) return [key, fromHand(game, key)];
  if (pressed.id === "stock" && game.legal.includes("draw")) return ["stock", fromTable(game, "draw")];
  return pressed.id === "pile" && top && game.legal.includes("take") ? [top, fromTable(game, "take")] : null;
}

/** @param {Game} game @param {PointerEvent} press @param {HTMLElement} pressed @param {() => void} onDragged */
function follow(game, press, pressed, onDragged) {
  const { board } = game.stage;
  const [key, drag] = dragOf(game, pressed) ?? [];
  const start = key && board.placements.get(key);
  if (!start || !drag) return;
  const listening = new AbortController();
  const { signal } = listening;
  /** @param {PointerEvent} event */
  const move = (event) => {
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (event.pointerId !== press.pointerId || (!board.held && Math.hypot(dx, dy) < DRAG_FROM_PX)) return;
    board.hold(key, start.x + dx, start.y + dy);
    drag.over(start.x + dx, start.y + dy, event.clientY - board.layer.getBoundingClientRect().y);
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    byId("pile").classList.remove("target");
    if (!board.held) return;
    board.held = null;
    onDragged();
    const slid = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (event.type === "pointerup" && slid >= STILL_A_TAP_PX) return drag.drop();
    game.render();
    if (event.type === "pointerup") tap(game, pressed);
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

/** @param {Game} game @param {Element} tapped */
function tap(game, tapped) {
  const card = tapped.getAttribute("data-key");
  if (card && game.isInHand) game.select(card === game.selected ? null : card);
  /** @type {Record<string, () => unknown>} */
  const actions = {
    stock: () => game.pickUp("draw"),
    pile: () => (game.isThrowing ? game.throwCard() : game.pickUp("take")),
    draw: () => game.pickUp("draw"),
    take: () => game.pickUp("take"),
    pass: () => game.pickUp("pass"),
    throw: () => game.throwCard(),
    knock: () => game.knock(),
    sort: () => game.nextSort(),
  };
  actions[tapped.id]?.();
}

/** @param {Game} game */
export function connectPointer(game) {
  const table = byId("table");
  // A click plays no move if it ends a drag, skips an animation, or is one more tap on a spot whose meaning has changed.
  let isSpent = false;
  let last = { time: -Infinity, x: 0, y: 0, wasSkip: false };
  const spend = () => {
    isSpent = true;
  };
  table.addEventListener("pointerdown", (event) => {
    const { target, timeStamp: time, clientX: x, clientY: y } = event;
    if (!event.isPrimary || event.button || !(target instanceof Element)) return;
    const isRepeat = time - last.time < SAME_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_TAP_PX;
    const isSkip = game.isBusy || (isRepeat && last.wasSkip);
    const isStray = isSkip || (isRepeat && !target.closest(".card"));
    isSpent = isStray && target.closest(MAKES_MOVES) !== null;
    if (isSkip || !isRepeat) last = { time, x, y, wasSkip: isSkip };
    if (game.isBusy) skipAhead();
    const pressed = target.closest(".card, #stock, #pile");
    if (!isSpent && pressed instanceof HTMLElement) follow(game, event, pressed, spend);
  });
  // Otherwise Chrome takes a flick for a fling, and spends the next tap on stopping it.
  table.addEventListener("touchmove", (event) => game.stage.board.held && event.preventDefault(), { passive: false });
  table.addEventListener("click", (event) => isSpent && event.detail > 0 && event.stopPropagation(), { capture: true });
  table.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) tap(game, button);
  });
}
