// The portraits that players choose. They have a sprite of their own, which a first visit does without.

import { svg } from "./dom.js";

const SPRITE = new URL("../../icons/players.svg", import.meta.url).pathname;

/** The drawing alone, for the inside of a `.portrait`. @param {string} name */
export const likeness = (name) => svg("use", { href: `${SPRITE}#${name}` });
