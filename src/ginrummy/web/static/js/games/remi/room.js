// How large tiles can be: on the rack, and on the table, where the row and every meld are always in sight.

/** @import {Rect} from "../../logic/types.js" */
import { CARD_HEIGHT } from "../../logic/layout.js";
import { TILE } from "./rack.js";

const FEWEST_ACROSS = 10;
const MOST_ACROSS = 64;
const WIDEST_REM = 4.2;
/** The lip in front of each row, where a meld's worth is written. */
export const LEDGE_REM = 1.05;
/** Over each tile, like the next, in tile widths. */
export const HEADROOM = 0.1;
/** With two rows, three and four: how much of the board's height the rack may have, and how readily it has so many. */
const SHARES = { upright: [0.28, 0.32, 0.36], sideways: [0.41, 0.5, 0.5] };
const LIKING = [1, 0.82, 0.76];

/** Every shape that a rack may have, the best first. @param {number} width Of its rows. @param {number} height Of the board. @param {number} rem @param {boolean} isLow */
export function shapesFor(width, height, rem, isLow) {
  const shapes = SHARES[isLow ? "sideways" : "upright"].flatMap((share, more) => {
    const rows = 2 + more;
    const tallest = ((share * height) / rows - LEDGE_REM * rem) / (CARD_HEIGHT + HEADROOM);
    const fewest = Math.max(FEWEST_ACROSS, Math.ceil(width / Math.min(WIDEST_REM * rem, Math.max(tallest, 1))));
    return Array.from({ length: MOST_ACROSS }, (_none, extra) => {
      const tile = width / (fewest + extra);
      const pitch = (CARD_HEIGHT + HEADROOM) * tile + LEDGE_REM * rem;
      return { rows, slots: TILE * (fewest + extra), tile, pitch, liking: tile * LIKING[more] };
    });
  });
  return shapes.sort((one, other) => other.liking - one.liking);
}

/** @typedef {ReturnType<typeof shapesFor>[number]} Sized */

/**
 * A part of the table. Its groups are so many tiles long, and lie `apart`, in tile widths. A `caption` is written over them.
 * @typedef {{lengths: number[], apart: number, hasCaption: boolean, isCentred: boolean}} Section
 */

const [INSET_PX, BETWEEN_PX, LEADING_PX] = [4, 4, 4];
const SMALLEST_PX = 8;
/** A tall table is on a large screen, whose captions are larger. */
const [CAPTION_REM, LARGE_CAPTION_REM, TALL_REM] = [0.95, 1.25, 18];
const EMPTY_REM = 1.5;
/** Tiles narrower than this have the captions' room. */
const WORTH_CAPTIONS_PX = 25;

/** Each group goes on the first line with room. @param {Section} section @param {number} across In tile widths. */
function inLines({ lengths, apart }, across) {
  /** @type {number[]} */
  const used = [];
  const spots = lengths.map((length) => {
    const found = used.findIndex((end) => end + apart + length <= across);
    const line = found < 0 ? used.push(-apart) - 1 : found;
    used[line] += apart + length;
    return { line, at: used[line] - length };
  });
  return { spots, used };
}

/**
 * The sections one under another, with the largest tiles that fit.
 * @param {Section[]} sections @param {Rect} room @param {number} widest @param {number} rem
 */
export function stacked(sections, room, widest, rem) {
  const inner = room.width - 2 * INSET_PX;
  /** @param {number} width @param {number} caption */
  function tried(width, caption) {
    const pitch = CARD_HEIGHT * width + LEADING_PX;
    const parts = sections.map((section) => {
      const lines = inLines(section, inner / width);
      const over = section.hasCaption && lines.used.length ? caption : 0;
      const height = lines.used.length ? over + lines.used.length * pitch + INSET_PX : EMPTY_REM * rem;
      return { ...lines, over, height };
    });
    const spare = parts.reduce((left, { height }) => left - height - BETWEEN_PX, room.height + BETWEEN_PX);
    const fits = spare >= 0 && parts.every(({ used }) => used.every((length) => length * width <= inner));
    return { width, pitch, parts, spare, fits };
  }
  /** @param {number} caption */
  function largest(caption) {
    let width = Math.floor(widest);
    while (width > SMALLEST_PX && !tried(width, caption).fits) width -= 1;
    return tried(width, caption);
  }
  const captioned = largest((room.height > TALL_REM * rem ? LARGE_CAPTION_REM : CAPTION_REM) * rem);
  const { width, pitch, parts, spare } =
    captioned.width >= Math.min(WORTH_CAPTIONS_PX, Math.floor(widest)) ? captioned : largest(0);
  let y = room.y;
  const laid = parts.map(({ spots, used, over, height }, place) => {
    const more = Math.max(spare, 0) / parts.length;
    const [box, top] = [{ ...room, y, height: height + more }, y + over + INSET_PX + more / 2];
    y += box.height + BETWEEN_PX;
    const places = spots.map(({ line, at }) => {
      const indent = sections[place].isCentred ? (inner - used[line] * width) / 2 : 0;
      return { x: room.x + INSET_PX + indent + at * width, y: top + line * pitch };
    });
    return { box, places, hasCaption: over > 0 || !used.length };
  });
  return { width, sections: laid };
}
