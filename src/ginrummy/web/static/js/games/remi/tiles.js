// The tiles: their numbers, colours and names. A key will do wherever a tile does.

import { faceOf } from "../../logic/cards.js";
import { _, pgettext } from "../../logic/language.js";

export const JOKER = "JK";
export const COLOURS = [..."RYBK"];
export const NUMBERS = Array.from({ length: 13 }, (_none, below) => below + 1);
export const DEALT = 14;

const ONE_OF_EACH = [...COLOURS.flatMap((colour) => NUMBERS.map((number) => number + colour)), JOKER];
export const PACK = [...ONE_OF_EACH, ...ONE_OF_EACH];

/** @param {string} tile */
export const isJoker = (tile) => tile.startsWith(JOKER);

/** A joker's is above all others. @param {string} tile */
export const numberOf = (tile) => Number.parseInt(tile, 10) || 99;

/** @param {string} tile */
export const colourOf = (tile) => faceOf(tile).slice(-1);

/** @param {string} tile */
const shadeOf = (tile) => (isJoker(tile) ? COLOURS.length : COLOURS.indexOf(colourOf(tile)));

/** @param {string} one @param {string} other */
export const byColour = (one, other) => shadeOf(one) - shadeOf(other) || numberOf(one) - numberOf(other);

/** @param {string} one @param {string} other */
export const byNumber = (one, other) => numberOf(one) - numberOf(other) || shadeOf(one) - shadeOf(other);

/** @type {typeof import("../../logic/cards.js").faces} */
export const TILES = {
  sprite: "remi/tiles.svg",
  suits: "RYBKJ",
  signs: "●◆▲■★",
  ink: "tile",
  respelled: ["J", ""],
  inPrint: "(?:1[0-3]|[1-9])[●◆▲■]|★",
  spoken(tile) {
    const number = numberOf(tile);
    const names = [
      ...[_("Red %(number)s", { number }), _("Yellow %(number)s", { number })],
      ...[_("Blue %(number)s", { number }), _("Black %(number)s", { number }), pgettext("Remi", "Joker")],
    ];
    return names[shadeOf(tile)];
  },
};
