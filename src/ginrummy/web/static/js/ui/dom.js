// Small helpers for the page. Text always goes in as text.

import { aloud, faces, indexOf, inkOf, splitOnCards, spoken, suitOf } from "../logic/cards.js";

const SVG = "http://www.w3.org/2000/svg";
export const packSprite = () => new URL(`../../${faces.sprite}`, import.meta.url).pathname;

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {string | (Node | string)[]} Words Plain text, or pieces such as `withCards` and `named` give. */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!found || (type && !(found instanceof type))) throw new Error(`The page has no #${id}`);
  return /** @type {T} */ (/** @type {unknown} */ (found));
}

/** @param {string} selector @param {ParentNode} [root] */
export const all = (selector, root = document) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {ParentNode} root @param {string} selector */
export function part(root, selector) {
  const found = root.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`There is no ${selector} here`);
  return found;
}

/** Only those that differ, since each change has the page styled again. @param {Element} node @param {Attributes} attributes */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes))
    if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** @template {Element} T @param {T} node @param {Attributes} attributes @param {(Node | string)[]} children */
function filled(node, attributes, children) {
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  filled(/** @type {SVGElement} */ (document.createElementNS(SVG, tag)), attributes, children);

/** @param {string} suit */
export const suitSign = (suit) =>
  svg("svg", { viewBox: "-11 -11 22 22" }, svg("use", { href: `${packSprite()}#${suit}` }));

/** @param {string} card */
export function chip(card) {
  const attributes = { class: `chip ${inkOf(card)}`, role: "img", "aria-label": spoken(card), "data-names": card };
  return html("span", attributes, indexOf(card), suitSign(suitOf(card)));
}

/** A player's name, whose direction cannot disturb the sentence around it. @param {string} name */
export const named = (name) => html("bdi", { class: "person" }, name);

/**
 * Text whose cards are drawn, since phones turn suit characters into emoji.
 * Only for our own words, and names marked by `asName`: a refusal, which may hold a name, stays text.
 * @param {string} text
 */
export function withCards(text) {
  const pieces = splitOnCards(text);
  return pieces.map(({ text, card, isName }, place) => {
    if (!card) return isName ? named(text) : text;
    // A line could otherwise break between a card and its comma.
    const [stop = ""] = /^[,.;:?]/.exec(pieces[place + 1].text) ?? [];
    pieces[place + 1].text = pieces[place + 1].text.slice(stop.length);
    return stop ? html("span", { class: "unbroken" }, chip(card), stop) : chip(card);
  });
}

/** Like `withCards`, only for our own words. @param {HTMLElement} node @param {string} text */
export function write(node, text) {
  if (node.dataset.text !== text) node.replaceChildren(...withCards(text));
  node.dataset.text = text;
}

/** @param {HTMLElement} node @param {Words} words */
export const setWords = (node, words) => node.replaceChildren(...[words].flat());

/** As sentences. @param {string[]} lines */
export const announceAll = (lines) =>
  announce(
    lines
      .filter(Boolean)
      .map((line) => line.replace(/[^.!]$/u, "$&."))
      .join(" "),
  );

/** Tell a screen reader. @param {string} text */
export function announce(text) {
  const log = byId("announcements");
  log.append(html("p", {}, aloud(text)));
  if (log.childElementCount > 6) log.firstElementChild?.remove();
}
