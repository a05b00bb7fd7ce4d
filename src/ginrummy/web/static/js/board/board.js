// The board: give it a scene, and each card travels from where it was to where it now belongs.
// It knows no game: a `Layout` says where a scene's cards lie.

/** @import {Rect} from "../logic/types.js" */
/** @import {Bracket, Pack, Placement} from "../logic/layout.js" */
/** @import {Gestures} from "./gestures.js" */
import { CARD_HEIGHT, LARGE_INDEX } from "../logic/layout.js";
import { html, part } from "../ui/dom.js";
import { CardElement } from "./card.js";
import { listenForGestures } from "./gestures.js";

/**
 * @template S
 * @typedef {object} Layout
 * @property {Record<string, string>} zones Empty boxes in the board, which it measures, by selector. Cards are dealt from "stock".
 * @property {(element: HTMLElement, scene: S) => void} label Writes the scene's words, which may change the zones.
 * @property {(scene: S, zones: Zones, pack: Pack) => {placements: Map<string, Placement>, brackets?: Bracket[]}} place
 *   The placements go from the lowest card up.
 * @property {Record<string, (scene: S) => string | undefined>} heaps The zones that can be pressed, and each one's top card.
 * @property {(scene: S) => string} target The heap that a card of the hand is dragged to.
 */
/** @typedef {Record<string, Rect>} Zones */
/**
 * @typedef {object} Config
 * @property {() => boolean} isLargePrint
 * @property {() => string} [back] Which back the cards have.
 * @property {(ms: number) => number} travel How long a movement lasts, given its time at the normal speed.
 * @property {Gestures} gestures
 */
/**
 * @typedef {object} Motion
 * @property {[string, string][]} [becomes] Cards that change their key, as when the top of the stock turns face up.
 * @property {number} [ms]
 * @property {boolean} [dealing]
 * @property {string[]} [only] Moves just these cards, which is quicker. The scene must be shown again for the rest.
 */

const TRAVEL_MS = 280;
const DEAL_APART_MS = 26;
const NORMAL_PACK = { indexWidth: 0.32, widest: 210 };
const LARGE_PACK = { indexWidth: LARGE_INDEX, widest: 240 };

/** @template S */
export class Board {
  /** @type {Map<string, CardElement>} */
  #cards = new Map();
  /** @type {Map<string, Placement>} */
  #placements = new Map();
  /** @type {S | null} */
  #scene = null;
  /** @type {string | null} The card under the player's finger, which the board leaves where it is. */
  #held = null;
  /** @type {Zones} */
  #zonesDrawn = {};
  #rem = 16;
  #bracketsDrawn = "";
  #brackets = html("div", { class: "brackets", "aria-hidden": "true" });
  #ring = html("span", { class: "focus-ring" });
  #layer;
  #element;
  #config;
  #layout;

