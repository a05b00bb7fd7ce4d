// The portraits that players choose. They have a sprite of their own, which a first visit does without.

import { all, svg } from "./dom.js";
import { settings } from "./settings.js";

const SPRITE = new URL("../../icons/players.svg", import.meta.url).pathname;

/** The drawing alone, for the inside of a `.portrait`. @param {string} name */
export const likeness = (name) => svg("use", { href: `${SPRITE}#${name}` });

/** Draws the player's own wherever the page has a place for it, now and whenever they choose another. */
export function connectOwnPortrait() {
  const draw = () => {
    for (const place of all(".own-portrait")) place.replaceChildren(likeness(settings.portrait ?? "spade"));
  };
  addEventListener("settings", draw);
  draw();
}
