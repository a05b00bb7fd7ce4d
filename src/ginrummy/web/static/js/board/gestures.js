// Taps and drags on the board, told to its owner in terms of cards.

/** @import {Placement} from "../logic/layout.js" */
/** @import {Zones} from "./board.js" */
import { nearestPlace } from "../logic/layout.js";

/**
 * A source is a card of the player's hand, the name of a heap, or any other control's `data-key`.
 * @typedef {object} Gestures
 * @property {(source: string, isDoubleClick?: boolean) => unknown} onTap The second of a mouse's two clicks says so.
 * @property {Drags} [drags] Without these, nothing can be dragged.
 */
/**
 * @typedef {object} Drags
 * @property {(source: string) => boolean} mayLift
 * @property {(card: string) => Drag} [carry] For a game whose cards may go anywhere, in place of the next four.
 * @property {(card: string) => boolean} [mayThrow]
 * @property {(card: string, place: number) => void} [onHover] The card is held over another place in the hand.
 * @property {(card: string, place: number) => void} [onReorder] Without this, the hand keeps its order.
 * @property {(card: string) => unknown} [onThrow]
 * @property {(source: string) => unknown} [onPull] The top of a heap was pulled toward the hand.
 * @property {() => void} onCancel
 */
/**
 * What the board lends to a drag.
 * @typedef {object} Surface
 * @property {() => Zones} zones
 * @property {() => Map<string, Placement>} placements
 * @property {Map<string, HTMLElement>} heaps
 * @property {() => string} target
 * @property {(heap: string) => string | undefined} top
 * @property {(key: string, x: number, y: number) => void} hold
 * @property {() => void} release
 */
/** @typedef {{key: string | undefined, over: (x: number, y: number, pointerY: number) => void, drop: () => void}} Drag */

const DRAG_FROM_PX = 8;
const STILL_A_TAP_PX = 18;
const NEAR_THE_PILE_PX = 16;
const DOUBLE_CLICK_MS = 500;

/**
 * Along the hand to reorder it, or up to the table to throw it.
 * @param {string} card @param {Drags} drags @param {Surface} surface
 * @returns {Drag}
 */
function fromHand(card, drags, surface) {
  const hand = [...surface.placements()].filter(([, placement]) => placement.inHand);
  const spots = hand.map(([, placement]) => placement);
  const home = hand.findIndex(([key]) => key === card);
  const [zone, target] = [surface.zones()[surface.target()], surface.heaps.get(surface.target())];
  let [place, isThrown] = [home, false];
  return {
    key: card,
    over(x, y, pointerY) {
      isThrown = pointerY < zone.y + zone.height + NEAR_THE_PILE_PX;
      target?.classList.toggle("target", isThrown && Boolean(drags.mayThrow?.(card)));
      const nearest = isThrown || !drags.onReorder ? home : nearestPlace(spots, x, y);
      if (nearest !== place) drags.onHover?.(card, nearest);
      place = nearest;
    },
    drop: () => (isThrown ? drags.onThrow?.(card) : place === home ? drags.onCancel() : drags.onReorder?.(card, place)),
  };
}

/** @param {string} source @param {Drags} drags @param {Surface} surface @returns {Drag} */
function fromTable(source, drags, surface) {
  const zone = surface.zones()[source];
  let isPulled = false;
  return {
    key: surface.top(source),
    over(_x, y) {
      isPulled = y > zone.y + zone.height / 3;
    },
    drop: () => (isPulled ? drags.onPull?.(source) : drags.onCancel()),
  };
}

/** @param {HTMLElement} element @param {Gestures} gestures @param {Surface} surface */
export function listenForGestures(element, { onTap, drags }, surface) {
  let isHolding = false;
  let lastTap = { source: "", time: -Infinity };
  let releasedAt = -Infinity;

  /** @param {EventTarget | null} target */
  function sourceOf(target) {
    if (!(target instanceof Element)) return undefined;
    const heap = [...surface.heaps].find(([, node]) => node.contains(target));
    return target.closest("[data-key]")?.getAttribute("data-key") ?? heap?.[0];
  }

  /** @param {string} source @param {PointerEvent} event */
  function tap(source, { pointerType, timeStamp }) {
    const isDouble = pointerType === "mouse" && source === lastTap.source && timeStamp - lastTap.time < DOUBLE_CLICK_MS;
    lastTap = { source: isDouble ? "" : source, time: timeStamp };
    onTap(source, isDouble);
  }

  /** @param {string} source */
  function lift(source) {
    if (!drags?.mayLift(source)) return null;
    if (surface.heaps.has(source)) return fromTable(source, drags, surface);
    return drags.carry?.(source) ?? fromHand(source, drags, surface);
  }

  /** A press means the card that it came down on, wherever that has moved since. @param {PointerEvent} press @param {string} source */
  function follow(press, source) {
    const start = surface.placements().get(source) ?? surface.zones()[source];
    const listening = new AbortController();
    const { signal } = listening;
    /** @type {Drag | null} */
    let drag = null;
    /** @param {PointerEvent} event */
    const move = (event) => {
      const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (event.pointerId !== press.pointerId || (!drag && Math.hypot(dx, dy) < DRAG_FROM_PX)) return;
      drag ??= press.isPrimary ? lift(source) : null; // a second thumb can tap, but not drag
      if (!drag?.key) return;
      isHolding = true;
      surface.hold(drag.key, start.x + dx, start.y + dy);
      drag.over(start.x + dx, start.y + dy, event.clientY - element.getBoundingClientRect().y);
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== press.pointerId) return;
      listening.abort();
      releasedAt = event.timeStamp;
      if (drag) {
        isHolding = false;
        for (const heap of surface.heaps.values()) heap.classList.remove("target");
        surface.release();
      }
      const isLifted = event.type === "pointerup";
      const hasSlid = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= STILL_A_TAP_PX;
      if (isLifted && hasSlid) return drag?.drop();
      if (drag) drags?.onCancel();
      if (isLifted) tap(source, event);
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const source = sourceOf(event.target);
    // Cards that are being dealt or drawn fly over the heaps, and are not what a press there is for.
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const heap = [...surface.heaps].find(([, node]) => under.includes(node))?.[0];
    releasedAt = -Infinity;
    if (source) follow(event, heap ?? source);
  });
  // Otherwise Chrome takes a flick for a fling, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => isHolding && event.preventDefault(), { passive: false });
  // A key's or a screen reader's, or a finger's that the browser has moved onto a card. Any other has been dealt with.
  element.addEventListener("click", ({ target, detail, timeStamp }) => {
    const source = sourceOf(target);
    if (source && (!detail || timeStamp - releasedAt > DOUBLE_CLICK_MS)) onTap(source);
  });
}
