// One card on the board: its face, and its flight from one spot to another.

/** @import {Placement, Spot} from "../logic/layout.js" */
import { faceOf, inkOf, isCard, spoken } from "../logic/cards.js";
import { _ } from "../logic/language.js";
import { CARD_HEIGHT, LEAST_FOR_PIPS_PX } from "../logic/layout.js";
import { html, setAttributes, svg } from "../ui/dom.js";
import { drawingOf } from "./faces.js";

const IN_FLIGHT_DEPTH = 100;
const EASING = "cubic-bezier(0.25, 0.8, 0.3, 1)";

/** On whole pixels, since a card is drawn once and then only moved. @param {number} length */
const sharp = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;

/** @param {Spot} spot @param {number} [width] */
const transformOf = (spot, width = spot.width) =>
  `translate(${sharp(spot.x)}px, ${sharp(spot.y)}px) scale(${spot.width / width})`;

/** @typedef {{isLargePrint: boolean, back: string}} Look */

export class CardElement {
  #picture = svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" });
  /** Always inert, or the card's becoming so would have every part of the drawing styled again. */
  #face = html("span", { inert: "" }, this.#picture);
  node = html("button", { type: "button", tabindex: -1 }, this.#face);
  #key = "";
  #drawing = "";
  /** @type {Look} */
  #look = { isLargePrint: false, back: "" };
  #depth = 0;
  #isOnTop = false;
  /** Crossing the table, or under a finger: above the others. */
  #isAloft = false;
  #destination = "";
  /** @type {Spot} Where it lies, or will once it has landed. */
  #resting = { x: 0, y: 0, width: 0 };
  /** @type {Spot} */
  #origin = this.#resting;
  /** @type {Animation | null} Kept, since asking the element makes the browser work out every style. */
  #flight = null;
  /** @type {Animation | null} */
  #flip = null;

  /** Where it is at this instant, even in mid-flight. @returns {Spot} */
  get spot() {
    const progress = this.#flight?.effect?.getComputedTiming().progress ?? 1;
    /** @param {"x" | "y" | "width"} measure */
    const now = (measure) => this.#origin[measure] * (1 - progress) + this.#resting[measure] * progress;
    return { x: now("x"), y: now("y"), width: now("width") };
  }

  /** @param {string} key @param {Placement} placement @param {Look} look */
  dress(key, { depth, marks, inHand, isOnTop = false }, look) {
    const { node } = this;
    this.#key = key;
    this.#look = look;
    this.#depth = depth;
    this.#isOnTop = isOnTop;
    node.toggleAttribute("inert", !inHand);
    setAttributes(node, {
      class: ["card", ...marks].join(" "),
      "data-key": key,
      "data-means": inHand ? `${key} ${Math.round(inHand.home.x)} ${Math.round(inHand.home.y)}` : "",
      "aria-label": isCard(key) ? spoken(key) : _("A card face down"),
      "aria-pressed": String(marks.includes("selected")),
      "aria-description": inHand?.label ?? "",
    });
  }

  /** @param {number} [flipMs] */
  #turn(flipMs = 0) {
    const [key, { isLargePrint, back }] = [this.#key, this.#look];
    const print = isLargePrint || this.#resting.width < LEAST_FOR_PIPS_PX ? "-large" : "";
    const name = isCard(key) ? faceOf(key) + print : `back-${back}`;
    if (this.#drawing === name) return;
    this.#drawing = name;
    this.node.dataset.face = isCard(key) ? name : "back";
    setAttributes(this.#picture, { class: isCard(key) ? inkOf(key) : "" });
    this.#picture.replaceChildren(drawingOf(name));
    if (!flipMs) return;
    // Two at once would be left to the page's own thread.
    this.#flip?.cancel();
    const timing = { duration: flipMs * 0.7, easing: "ease-out" };
    this.#flip = this.#face.animate({ transform: ["scaleX(0.05)", "none"] }, timing);
  }

  #halt() {
    this.#flight?.cancel();
    this.#flight = null;
  }

  /** @param {boolean} isAloft */
  #setAloft(isAloft) {
    this.#isAloft = isAloft;
    this.node.style.zIndex = String(this.#depth + (isAloft ? IN_FLIGHT_DEPTH : 0));
  }

  /**
   * Only the transform and the opacity are animated, which a browser does without the page's own thread.
   * @param {Spot | undefined} from @param {Spot} to @param {number} duration
   * @param {number} [dealtAfter] For a card that is being dealt: how long it waits, unseen, on the stock.
   */
  fly(from, to, duration, dealtAfter) {
    const { node } = this;
    const transform = transformOf(to);
    const destination = `${transform} ${to.width}`;
    const isDealt = dealtAfter !== undefined;
    const isOnItsWay = this.#destination === destination && !isDealt;
    const wasFaceDown = node.dataset.face === "back";
    const isTurningDown = this.#drawing !== "" && !wasFaceDown && !isCard(this.#key);
    const crosses = Boolean(from && duration && !isDealt && Math.abs(from.y - to.y) > to.width / 2);
    this.#destination = destination;
    this.#resting = to;
    this.#setAloft(isOnItsWay ? this.#isAloft && this.#flight !== null : crosses);
    Object.assign(node.style, { transform, width: `${to.width}px`, height: `${to.width * CARD_HEIGHT}px` });
    if (!isTurningDown) this.#turn(wasFaceDown && isCard(this.#key) ? duration : 0);
    if (isOnItsWay) return;
    this.#halt();
    if (!from || !duration) return this.#turn();
    const keyframes = [{ transform: transformOf(from, to.width) }, { transform }];
    const appearing = [{ ...keyframes[0], opacity: 0 }, { opacity: 1, offset: 0.01 }, keyframes[1]];
    const timing = { duration, delay: dealtAfter, easing: EASING };
    const flight = node.animate(isDealt ? appearing : keyframes, { ...timing, fill: "backwards" });
    [this.#flight, this.#origin] = [flight, from];
    // A card that the computer takes stays face up until it arrives, so that the player sees which it was.
    flight.addEventListener("finish", () => {
      if (this.#flight !== flight) return;
      this.#flight = null;
      // A change of depth has the table painted again, so it waits for the next scene unless it would show.
      if (!this.#isOnTop) this.#setAloft(false);
      this.#turn(isTurningDown ? duration : 0);
    });
  }

  /** Put it under the player's finger. @param {number} x @param {number} y */
  hold(x, y) {
    this.#halt();
    this.#destination = "";
    this.#resting = { ...this.#resting, x, y };
    this.#setAloft(true);
    this.node.classList.add("held");
    this.node.style.transform = `translate(${x}px, ${y}px)`;
  }
}
