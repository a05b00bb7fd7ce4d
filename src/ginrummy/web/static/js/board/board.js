// The board: give it a scene, and each card travels from where it was to where it now belongs.
// It is made with an element and a configuration, and finds its parts by class inside that element.

/** @import {Rect, Scene} from "../logic/types.js" */
/** @import {Bracket} from "../logic/layout.js" */
/** @import {Placement, Zones} from "../logic/placement.js" */
/** @import {Gestures} from "./gestures.js" */
import { spoken } from "../logic/cards.js";
import { CARD_HEIGHT } from "../logic/layout.js";
import { orderOf } from "../logic/ordering.js";
import { placeScene } from "../logic/placement.js";
import { stockWarning } from "../logic/words.js";
import { html, part, write } from "../ui/dom.js";
import { CardElement } from "./card.js";
import { listenForGestures } from "./gestures.js";
import { showVerdict } from "./verdict.js";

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
 */

const TRAVEL_MS = 280;
const DEAL_APART_MS = 26;
const NORMAL_PACK = { indexWidth: 0.32, widest: 210 };
const LARGE_PACK = { indexWidth: 0.44, widest: 240 };
const ZONES = { yours: ".your-hand", theirs: ".their-hand", stock: ".stock", pile: ".pile" };

export class Board {
  /** @type {Map<string, CardElement>} */
  #cards = new Map();
  /** @type {Map<string, Placement>} */
  #placements = new Map();
  /** @type {Scene | null} */
  #scene = null;
  /** @type {string | null} The card under the player's finger, which the board leaves where it is. */
  #held = null;
  #zonesDrawn = "";
  #bracketsDrawn = "";
  #brackets = html("div", { class: "brackets", "aria-hidden": "true" });
  #ring = html("span", { class: "focus-ring" });
  #layer;
  #element;
  #config;

  /** @param {HTMLElement} element @param {Config} config */
  constructor(element, config) {
    this.#element = element;
    this.#config = config;
    this.#layer = part(element, ".card-layer");
    this.#layer.before(this.#brackets);
    this.#layer.append(this.#ring);
    this.#layer.addEventListener("focusin", () => this.#placeRing());
    const observer = new ResizeObserver(() => JSON.stringify(this.#zones()) !== this.#zonesDrawn && this.redraw(0));
    for (const zone of [this.#layer, ...Object.values(ZONES).map((name) => part(element, name))])
      observer.observe(zone);
    listenForGestures(element, config.gestures, {
      zones: () => this.#zones(),
      placements: () => this.#placements,
      top: () => this.#scene?.pile.at(-1),
      hold: (key, x, y) => {
        this.#held = key;
        this.#cards.get(key)?.hold(x, y);
      },
      release: () => {
        this.#held = null;
      },
    });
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

  /** @param {Scene} scene @param {Motion} [motion] */
  show(scene, { becomes = [], ms = TRAVEL_MS, dealing = false } = {}) {
    const { travel, isLargePrint, back } = this.#config;
    const look = { isLargePrint: isLargePrint(), back: back?.() ?? "red" };
    for (const [from, to] of becomes) {
      const card = this.#cards.get(from);
      if (!card || this.#cards.has(to)) continue;
      this.#cards.delete(from);
      this.#cards.set(to, card);
    }
    const before = new Map([...this.#cards].map(([key, card]) => [key, card.spot]));
    this.#scene = scene;
    this.#showMiddle(scene);
    const zones = this.#zones();
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const pack = { ...(look.isLargePrint ? LARGE_PACK : NORMAL_PACK), rem };
    const { placements, brackets } = placeScene(scene, zones, pack);
    this.#placements = placements;
    this.#zonesDrawn = JSON.stringify(zones);
    this.#drawBrackets(brackets);
    for (const [key, card] of this.#cards) {
      if (placements.has(key)) continue;
      this.#cards.delete(key);
      card.node.remove();
    }
    for (const [place, [key, placement]] of [...placements].entries()) {
      if (key === this.#held) continue;
      const card = this.#cards.get(key) ?? this.#addCard(key);
      const isDealt = dealing && key !== "stock";
      card.dress(key, placement, look);
      card.fly(
        isDealt ? zones.stock : before.get(key),
        placement,
        travel(ms),
        isDealt ? travel(place * DEAL_APART_MS) : undefined,
      );
    }
    this.#orderForReading(orderOf(scene.you));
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
    /** @param {string} name @returns {Rect} */
    const zone = (name) => {
      const { x, y, width, height } = part(this.#element, name).getBoundingClientRect();
      return { x: x - outer.x, y: y - outer.y, width, height };
    };
    return { yours: zone(ZONES.yours), theirs: zone(ZONES.theirs), stock: zone(ZONES.stock), pile: zone(ZONES.pile) };
  }

  /** What lies between the hands: the stock and the pile, or the verdict. @param {Scene} scene */
  #showMiddle({ stock, pile, showdown }) {
    const element = this.#element;
    element.dataset.scene = showdown ? "showdown" : "play";
    if (showdown) return showVerdict(element, showdown.result, showdown.stock);
    const [warning, top, count] = [stockWarning(stock), pile.at(-1), part(element, ".stock-count")];
    write(count, warning || `Stock ${stock}`);
    count.classList.toggle("low", Boolean(warning));
    part(element, ZONES.stock).setAttribute("aria-label", `Stock, ${stock} cards${warning && `, ${warning}`}`);
    part(element, ZONES.pile).setAttribute("aria-label", `Discard pile, ${top ? spoken(top) : "empty"}`);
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