  /** @param {HTMLElement} element @param {Layout<S>} layout @param {Config} config */
  constructor(element, layout, config) {
    this.#layout = layout;
    this.#element = element;
    this.#config = config;
    this.#layer = part(element, ".card-layer");
    this.#layer.before(this.#brackets);
    this.#layer.append(this.#ring);
    this.#layer.addEventListener("focusin", () => this.#placeRing());
    const observer = new ResizeObserver(
      () => JSON.stringify(this.#zones()) !== JSON.stringify(this.#zonesDrawn) && this.redraw(0),
    );
    for (const zone of [this.#layer, ...Object.values(layout.zones).map((name) => part(element, name))])
      observer.observe(zone);
    listenForGestures(element, config.gestures, {
      zones: () => this.#zones(),
      placements: () => this.#placements,
      heaps: new Map(Object.keys(layout.heaps).map((name) => [name, part(element, layout.zones[name])])),
      target: () => (this.#scene ? layout.target(this.#scene) : ""),
      top: (heap) => (this.#scene ? layout.heaps[heap](this.#scene) : undefined),
      hold: (key, x, y) => {
        this.#held = key;
        this.#cards.get(key)?.hold(x, y);
      },
      release: () => {
        this.#held = null;
      },
    });
  }

  /** The player's cards, from left to right. */
  get hand() {
    return [...this.#placements].flatMap(([key, { inHand }]) => (inHand ? [key] : []));
  }

  /** The card of the player's hand that has the focus. */
  get focusedCard() {
    return [...this.#cards].find(([, card]) => card.node === document.activeElement)?.[0] ?? null;
  }

  /** @param {string} card */
  focus(card) {
    this.#cards.get(card)?.node.focus({ preventScroll: true });
  }

  /** For when the configuration's answers have changed. @param {number} [ms] */
  redraw(ms) {
    if (this.#scene) this.show(this.#scene, { ms });
  }

  /** @param {S} scene @param {Motion} [motion] */
  show(scene, { becomes = [], ms = TRAVEL_MS, dealing = false, only } = {}) {
    const { travel, isLargePrint, back } = this.#config;
    const look = { isLargePrint: isLargePrint(), back: back?.() ?? "red" };
    for (const [from, to] of becomes) {
      const card = this.#cards.get(from);
      if (!card || this.#cards.has(to)) continue;
      this.#cards.delete(from);
      this.#cards.set(to, card);
    }
    this.#scene = scene;
    if (!only) {
      this.#layout.label(this.#element, scene);
      this.#zonesDrawn = this.#zones();
      this.#rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    }
    const zones = this.#zonesDrawn;
    const pack = { ...(look.isLargePrint ? LARGE_PACK : NORMAL_PACK), rem: this.#rem };
    const { placements, brackets = [] } = this.#layout.place(scene, zones, pack);
    this.#placements = placements;
    for (const [place, [key, placement]] of [...placements].entries()) {
      if (key === this.#held || (only && !only.includes(key))) continue;
      const from = this.#cards.get(key)?.spot;
      const card = this.#cards.get(key) ?? this.#addCard(key);
      const isDealt = dealing && key !== "stock";
      card.dress(key, placement, look);
      card.fly(
        isDealt ? zones.stock : from,
        placement,
        travel(ms),
        isDealt ? travel(place * DEAL_APART_MS) : undefined,
      );
    }
    if (only) return;
    for (const [key, card] of this.#cards) {
      if (placements.has(key)) continue;
      this.#cards.delete(key);
      card.node.remove();
    }
    this.#drawBrackets(brackets);
    this.#orderForReading(this.hand);
    this.#placeRing();
  }

  /** @param {string} key */
  #addCard(key) {
    const card = new CardElement();
    this.#cards.set(key, card);
    this.#ring.before(card.node);
    return card;
  }

  /** @returns {Zones} */
  #zones() {
    const outer = this.#layer.getBoundingClientRect();
    const zones = Object.entries(this.#layout.zones).map(([name, selector]) => {
      const { x, y, width, height } = part(this.#element, selector).getBoundingClientRect();
      return [name, { x: x - outer.x, y: y - outer.y, width, height }];
    });
    return Object.fromEntries(zones);
  }

  /** @param {Bracket[]} brackets */
  #drawBrackets(brackets) {
    if (this.#bracketsDrawn === JSON.stringify(brackets)) return;
    this.#bracketsDrawn = JSON.stringify(brackets);
    const drawn = brackets.map(({ x, y, width, yielded = 0, style, text }) => {
      const node = html("span", { class: `bracket ${style}` }, text);
      Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, paddingRight: `${yielded}px` });
      return node;
    });
    this.#brackets.replaceChildren(...drawn);
  }

  /** The next card would cover half of a card's own outline, so the ring lies above them all, round what shows. */
  #placeRing() {
    const placement = this.#placements.get(this.focusedCard ?? "");
    if (!placement) return;
    const { x, y, width, showing = width } = placement;
    const box = { left: x, top: y, width: showing, height: width * CARD_HEIGHT };
    for (const [side, pixels] of Object.entries(box)) this.#ring.style.setProperty(side, `${pixels}px`);
  }

  /** The hand is one tab stop, and a screen reader meets its cards from left to right. @param {string[]} order */
  #orderForReading(order) {
    const wanted = order.flatMap((card) => this.#cards.get(card)?.node ?? []);
    const focused = wanted.find((node) => node === document.activeElement);
    const stop = focused ?? wanted.find((node) => node.classList.contains("selected")) ?? wanted[0];
    for (const node of wanted) node.tabIndex = node === stop ? 0 : -1;
    if (this.#held) return;
    // A card that is moved in the page is drawn afresh, so those that already follow in order stay.
    wanted.reduceRight((next, node) => {
      if (node.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_PRECEDING) next.before(node);
      return node;
    }, this.#ring);
    if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
  }
}
