// Where each card of a hand lies, given the room that there is.

/** @import {Group, Rect, Spread} from "./types.js" */

/** @typedef {{x: number, y: number, width: number, showing?: number}} Spot `showing` is the width that the next card leaves. */
/**
 * @typedef {{x: number, y: number, width: number, yielded?: number, style: string, text: string}} Bracket `yielded` is
 * how much of its right end the next caption lies under.
 */
/**
 * @typedef {object} Pack
 * @property {number} indexWidth How much of a card must show.
 * @property {number} widest The widest card wanted.
 * @property {number} rem The size of the page's type, which the captions follow.
 */

/**
 * A card's place on the board. `home` is its unraised spot. `isOnTop` marks the last card of a heap or a fan.
 * @typedef {Spot & {depth: number, marks: string[], isOnTop?: boolean, inHand?: {label: string, home: Spot}}} Placement
 */

export const LEAST_FOR_PIPS_PX = 80; // a narrower card is in large print, since it needs all its room for the index
export const CARD_HEIGHT = 1.4; // in card widths, like the next eight
export const LARGE_INDEX = 0.44; // what a card in large print must show
export const LIFT = 0.18;
const HALO = 0.06; // round a raised or a marked card
const LOOSEST_STEP = 0.47; // the index, and the first column of pips
const WIDEST_BREAK = 1.1;
const USUAL_STRIP = 0.32;
const WIDEST_STRIP = 0.72;
const CAPTION_REM = 1.25;
const LETTER_REM = 0.475; // of a caption, in the widest of the usual fonts
const LAY_OFF_CAPTION_REM = 8;
const SMALLEST_TARGET_PX = 25;
const FAIR_TARGET_PX = 35;
const EASY_TARGET_PX = 44;
const ROOM_FOR_BREAKS_PX = 30;
const GROUPS_APART = 6.6; // card widths that eleven cards need, in four groups that do not touch
const WIDEST_BACK_PX = 120;
const SMALL_CARD_PX = 40;
const AMPLE_CARD_PX = 76;
const WORTH_TWO_ROWS = 1.15;
const BRACKET_INSET_PX = 3;

/** Room between rows for a raised card, which therefore covers nothing. None is raised at a showdown. @param {Spread} spread */
const headroom = ({ owner }) => HALO + (owner ? 0 : LIFT);

/** @param {number} count */
const mostInARow = (count) => Math.ceil(count / 2) + 2;

/** In card widths, as one row with clear space between its groups. @param {Spread} spread */
export const lengthOf = ({ groups, slots }) => groups.length * WIDEST_BREAK + (slots - groups.length) * USUAL_STRIP;

/** The widest card with which one row leaves clear space between its groups. @param {Spread} spread @param {Rect} room @param {Pack} pack */
function widthForClearBreaks({ groups, slots }, room, pack) {
  const [whole, strips] = [1 + (groups.length - 1) * WIDEST_BREAK, slots - groups.length];
  return Math.min(room.width / (whole + strips * pack.indexWidth), (room.width - strips * SMALLEST_TARGET_PX) / whole);
}

/**
 * One row of cards, unless two make them larger, or easier to hit and hardly smaller.
 * @param {Spread} spread @param {Rect} room @param {Pack} pack
 */
function fit(spread, room, pack) {
  const { slots, owner } = spread;
  /** @param {number} rows @param {number} across */
  const widthFor = (rows, across) =>
    Math.min(
      pack.widest,
      (room.height - rows * CAPTION_REM * pack.rem) / (rows * CARD_HEIGHT + (rows - 1) * headroom(spread) + LIFT),
      (room.width - ROOM_FOR_BREAKS_PX) / (1 + (across - 1) * pack.indexWidth),
      room.width - (across - 1) * SMALLEST_TARGET_PX - 2 * BRACKET_INSET_PX,
    );
  // At a showdown it matters more that the melds stand apart than that the cards are large.
  const apart = owner ? widthForClearBreaks(spread, room, pack) : 0;
  const isApart = apart >= SMALL_CARD_PX;
  const single = Math.min(widthFor(1, slots), isApart ? apart : Math.max(AMPLE_CARD_PX, room.width / GROUPS_APART));
  // Large print has wider strips, so where width is short its rows are kept more even, and its cards large.
  const [uneven, even] = [mostInARow(slots), mostInARow(slots) - 1];
  const isNarrow = pack.indexWidth > USUAL_STRIP && widthFor(2, even) > widthFor(2, uneven);
  const inARow = isNarrow ? even : uneven;
  const double = widthFor(2, inARow);
  const isCrowded = !isApart && (room.width - single) / (slots - 1) < EASY_TARGET_PX;
  const smallestForTwo = Math.min(0.8 * single, owner ? SMALL_CARD_PX : Infinity);
  const isBetter = isCrowded ? double >= smallestForTwo : double >= WORTH_TWO_ROWS * single;
  return isBetter ? { rows: 2, width: double, inARow } : { rows: 1, width: single, inARow: slots };
}

