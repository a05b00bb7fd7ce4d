// One card on the board: its face, and its flight from one spot to another.

/** @import {Spot} from "../logic/layout.js" */
/** @import {Placement} from "../logic/placement.js" */
import { isCard, spoken } from "../logic/cards.js";
import { CARD_HEIGHT } from "../logic/layout.js";
import { html, PACK_SPRITE, setAttributes, svg } from "../ui/dom.js";

const TINY_PX = 54;
const ROOMY_PX = 104;
const IN_FLIGHT_DEPTH = 100;
const EASING = "cubic-bezier(0.25, 0.8, 0.3, 1)";

/** @param {Spot} spot @param {number} [width] */
const transformOf = (spot, width = spot.width) => `translate(${spot.x}px, ${spot.y}px) scale(${spot.width / width})`;

export class CardElement {
  node = html("button", { type: "button", tabindex: -1 });
  #key = "";
  #face = "";
  #isLargePrint = false;
  #width = 0;
  #destination = "";

  /** Where it is at this instant, even in mid-flight. @returns {Spot} */
  get spot() {
    const { a: scale, e: x, f: y } = new DOMMatrix(getComputedStyle(this.node).transform);
    return { x, y, width: this.#width * scale };
  }

  /** @param {string} key @param {Placement} placement @param {number} depth @param {boolean} isLargePrint */
  dress(key, { marks, inHand }, depth, isLargePrint) {
    const { node } = this;
    this.#key = key;
    this.#isLargePrint = isLargePrint;
    node.className = ["card", ...marks].join(" ");
    node.style.zIndex = String(depth + 1);
    node.inert = !inHand;
    setAttributes(node, {
      "data-key": key,
      "data-means": inHand ? `${key} ${Math.round(inHand.home.x)} ${Math.round(inHand.home.y)}` : "",
      "aria-label": isCard(key) ? spoken(key) : "A card face down",
      "aria-pressed": String(marks.includes("selected")),
      "aria-description": inHand?.label ?? "",
    });
  }

  /** @param {number} [flipMs] */
  #turn(flipMs = 0) {
    const key = this.#key;
    // The smaller a card is drawn, the more of it goes to the index.
    const print = this.#isLargePrint || this.#width < TINY_PX ? "-large" : this.#width > ROOMY_PX ? "-fine" : "";
    const face = isCard(key) ? key + print : "back";
    if (this.#face === face) return;
    this.#face = this.node.dataset.face = face;
    const attributes = { viewBox: "0 0 100 140", class: isCard(key) ? `suit-${key[1]}` : "", "aria-hidden": "true" };
    const drawing = svg("svg", attributes, svg("use", { href: `${PACK_SPRITE}#${face}` }));
    this.node.replaceChildren(drawing);
    if (flipMs)
      drawing.animate({ transform: ["scaleX(0.05)", "none"] }, { duration: flipMs * 0.7, easing: "ease-out" });
  }

  #halt() {
    for (const animation of this.node.getAnimations()) animation.cancel();
  }

  /** @param {Spot | undefined} from @param {Spot} to @param {number} duration @param {number} delay */
  fly(from, to, duration, delay) {
    const { node } = this;
    const transform = transformOf(to);
    const destination = `${transform} ${to.width}`;
    const isOnItsWay = this.#destination === destination && !delay;
    const wasFaceDown = this.#face === "back";
    const isTurningDown = this.#face !== "" && !wasFaceDown && !isCard(this.#key);
    this.#destination = destination;
    this.#width = to.width;
    Object.assign(node.style, { transform, width: `${to.width}px`, height: `${to.width * CARD_HEIGHT}px` });
    if (!isTurningDown) this.#turn(wasFaceDown ? duration : 0);
    if (isOnItsWay) return;
    this.#halt();
    if (!from || !duration) return this.#turn();
    // A card that crosses the table flies above the others; one that shuffles along its row does not.
    const zIndex = Number(node.style.zIndex) + (Math.abs(from.y - to.y) > to.width / 2 ? IN_FLIGHT_DEPTH : 0);
    const keyframes = { transform: [transformOf(from, to.width), transform], zIndex: [zIndex, zIndex] };
    const flight = node.animate(keyframes, { duration, delay, easing: EASING, fill: "backwards" });
    if (delay) node.animate({ visibility: ["hidden", "hidden"] }, { duration: delay });
    // A card that the computer takes stays face up until it arrives, so that the player sees which it was.
    if (isTurningDown) flight.addEventListener("finish", () => this.#turn(duration));
  }

  /** Put it under the player's finger. @param {number} x @param {number} y */
  hold(x, y) {
    this.#halt();
    this.#destination = "";
    this.node.classList.add("held");
    this.node.style.transform = `translate(${x}px, ${y}px)`;
  }
}
