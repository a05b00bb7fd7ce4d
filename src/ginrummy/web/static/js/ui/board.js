// The cards on the table. Give it a scene, and each card travels from where it was to where it now belongs.

/** @import {Rect, Scene, Spread} from "../logic/types.js" */
/** @import {Bracket, Spot} from "../logic/layout.js" */
import { isCard, spoken } from "../logic/cards.js";
import { CARD_HEIGHT, fanOut, LIFT, layOut, packForAll } from "../logic/layout.js";
import { orderOf } from "../logic/ordering.js";
import { byId, html, PACK_SPRITE, svg } from "./dom.js";
import { travel } from "./pace.js";
import { settings } from "./settings.js";

/** @typedef {Spot & {marks: string[], label?: string}} Placement A card with a label is in the player's hand. */
/** @typedef {{handovers?: [string, string][], ms?: number, dealing?: boolean}} Motion */

const TRAVEL_MS = 280;
const DEAL_APART_MS = 26;
const TINY_PX = 54;
const ROOMY_PX = 104;
const PILE_SHOWN = 2;
const EASING = "cubic-bezier(0.25, 0.8, 0.3, 1)";
/** @type {Record<string, string>} */
const MARKS_ALOUD = { fresh: "just drawn", taken: "just taken, cannot be thrown", "laid-off": "laid off" };

const pack = () => (settings.largeCards ? { indexWidth: 0.44, widest: 168 } : { indexWidth: 0.32, widest: 136 });

/** @param {Spot} spot @param {number} [width] */
const transformOf = (spot, width = spot.width) => `translate(${spot.x}px, ${spot.y}px) scale(${spot.width / width})`;

/** The smaller a card is drawn, the more of it goes to the index. @param {number} width */
const printFor = (width) => (settings.largeCards || width < TINY_PX ? "-large" : width > ROOMY_PX ? "-fine" : "");

/** @param {HTMLElement} node @param {string} key */
function turn(node, key) {
  const face = isCard(key) ? key + printFor(Number.parseFloat(node.style.width)) : "back";
  if (node.dataset.face === face) return;
  node.dataset.face = face;
  const drawing = { viewBox: "0 0 100 140", class: isCard(key) ? `suit-${key[1]}` : "", "aria-hidden": "true" };
  node.replaceChildren(svg("svg", drawing, svg("use", { href: `${PACK_SPRITE}#${face}` })));
}

/** @param {HTMLElement} node @param {string} key @param {number} ms */
function flip(node, key, ms) {
  turn(node, key);
  if (ms)
    node.firstElementChild?.animate(
      { transform: ["scaleX(0.05)", "none"] },
      { duration: ms * 0.7, easing: "ease-out" },
    );
}

export class Board {
  /** @type {Map<string, HTMLElement>} */
  nodes = new Map();
  /** @type {Map<string, Placement>} */
  placements = new Map();
  /** @type {Scene | null} */
  scene = null;
  /** @type {string | null} The card under the player's finger, which the board leaves where it is. */
  held = null;
  layer = byId("cards");

  constructor() {
    const redraw = () => this.scene && this.show(this.scene, { ms: 0 });
    const observer = new ResizeObserver(() => this.#zones() !== this.#zonesDrawn && redraw());
    for (const id of ["cards", "your-hand", "their-hand", "stock"]) observer.observe(byId(id));
    addEventListener("settings", () => this.scene && this.show(this.scene));
  }

  #zonesDrawn = "";
  #zones = () => JSON.stringify(["your-hand", "their-hand", "stock"].map((id) => this.zone(id)));

  /** @param {string} id @returns {Rect} */
  zone(id) {
    const [outer, inner] = [this.layer.getBoundingClientRect(), byId(id).getBoundingClientRect()];
    return { x: inner.x - outer.x, y: inner.y - outer.y, width: inner.width, height: inner.height };
  }

  /** @param {Scene} scene @returns {Bracket[]} */
  #place(scene) {
    const placements = new Map();
    /** @type {Bracket[]} */
    const brackets = [];
    /** @param {string} key @param {Spot} spot @param {string} [label] */
    const put = (key, spot, label) => placements.set(key, { ...spot, marks: scene.marks?.[key] ?? [], label });
    /** @type {[Spread, Rect][]} */
    const faceUp = [[scene.you, this.zone("your-hand")]];
    if (typeof scene.opponent !== "number") faceUp.push([scene.opponent, this.zone("their-hand")]);
    const sized = faceUp.length > 1 ? packForAll(faceUp, pack()) : pack();
    /** @param {Spread} spread @param {string} zone */
    const putHand = (spread, zone) => {
      const laid = layOut(spread, this.zone(zone), sized);
      for (const [card, spot] of laid.spots) {
        const marks = scene.marks?.[card] ?? [];
        const group = spread.groups.find((some) => some.meld && some.cards.includes(card));
        const notes = [
          group && `in a ${group.caption.toLowerCase() || "meld"}`,
          ...marks.map((mark) => MARKS_ALOUD[mark]),
        ];
        const y = spot.y - (marks.includes("selected") ? LIFT * spot.width : 0);
        put(card, { ...spot, y }, zone === "your-hand" ? notes.filter(Boolean).join(", ") : undefined);
      }
      brackets.push(...laid.brackets);
    };
    const [stock, pile] = [this.zone("stock"), this.zone("pile")];
    if (scene.stock) put("stock", stock);
    for (const card of scene.pile.slice(-PILE_SHOWN)) put(card, pile);
    if (typeof scene.opponent !== "number") putHand(scene.opponent, "their-hand");
    else
      for (const [place, spot] of fanOut(scene.opponent, this.zone("their-hand")).entries())
        put(`theirs-${place}`, spot);
    if (orderOf(scene.you).length) putHand(scene.you, "your-hand");
    if (scene.hovering) {
      const from = isCard(scene.hovering) ? pile : stock;
      put(scene.hovering, { ...from, y: from.y + from.height * 0.3 });
    }
    this.placements = placements;
    this.#zonesDrawn = this.#zones();
    return brackets;
  }

