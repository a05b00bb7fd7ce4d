// Taps and drags on the board, told to its owner in terms of cards.

/** @import {Placement, Zones} from "../logic/placement.js" */
import { nearestPlace } from "../logic/layout.js";
import { part } from "../ui/dom.js";

/**
 * A source is a card of the player's hand, "stock" or "pile".
 * @typedef {object} Gestures
 * @property {(source: string, isDoubleClick?: boolean) => unknown} onTap The second of a mouse's two clicks says so.
 * @property {Drags} [drags] Without these, nothing can be dragged.
 */
/**
 * @typedef {object} Drags
 * @property {(source: string) => boolean} mayLift
 * @property {(card: string) => boolean} mayThrow
 * @property {(card: string, place: number) => void} onHover The card is held over another place in the hand.
 * @property {(card: string, place: number) => void} onReorder
 * @property {(card: string) => unknown} onThrow
 * @property {(source: string) => unknown} onPull The top of the stock or the pile was pulled toward the hand.
 * @property {() => void} onCancel
 */
/**
 * What the board lends to a drag.
 * @typedef {object} Surface
 * @property {() => Zones} zones
 * @property {() => Map<string, Placement>} placements
 * @property {() => string | undefined} top The pile's top card.
 * @property {(key: string, x: number, y: number) => void} hold
 * @property {() => void} release
 */
/** @typedef {{key: string | undefined, over: (x: number, y: number, pointerY: number) => void, drop: () => void}} Drag */

const DRAG_FROM_PX = 8;
const STILL_A_TAP_PX = 18;
const NEAR_THE_PILE_PX = 16;

/** @param {EventTarget | null} target */
function sourceOf(target) {
  const pressed = target instanceof Element ? target.closest(".card, .stock, .pile") : null;
  return pressed && (pressed.getAttribute("data-key") ?? (pressed.matches(".stock") ? "stock" : "pile"));
}

/**
 * Along the hand to reorder it, or up to the table to throw it.
 * @param {string} card @param {Drags} drags @param {Surface} surface @param {HTMLElement} pile
 * @returns {Drag}
 */
function fromHand(card, drags, surface, pile) {
  const hand = [...surface.placements()].filter(([, placement]) => placement.inHand);
  const spots = hand.map(([, placement]) => placement);
  const home = hand.findIndex(([key]) => key === card);
  const zone = surface.zones().pile;
  let [place, isThrown] = [home, false];
  return {
    key: card,
    over(x, y, pointerY) {
      isThrown = pointerY < zone.y + zone.height + NEAR_THE_PILE_PX;
      pile.classList.toggle("target", isThrown && drags.mayThrow(card));
      const nearest = isThrown ? home : nearestPlace(spots, x, y);
      if (nearest !== place) drags.onHover(card, nearest);
      place = nearest;
    },
    drop: () => (isThrown ? drags.onThrow(card) : place === home ? drags.onCancel() : drags.onReorder(card, place)),
  };
}

/** @param {string} source @param {Drags} drags @param {Surface} surface @returns {Drag} */
function fromTable(source, drags, surface) {
  const zone = surface.zones().stock;
  let isPulled = false;
  return {
    key: source === "pile" ? surface.top() : source,
    over(_x, y) {
      isPulled = y > zone.y + zone.height / 3;
    },
    drop: () => (isPulled ? drags.onPull(source) : drags.onCancel()),
  };
}

/** @param {HTMLElement} element @param {Gestures} gestures @param {Surface} surface */
export function listenForGestures(element, { onTap, drags }, surface) {
  const pile = part(element, ".pile");
  let [isHolding, hasDragged, isMouse] = [false, false, false];
  /** @type {string | null} Where the last click that counted landed. */
  let clicked = null;

  /** @param {PointerEvent} press @param {string} source @param {Drags} drags */
  function follow(press, source, drags) {
    const isFromTable = source === "stock" || source === "pile";
    const drag = isFromTable ? fromTable(source, drags, surface) : fromHand(source, drags, surface, pile);
    const { key } = drag;
    const start = key && surface.placements().get(key);
    if (!start) return;
    const listening = new AbortController();
    const { signal } = listening;
    /** @param {PointerEvent} event */
    const move = (event) => {
      const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (event.pointerId !== press.pointerId || (!isHolding && Math.hypot(dx, dy) < DRAG_FROM_PX)) return;
      isHolding = true;
      surface.hold(key, start.x + dx, start.y + dy);
      drag.over(start.x + dx, start.y + dy, event.clientY - element.getBoundingClientRect().y);
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== press.pointerId) return;
      listening.abort();
      pile.classList.remove("target");
      if (!isHolding) return;
      [isHolding, hasDragged] = [false, true];
      surface.release();
      const slid = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (event.type === "pointerup" && slid >= STILL_A_TAP_PX) return drag.drop();
      drags.onCancel();
      if (event.type === "pointerup") onTap(source);
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  }

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    hasDragged = false;
    isMouse = event.pointerType === "mouse";
    const source = sourceOf(event.target);
    if (event.defaultPrevented) clicked = null;
    // A press that does not count has had its default prevented.
    if (source && !event.defaultPrevented && drags?.mayLift(source)) follow(event, source, drags);
  });
  // Otherwise Chrome takes a flick for a fling, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => isHolding && event.preventDefault(), { passive: false });
  element.addEventListener("click", ({ target, detail }) => {
    const source = sourceOf(target);
    const endsADrag = hasDragged && detail > 0;
    const isDoubleClick = isMouse && detail === 2 && source === clicked;
    clicked = endsADrag ? null : source;
    if (source && !endsADrag) onTap(source, isDoubleClick);
  });
}
