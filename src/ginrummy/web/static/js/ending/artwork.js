// The ending's drawings: a laurel wreath, rays, and the suits.

import { packSprite, svg } from "../ui/dom.js";

const LEAF = "M0 0C-4.4-3.5-3.8-9 0-14 3.8-9 4.4-3.5 0 0Z";
const LEAF_PAIRS = 8;
const RAYS = 18;

/** @param {string} name @param {SVGElement[]} parts */
const drawing = (name, ...parts) =>
  svg("svg", { class: name, viewBox: "-60 -60 120 120", "aria-hidden": "true" }, ...parts);

/** Two branches that meet at the foot, and leave the top open. */
export function wreath() {
  const branch = [1, -1].map((side) => {
    const leaves = Array.from({ length: LEAF_PAIRS }, (_, pair) => {
      const along = `rotate(${10 + pair * 17}) translate(0 48) scale(${1.08 - pair * 0.035})`;
      const turns = pair === LEAF_PAIRS - 1 ? [-122, -42, -80] : [-122, -42];
      return turns.map((turn) => svg("path", { d: LEAF, transform: `${along} rotate(${turn})` }));
    });
    return svg("g", { transform: `scale(${side} 1)` }, ...leaves.flat());
  });
  return drawing("wreath", ...branch);
}

export function rays() {
  const ray = (/** @type {number} */ place) =>
    svg("path", { d: `M0 0L-2.6-30 0-${place % 2 ? 46 : 60} 2.6-30Z`, transform: `rotate(${(360 / RAYS) * place})` });
  return drawing("rays", ...Array.from({ length: RAYS }, (_, place) => ray(place)));
}

/** @param {string} suit */
export const pip = (suit) =>
  svg(
    "svg",
    { class: "pip", viewBox: "-11 -11 22 22", "aria-hidden": "true" },
    svg("use", { href: `${packSprite()}#${suit}` }),
  );
