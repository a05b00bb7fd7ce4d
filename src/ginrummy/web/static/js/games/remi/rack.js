// The rack: rows of groups, each a few tiles that touch. A slot is half a tile wide, so a gap costs little room.
// Nothing here joins two groups, or splits one, unless the player has.

import { without } from "../../melding/keys.js";
import { asTheyLie } from "./melds.js";

/** @typedef {{at: number, keys: string[]}} Group */
/** @typedef {{slots: number, rows: Group[][]}} Rack */
/** @typedef {{rows: number, slots: number}} Shape */

/** In slots, like the next three. */
export const TILE = 2;
const GAP = 1;
/** A tile whose middle is let go this near a group joins it. */
const REACH = 1.75;
/** What a row must have to spare before the rack shrinks, or it would grow and shrink at each turn. */
const SLACK = 3;

/** @param {Group} group */
export const endOf = ({ at, keys }) => at + TILE * keys.length;

/** @param {Group[]} row */
const needOf = (row) => row.reduce((sum, { keys }) => sum + TILE * keys.length + GAP, -GAP);

/** @param {Rack} rack */
export const groupsOf = ({ rows }) => rows.flat().map(({ keys }) => keys);

/** @param {Rack} rack @param {string} key */
export const groupWith = (rack, key) => groupsOf(rack).find((keys) => keys.includes(key)) ?? [];

/** Groups that are too close are pushed apart, away from the one with the `pinned` tile. @param {Group[]} row @param {number} slots @param {string} [pinned] */
function settled(row, slots, pinned = "") {
  const groups = row.map((group) => ({ ...group }));
  /** @param {Group[]} some @param {number} limit */
  const pushLeft = (some, limit) =>
    some.reduceRight((end, group) => {
      group.at = Math.min(group.at, end - TILE * group.keys.length);
      return group.at - GAP;
    }, limit);
  const pushRight = () =>
    groups.reduce((start, group) => {
      group.at = Math.max(group.at, start);
      return endOf(group) + GAP;
    }, 0);
  pushLeft(groups.slice(0, groups.findIndex(({ keys }) => keys.includes(pinned)) + 1), Infinity);
  pushRight();
  pushLeft(groups, slots);
  return groups;
}

/** A row that is too long sends its last groups to one with room. @param {Group[][]} before @param {number} slots @param {string} pinned */
function spilled(before, slots, pinned) {
  const rows = before.map((row) => [...row]);
  for (const row of rows)
    for (const group of row.toReversed()) {
      if (needOf(row) <= slots || group.keys.includes(pinned)) continue;
      const other = rows.findLast((each) => each !== row && needOf([...each, group]) <= slots);
      other?.push({ ...row.splice(row.indexOf(group), 1)[0], at: slots });
    }
  return rows.every((row) => needOf(row) <= slots) ? rows : null;
}

/** Laid out afresh, in order and evenly if they can be. @param {Group[]} groups @param {Shape} shape */
function flowed(groups, { rows: count, slots }) {
  /** @param {number} limit @param {boolean} keepsOrder */
  function filled(limit, keepsOrder) {
    const rows = Array.from({ length: count }, () => /** @type {Group[]} */ ([]));
    let first = 0;
    for (const group of groups) {
      const at = rows.findIndex((row, place) => place >= first && needOf([...row, group]) <= limit);
      if (at < 0) return null;
      rows[at].push(group);
      if (keepsOrder) first = at;
    }
    return rows;
  }
  let rows = null;
  for (let limit = Math.floor(needOf(groups) / count); !rows && limit <= slots; limit += 1) rows = filled(limit, true);
  return (rows ?? filled(slots, false))?.map((row) => {
    // Whole tiles apart, if that leaves room for one more.
    const extra = needOf(row) + row.length + TILE <= slots ? GAP : 0;
    return row.map(({ keys }, place) => ({ keys, at: needOf(row.slice(0, place)) + GAP + place * extra }));
  });
}

/** @param {Rack} rack @param {Shape} shape @param {string} pinned @returns {Rack | undefined} */
function inShape(rack, shape, pinned) {
  const { slots } = shape;
  const rows =
    (rack.rows.length === shape.rows && spilled(rack.rows, slots, pinned)) || flowed(rack.rows.flat(), shape);
  return rows && { slots, rows: rows.map((row) => settled(row, slots, pinned)) };
}

/** @param {Rack} rack @param {Shape} shape */
export const hasShape = (rack, { rows, slots }) => rack.rows.length === rows && rack.slots === slots;

/** In the first of these shapes that holds it. The last holds any. @param {Rack} rack @param {Shape[]} shapes @param {string} [pinned] A tile that stays in its row. */
export function fitted(rack, shapes, pinned = "") {
  const own = shapes.findIndex((shape) => hasShape(rack, shape));
  for (const [place, shape] of shapes.entries()) {
    const isTight = place < own && !inShape(rack, { ...shape, slots: shape.slots - SLACK }, pinned);
    const made = !isTight && inShape(rack, shape, pinned);
    if (made) return made;
  }
  return rack;
}

/** @param {string[][]} groups @param {Shape[]} shapes */
export const racked = (groups, shapes) => fitted({ slots: 0, rows: [groups.map((keys) => ({ at: 0, keys }))] }, shapes);

/** A group closes up where a tile has left it. @param {Rack} rack @param {string[]} gone @returns {Rack} */
function lifted(rack, gone) {
  const rows = rack.rows.map((row) =>
    row.flatMap(({ at, keys }) => {
      const left = without(keys, gone);
      return left.length ? [{ at: at + TILE * keys.indexOf(left[0]), keys: left }] : [];
    }),
  );
  return { ...rack, rows };
}

