// The 52 cards as buttons. It is one stop for Tab, and the arrow keys move within it.

import { PACK, RANKS } from "../logic/cards.js";
import { chip, html, setAttributes } from "../ui/dom.js";

const SUITS_SHOWN = "SHCD";
const CARDS = [...SUITS_SHOWN].flatMap((suit) => PACK.filter((card) => card[1] === suit));
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

export class Pack {
  #buttons = CARDS.map((card) => html("button", { type: "button", tabindex: -1, "data-card": card }, chip(card)));

  /** @param {HTMLElement} element @param {(card: string) => void} onPick */
  constructor(element, onPick) {
    const suitOf = (/** @type {number} */ row) => this.#buttons.slice(row * RANKS.length, (row + 1) * RANKS.length);
    element.append(...[...SUITS_SHOWN].map((_, row) => html("div", {}, ...suitOf(row))));
    this.#buttons[0].tabIndex = 0;
    this.#buttons.forEach((button, place) => {
      button.addEventListener("click", () => onPick(CARDS[place]));
      button.addEventListener("focus", () => {
        for (const each of this.#buttons) each.tabIndex = each === button ? 0 : -1;
      });
      button.addEventListener("keydown", (event) => {
        if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
        event.preventDefault();
        this.#buttons[(place + STEPS[event.key] + CARDS.length) % CARDS.length].focus();
      });
    });
  }

  /** @param {string} card */
  focus(card) {
    this.#buttons[CARDS.indexOf(card)].focus({ preventScroll: true });
  }

  /** @param {(card: string) => {zone: string, isPressed: boolean, label: string}} stateOf A zone gives the card its tint. */
  show(stateOf) {
    this.#buttons.forEach((button, place) => {
      const { zone, isPressed, label } = stateOf(CARDS[place]);
      setAttributes(button, { "data-zone": zone, "aria-pressed": String(isPressed), "aria-label": label });
    });
  }
}