  /** Where a node is at this instant, even in mid-flight. @param {HTMLElement} node @returns {Spot} */
  #spotOf(node) {
    const { a: scale, e: x, f: y } = new DOMMatrix(getComputedStyle(node).transform);
    return { x, y, width: Number.parseFloat(node.style.width) * scale };
  }

  /**
   * @param {Scene} scene
   * @param {Motion} motion A handover makes one key's node another's, as when a card from the stock turns face up.
   */
  show(scene, { handovers = [], ms = TRAVEL_MS, dealing = false } = {}) {
    for (const [from, to] of handovers) {
      const node = this.nodes.get(from);
      if (!node || this.nodes.has(to)) continue;
      this.nodes.delete(from);
      this.nodes.set(to, node);
    }
    const before = new Map([...this.nodes].map(([key, node]) => [key, this.#spotOf(node)]));
    this.scene = scene;
    this.#drawBrackets(this.#place(scene));
    for (const [key, node] of this.nodes) {
      if (this.placements.has(key)) continue;
      this.nodes.delete(key);
      node.remove();
    }
    for (const [depth, [key, placement]] of [...this.placements].entries()) {
      const isDealt = dealing && key !== "stock";
      const node = this.#dress(key, placement, depth);
      const from = isDealt ? this.zone("stock") : before.get(key);
      if (key !== this.held)
        this.#move(node, key, from, placement, travel(ms), isDealt ? travel(depth * DEAL_APART_MS) : 0);
    }
    this.#orderForReading(orderOf(scene.you));
  }

  /** @param {string} key @param {Placement} placement @param {number} depth */
  #dress(key, { marks, label }, depth) {
    let node = this.nodes.get(key);
    if (!node) {
      node = this.layer.appendChild(html("button", { type: "button", tabindex: -1 }));
      this.nodes.set(key, node);
    }
    node.className = ["card", ...marks, key === this.held ? "held" : ""].join(" ").trim();
    node.dataset.key = key;
    node.style.zIndex = String(depth + 1);
    node.inert = label === undefined;
    node.ariaLabel = isCard(key) ? spoken(key) : "A card face down";
    node.ariaPressed = String(marks.includes("selected"));
    node.setAttribute("aria-description", label ?? "");
    return node;
  }

  /**
   * @param {HTMLElement} node @param {string} key @param {Spot | undefined} from @param {Spot} to
   * @param {number} duration @param {number} delay
   */
  #move(node, key, from, to, duration, delay) {
    const target = transformOf(to);
    const isOnItsWay = node.dataset.target === `${target} ${to.width}` && !delay;
    const wasFaceDown = node.dataset.face === "back";
    const isTurningDown = Boolean(node.dataset.face) && !wasFaceDown && !isCard(key);
    node.dataset.target = `${target} ${to.width}`;
    Object.assign(node.style, { transform: target, width: `${to.width}px`, height: `${to.width * CARD_HEIGHT}px` });
    if (!isTurningDown) flip(node, key, wasFaceDown && isCard(key) ? duration : 0);
    if (isOnItsWay) return;
    for (const animation of node.getAnimations()) animation.cancel();
    if (!from || !duration) return turn(node, key);
    // A card that crosses the table flies above the others; one that shuffles along its row does not.
    const zIndex = Math.abs(from.y - to.y) > to.width / 2 ? 100 + Number(node.style.zIndex) : node.style.zIndex;
    const keyframes = { transform: [transformOf(from, to.width), target], zIndex: [zIndex, zIndex] };
    const flight = node.animate(keyframes, { duration, delay, easing: EASING, fill: "backwards" });
    if (delay) node.animate({ visibility: ["hidden", "hidden"] }, { duration: delay });
    // A card that the computer takes stays face up until it arrives, so that the player sees which it was.
    if (isTurningDown) flight.addEventListener("finish", () => flip(node, node.dataset.key ?? key, duration));
  }

  /** Put a card under the player's finger. @param {string} key @param {number} x @param {number} y */
  hold(key, x, y) {
    const node = this.nodes.get(key);
    if (!node) return;
    this.held = key;
    for (const animation of node.getAnimations()) animation.cancel();
    node.classList.add("held");
    node.dataset.target = "";
    node.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {Bracket[]} brackets */
  #drawBrackets(brackets) {
    const drawn = brackets.map(({ x, y, width, style, text }) => {
      const node = html("span", { class: `bracket ${style}` }, text);
      Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
      return node;
    });
    byId("brackets").replaceChildren(...drawn);
  }

  /** The hand is one tab stop, and a screen reader meets its cards from left to right. @param {string[]} order */
  #orderForReading(order) {
    const wanted = order.flatMap((card) => this.nodes.get(card) ?? []);
    const focused = wanted.find((node) => node === document.activeElement);
    const stop = focused ?? wanted.find((node) => node.ariaPressed === "true") ?? wanted[0];
    for (const node of wanted) node.tabIndex = node === stop ? 0 : -1;
    const present = [...this.layer.children].filter((node) => wanted.some((other) => other === node));
    if (this.held || present.every((node, place) => node === wanted[place])) return;
    this.layer.append(...wanted);
    focused?.focus({ preventScroll: true });
  }
}