/** Cards that come out small are in large print, and so need its wider strips. @param {Spread} spread @param {Rect} room @param {Pack} pack @returns {Pack} */
const printFor = (spread, room, pack) =>
  fit(spread, room, pack).width < LEAST_FOR_PIPS_PX ? { ...pack, indexWidth: LARGE_INDEX } : pack;

/**
 * Two rows, parted near the middle: between groups if possible, and through a meld only as a last resort.
 * @param {Spread} spread @param {number} most In either row.
 * @returns {Group[][]}
 */
function inTwoRows({ groups, spaced, slots }, most) {
  const owners = groups.flatMap((group) => group.cards.map(() => group));
  /** @param {number} first How many cards the first row has. */
  const cost = (first) => {
    const imbalance = Math.abs(first - (spaced ? owners.length : slots) / 2 - 0.1);
    if (Math.max(first, owners.length - first) > most) return Infinity;
    if (!spaced || owners[first] !== owners[first - 1]) return imbalance;
    return imbalance + (owners[first].meld ? 9 : 4);
  };
  const first = owners.reduce((best, _, count) => (count && cost(count) < cost(best) ? count : best), 1);
  /** @type {Group[][]} */
  const rows = [[], []];
  let before = 0;
  for (const group of groups) {
    const upper = group.cards.slice(0, Math.max(0, first - before));
    const lower = group.cards.slice(upper.length);
    if (upper.length)
      rows[0].push(lower.length ? { ...group, cards: upper, caption: group.name, brief: group.name } : group);
    if (lower.length) rows[1].push({ ...group, cards: lower });
    before += group.cards.length;
  }
  return rows;
}

/**
 * How far one card lies from the next, within a group and between two.
 * @param {Group[]} row @param {Spread} spread @param {number} room @param {number} width @param {Pack} pack
 */
function steps(row, { spaced, owner }, room, width, pack) {
  const gaps = row.reduce((count, group) => count + group.cards.length, 0) - 1;
  const breaks = spaced ? row.length - 1 : 0;
  const free = room - width;
  const tightest = Math.min(Math.max(SMALLEST_TARGET_PX, pack.indexWidth * width), free / gaps);
  // Cards that are easy to hit come first, then clear space between the groups, and then a looser spread.
  const withClearBreaks = (free - breaks * WIDEST_BREAK * width) / (gaps - breaks);
  const easyToHit = owner ? 0 : Math.min(FAIR_TARGET_PX, WIDEST_STRIP * width, free / (gaps + breaks / 2));
  const within = Math.max(tightest, easyToHit, Math.min(LOOSEST_STEP * width, withClearBreaks));
  const between = breaks ? Math.min(WIDEST_BREAK * width, (free - (gaps - breaks) * within) / breaks) : within;
  return { within, between, length: width + (gaps - breaks) * within + breaks * between };
}

/**
 * The pack at a size that suits every one of these hands, so that two hands face up look alike.
 * @param {[Spread, Rect][]} hands @param {Pack} pack
 * @returns {Pack}
 */
export const packForAll = (hands, pack) => ({
  ...pack,
  widest: Math.min(...hands.map(([spread, room]) => fit(spread, room, printFor(spread, room, pack)).width)),
});

/**
 * Deadwood's caption may be wider than its cards, and is centred on them as far as the room allows.
 * @param {Group} group @param {Spot} foot @param {Rect} room @param {number} rem
 * @returns {Bracket}
 */
