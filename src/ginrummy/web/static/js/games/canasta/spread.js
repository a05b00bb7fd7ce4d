// A hand of any size, grouped by rank, in the room that there is.

/** @import {Spot} from "../../logic/layout.js" */
/** @import {Rect} from "../../logic/types.js" */
import { CARD_HEIGHT, LARGE_INDEX, LIFT } from "../../logic/layout.js";

/** In card widths: from card to card in a rank, and from rank to rank. Only so many `edges` show behind a rank's front card. */
const FANNED = { step: LARGE_INDEX, apart: 1.09, edges: Infinity };
const STACKED = { step: 0.07, apart: 1.09, edges: 3 };
const OVERLAPPED = { step: LARGE_INDEX, apart: 0.58, edges: Infinity };
const EASY_TO_HIT_PX = 41;
const NEARLY = 0.92;
const WORTH_A_ROW = 1.12;
const MOST_ROWS = 3;
const MARGIN = 0.05;

/** As even as they can be. @param {number[]} lengths @param {number} most @returns {number[][]} The places in each row. */
function inRows(lengths, most) {
  for (let limit = lengths.reduce((sum, length) => sum + length, 0) / most; ; limit += MARGIN) {
    /** @type {number[][]} */
    const rows = [];
    let used = Infinity;
    for (const [place, length] of lengths.entries()) {
      if (used + length > limit) {
        rows.push([]);
        used = 0;
      }
      rows.at(-1)?.push(place);
      used += length;
    }
    if (rows.length <= most) return rows;
  }
}

/** @param {string[][]} groups @param {Rect} room @param {number} widest @param {number} tall A row, in card widths. @param {typeof FANNED} style */
function fit(groups, room, widest, tall, style) {
  const lengths = groups.map(({ length }) => Math.min(length - 1, style.edges) * style.step + style.apart);
  /** @param {number[]} row */
  const lengthOf = (row) => row.reduce((sum, place) => sum + lengths[place], 1 - style.apart);
  const tries = Array.from({ length: MOST_ROWS }, (_, fewer) => {
    const rows = inRows(lengths, fewer + 1);
    const across = Math.max(...rows.map(lengthOf)) + 2 * MARGIN;
    return { rows, lengthOf, style, width: Math.min(widest, room.width / across, room.height / (rows.length * tall)) };
  });
  return tries.reduce((best, next) => (next.width > WORTH_A_ROW * best.width ? next : best));
}

/**
 * Each rank is fanned while its cards stay large. After that a hand that is played has a stack for each rank, and in one
 * that is only shown the ranks overlap.
 * @param {string[][]} groups @param {Rect} room @param {number} widest @param {boolean} isPlayed
 * @returns {{spots: Map<string, Spot>, isStacked: boolean}}
 */
export function spreadOut(groups, room, widest, isPlayed) {
  const [spots, lift] = [new Map(), isPlayed ? LIFT : 0];
  if (!groups.length) return { spots, isStacked: false };
  const tall = CARD_HEIGHT + lift + MARGIN;
  const [loose, tight] = [FANNED, isPlayed ? STACKED : OVERLAPPED].map((each) => fit(groups, room, widest, tall, each));
  const isLoose = loose.width >= Math.min(NEARLY * tight.width, EASY_TO_HIT_PX);
  const { rows, lengthOf, style, width } = isLoose ? loose : tight;
  for (const [number, row] of rows.entries()) {
    const y = room.y + room.height / 2 + ((number - rows.length / 2) * tall + lift) * width;
    let x = room.x + (room.width - lengthOf(row) * width) / 2;
    for (const group of row.map((place) => groups[place])) {
      for (const [place, key] of group.entries()) {
        const behind = group.length - 1 - place;
        const showing = width * (behind > style.edges ? 0 : behind ? style.step : style.apart);
        spots.set(key, { x, y, width, showing: Math.min(showing, width) });
        x += showing;
      }
    }
  }
  return { spots, isStacked: style === STACKED };
}
