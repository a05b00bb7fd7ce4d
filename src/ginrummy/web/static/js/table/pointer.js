// Taps and drags.

/** @import {Game} from "./game.js" */
import { nearestPlace } from "../logic/layout.js";
import { arrange, movedTo } from "../logic/ordering.js";
import { byId } from "../ui/dom.js";
import { skipAhead } from "../ui/pace.js";

const DRAG_FROM_PX = 8;
const CLEAR_OF_HAND_PX = 16;

/** @typedef {{over: (x: number, y: number, pointerY: number) => void, drop: () => void}} Drag */

/** A card from the hand: along the hand to reorder it, or up to the table to throw it. @param {Game} game @param {string} card @returns {Drag} */
function fromHand(game, card) {
  const { stage } = game;
  const { order, board } = stage;
  const spots = order.flatMap((held) => board.placements.get(held) ?? []);
  const home = order.indexOf(card);
  const handTop = Math.min(...spots.map((spot) => spot.y));
  let [place, isThrown] = [home, false];
  return {
    over(x, y, pointerY) {
      isThrown = pointerY < handTop - CLEAR_OF_HAND_PX;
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
    if (event.type === "pointerup") drag.drop();
    else game.render();
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

/** @param {Game} game */
export function connectPointer(game) {
  const table = byId("table");
  // The click that ends a drag, or that skipped an animation, must not also play a move.
  let isSpent = false;
  const spend = () => {
    isSpent = true;
  };
  table.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button || !(event.target instanceof Element)) return;
    isSpent = game.isBusy;
    if (game.isBusy) return skipAhead();
    const pressed = event.target.closest(".card, #stock, #pile");
    if (pressed instanceof HTMLElement) follow(game, event, pressed, spend);
  });
  table.addEventListener("click", (event) => isSpent && event.detail > 0 && event.stopPropagation(), { capture: true });

  byId("cards").addEventListener("click", ({ target }) => {
    const card = target instanceof Element && target.closest(".card")?.getAttribute("data-key");
    if (card && game.isInHand) game.select(card === game.selected ? null : card);
  });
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
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}