/** A new group stands apart, at the end of the lowest row that is free there, or else of the emptiest. @param {Rack} rack @param {string[]} keys @returns {Rack} */
function landed({ slots, rows }, keys) {
  const at = slots - TILE * keys.length;
  const row =
    rows.findLast((each) => each.every((group) => endOf(group) + GAP <= at)) ??
    rows.reduce((least, each) => (needOf(each) <= needOf(least) ? each : least));
  return { slots, rows: rows.map((each) => (each === row ? [...row, { at, keys }] : each)) };
}

/**
 * The rack with just these tiles on it.
 * @param {Rack | null} rack None for a new hand. @param {string[]} keys @param {Shape[]} shapes
 * @param {(tiles: string[]) => string[][]} sort Groups the tiles that are new.
 */
export function holding(rack, keys, shapes, sort) {
  if (!rack) return racked(sort(keys.toSorted()), shapes);
  const known = groupsOf(rack).flat();
  return sort(without(keys, known)).reduce(
    (soFar, group) => fitted(landed(soFar, group), shapes, group[0]),
    fitted(lifted(rack, without(known, keys)), shapes),
  );
}

/** In the order of their meld, unless they make none or a joker could be either of two tiles. @param {string[]} keys */
function tidied(keys) {
  const [meld, other] = asTheyLie(keys);
  return !meld || other || `${meld}` === `${keys.toReversed()}` ? keys : meld;
}

/**
 * Tiles put down with their middle at `x`, in slots. They join the nearest group in reach, or two if that makes one meld.
 * It is yet to be `fitted`.
 * @param {Rack} rack @param {string[]} keys @param {number} place Of the row. @param {number} x @returns {Rack}
 */
export function moved(rack, keys, place, x) {
  const home = rack.rows[place].find((group) => keys.every((key) => group.keys.includes(key)));
  /** @param {Rack} from @param {Group[]} row */
  const withRow = (from, row) => ({ ...from, rows: from.rows.with(place, row) });
  if (home && home.keys.length > keys.length && x >= home.at && x <= endOf(home)) {
    const order = without(home.keys, keys).toSpliced(Math.floor((x - home.at) / TILE), 0, ...keys);
    return withRow(
      rack,
      rack.rows[place].map((group) => (group === home ? { ...home, keys: order } : group)),
    );
  }
  const rest = lifted(rack, keys);
  const row = rest.rows[place];
  const distance = (/** @type {Group} */ group) => Math.max(group.at - x, x - endOf(group));
  const near = row.filter((group) => distance(group) < REACH);
  const bridge = near[1] ? [...near[0].keys, ...keys, ...near[1].keys] : [];
  if (asTheyLie(bridge).length)
    return withRow(rest, row.toSpliced(row.indexOf(near[0]), 2, { at: near[0].at, keys: tidied(bridge) }));
  const [joined] = near.sort((one, other) => distance(one) - distance(other));
  if (!joined) {
    const before = row.filter(({ at }) => at < x).length;
    return withRow(rest, row.toSpliced(before, 0, { at: Math.round(x - keys.length), keys: tidied(keys) }));
  }
  const before = Math.max(0, Math.round((x - joined.at) / TILE));
  const group = {
    at: joined.at - (before ? 0 : TILE * keys.length),
    keys: tidied(joined.keys.toSpliced(before, 0, ...keys)),
  };
  return withRow(rest, row.with(row.indexOf(joined), group));
}

/** @param {Rack} rack @param {string} key */
function find({ rows }, key) {
  const place = rows.findIndex((row) => row.some(({ keys }) => keys.includes(key)));
  const order = rows[place].findIndex(({ keys }) => keys.includes(key));
  const group = rows[place][order];
  return { place, order, group, x: group.at + TILE * (group.keys.indexOf(key) + 0.5) };
}

/** At the end of another tile's group. @param {Rack} rack @param {string[]} keys @param {string} other */
export function joinedTo(rack, keys, other) {
  const rest = lifted(rack, keys);
  const { place, order, group } = find(rest, other);
  const longer = { ...group, keys: tidied([...group.keys, ...keys]) };
  return { ...rest, rows: rest.rows.with(place, rest.rows[place].with(order, longer)) };
}

/** One step along, for the keyboard: past a neighbour, out of its group, or into the next. @param {Rack} rack @param {string} key @param {number} step */
export function nudged(rack, key, step) {
  const { place, order, group, x } = find(rack, key);
  if (group.keys[group.keys.indexOf(key) + step]) return moved(rack, [key], place, x + step * TILE);
  const [row, next] = [lifted(rack, [key]).rows[place], rack.rows[place][order + step]];
  const [isAlone, at] = [group.keys.length === 1, order + Math.min(step, 0)];
  if (isAlone && !next) return rack;
  const changed = isAlone
    ? row.with(at, { ...next, keys: step > 0 ? [key, ...next.keys] : [...next.keys, key] })
    : row.toSpliced(at + 1, 0, { at: x - 1 + step, keys: [key] });
  return { ...rack, rows: rack.rows.with(place, changed) };
}

/** To the row above or below. @param {Rack} rack @param {string} key @param {number} step */
export function shifted(rack, key, step) {
  const { place, x } = find(rack, key);
  return rack.rows[place + step] ? moved(rack, [key], place + step, x) : rack;
}

/** The groups that a tile would make a meld of, unless it is in one already. @param {Rack} rack @param {string} key */
export const completedBy = (rack, key) =>
  asTheyLie(groupWith(rack, key)).length
    ? []
    : groupsOf(rack).filter((keys) => !keys.includes(key) && asTheyLie([...keys, key]).length);