function underDeadwood({ caption }, { x, y, width }, room, rem) {
  const needed = Math.max(width, caption.length * LETTER_REM * rem);
  const centred = Math.max(room.x, x + (width - needed) / 2);
  const left = Math.min(centred, room.x + room.width + BRACKET_INSET_PX - needed);
  return { x: left, y, width: needed, style: "", text: caption };
}

/**
 * A meld's caption keeps within its cards, and clear of the next caption.
 * @param {Group} group @param {Spot} foot @param {number} rem @param {number} nextStarts
 * @returns {Bracket}
 */
function underMeld({ caption, brief = caption }, foot, rem, nextStarts) {
  const [x, width] = [foot.x + BRACKET_INSET_PX, foot.width - 2 * BRACKET_INSET_PX];
  const yielded = Math.max(0, x + width - nextStarts);
  const text = foot.width - yielded < LAY_OFF_CAPTION_REM * rem ? brief : caption;
  return { x, y: foot.y, width, yielded, style: "meld", text };
}

/** @param {[Group, Spot][]} row Each group and its foot. @param {Rect} room @param {number} rem */
function bracketsUnder(row, room, rem) {
  /** @type {Bracket[]} */
  const brackets = [];
  for (const [group, foot] of row.toReversed()) {
    const nextStarts = brackets[0]?.x ?? Infinity;
    brackets.unshift(group.meld ? underMeld(group, foot, rem, nextStarts) : underDeadwood(group, foot, room, rem));
  }
  return brackets;
}

/**
 * @param {Spread} spread @param {Rect} room @param {Pack} wanted
 * @returns {{spots: Map<string, Spot>, brackets: Bracket[], width: number}}
 */
export function layOut(spread, room, wanted) {
  const pack = printFor(spread, room, wanted);
  const { rows, width, inARow } = fit(spread, room, pack);
  const caption = CAPTION_REM * pack.rem;
  const [rowHeight, rowGap] = [width * CARD_HEIGHT + caption, width * headroom(spread)];
  const spots = new Map();
  /** @type {Bracket[]} */
  const brackets = [];
  let y = room.y + (room.height - rows * rowHeight - (rows - 1) * rowGap + LIFT * width) / 2;
  if (spread.owner) brackets.push({ ...room, y: y - caption, style: "owner", text: spread.owner });
  for (const row of rows === 2 ? inTwoRows(spread, inARow) : [spread.groups]) {
    const { within, between, length } = steps(row, spread, room.width, width, pack);
    let x = room.x + (room.width - length) / 2;
    /** @type {[Group, Spot][]} */
    const feet = [];
    for (const group of row) {
      const span = (group.cards.length - 1) * within;
      const ofLast = group === row.at(-1) ? width : Math.min(width, between);
      for (const [place, card] of group.cards.entries())
        spots.set(card, { x: x + place * within, y, width, showing: card === group.cards.at(-1) ? ofLast : within });
      feet.push([group, { x, y: y + width * CARD_HEIGHT, width: span + ofLast }]);
      x += span + between;
    }
    brackets.push(...bracketsUnder(feet, room, pack.rem));
    y += rowHeight + rowGap;
  }
  return { spots, brackets, width };
}

/**
 * The opponent's cards, face down, as large as the room allows. One more than was dealt comes and goes without moving the rest.
 * @param {number} count @param {Rect} room @param {number} widest @param {number} dealt
 * @returns {Spot[]}
 */
export function fanOut(count, room, widest, dealt) {
  const [tightest, loosest] = [0.16, 0.33];
  const width = Math.min(widest, WIDEST_BACK_PX, room.height / CARD_HEIGHT, room.width / (1 + (dealt + 1) * tightest));
  const step = Math.min(loosest, (room.width / width - 1) / (dealt + 1));
  const length = 1 + (dealt - 1) * step;
  const left = room.x + (room.width - width * length) / 2;
  const y = room.y + (room.height - width * CARD_HEIGHT) / 2;
  return Array.from({ length: count }, (_, place) => ({ x: left + place * step * width, y, width }));
}

/**
 * Which place in the hand is nearest to a card's top left corner.
 * @param {Spot[]} spots @param {number} x @param {number} y
 */
export function nearestPlace(spots, x, y) {
  const distances = spots.map((spot) => Math.hypot(spot.x - x, spot.y - y));
  return distances.indexOf(Math.min(...distances));
}
