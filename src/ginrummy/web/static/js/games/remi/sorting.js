// A rack's tiles sorted into groups: by melds, by colour or by number.

import { faceOf } from "../../logic/cards.js";
import { keysFor, without } from "../../melding/keys.js";
import { isMeld, isSet, numberAt, readingsOf, startsOf, worthOf } from "./melds.js";
import { byColour, byNumber, COLOURS, colourOf, isJoker, JOKER, NUMBERS } from "./tiles.js";

const LONGEST_HEAP = 6;
/** A longer run is two of these. */
const RUN_LENGTHS = [3, 4, 5];
// A rack of 15 is searched to the end. A far larger one gets the best found by then.
const MOST_TRIES = 4000;

/** The short melds that these tiles could make, as faces, the dearest first. @param {string[]} tiles */
export function meldsIn(tiles) {
  const held = new Set(tiles.map(faceOf));
  const runs = COLOURS.flatMap((colour) =>
    RUN_LENGTHS.flatMap((length) =>
      startsOf(length)
        .reverse()
        .map((start) => Array.from({ length }, (_none, at) => numberAt(start + at) + colour)),
    ),
  );
  const sets = NUMBERS.flatMap((number) =>
    ["", ...COLOURS].map((spared) => without(COLOURS, [spared]).map((colour) => number + colour)),
  );
  return [...runs, ...sets]
    .map((meld) => meld.map((face) => (held.has(face) ? face : JOKER)))
    .filter((meld) => meld.every((face) => held.has(face)) && isMeld(meld))
    .map((meld) => (isSet(meld) ? meld.sort(byNumber) : meld))
    .sort((one, other) => meritOf(other) - meritOf(one));
}

/** Of equals, a run is better since an opening needs one, and a joker is better spared. @param {string[]} meld */
const meritOf = (meld) => worthOf(meld) + (isSet(meld) ? 0 : 0.1) - meld.filter(isJoker).length;

/** @param {string[]} tiles @param {string[][]} melds To choose from. @returns {string[][]} */
function bestOf(tiles, melds) {
  const values = melds.map(meritOf);
  let [best, most, tries] = [/** @type {string[][]} */ ([]), 0, 0];
  /** @param {string[]} left @param {number[]} open @param {string[][]} made @param {number} value */
  function search(left, open, made, value) {
    if (value > most) [best, most] = [made, value];
    const faces = new Set(left.map(faceOf));
    const possible = open.filter((at) => melds[at].every((face) => faces.has(face)));
    for (const [place, at] of possible.entries()) {
      if (++tries > MOST_TRIES) return;
      const keys = keysFor(melds[at], left);
      search(without(left, keys), possible.slice(place), [...made, keys], value + values[at]);
    }
  }
  search(tiles, [...melds.keys()], [], 0);
  return best;
}

/** @param {string[]} tiles */
const inHeaps = (tiles) =>
  tiles.flatMap((_tile, at) => (at % LONGEST_HEAP ? [] : [tiles.slice(at, at + LONGEST_HEAP)]));

/** @param {string} one @param {string} other */
const areOneColour = (one, other) => isJoker(one) === isJoker(other) && colourOf(one) === colourOf(other);

/** Runs that meet are made one. @param {string[][]} melds */
function linked(melds) {
  /** @type {string[][]} */
  const whole = [];
  for (const meld of melds.toSorted((one, other) => byColour(one.toSorted(byColour)[0], other.toSorted(byColour)[0]))) {
    const at = whole.findIndex((earlier) => isMeld([...earlier, ...meld]));
    if (at < 0) whole.push(meld);
    else whole[at] = [...whole[at], ...meld];
  }
  return whole;
}

/** The melds, then the pairs that lack one tile, then the rest. @param {string[]} tiles */
function byMelds(tiles) {
  const groups = linked(bestOf(tiles, meldsIn(tiles)));
  const rest = () => without(tiles, groups.flat()).filter((tile) => !isJoker(tile));
  for (const order of [byColour, byNumber])
    for (const tile of rest().sort(order)) {
      const isPartner = (/** @type {string} */ other) =>
        (order === byNumber ? isSet([tile, other]) : areOneColour(tile, other)) &&
        readingsOf([tile, other, JOKER]).length > 0;
      const partner = rest().includes(tile) && without(rest(), [tile]).sort(order).find(isPartner);
      if (partner) groups.push([tile, partner]);
    }
  return [
    ...groups,
    ...inHeaps(rest().sort(byNumber)),
    ...without(tiles, groups.flat())
      .filter(isJoker)
      .map((joker) => [joker]),
  ];
}

/** In one order, with the melds that it brings together set apart. @param {string[]} tiles @param {typeof byColour} order */
function inOrder(tiles, order) {
  const real = tiles.filter((tile) => !isJoker(tile));
  const fitting = meldsIn(real).filter((meld) => isSet(meld) === (order === byNumber));
  const melds = linked(bestOf(real, fitting));
  const entries = [...melds, ...without(tiles, melds.flat()).map((tile) => [tile])];
  const sorted = entries.sort((one, other) => order(one[0], other[0]));
  /** @type {string[][]} */
  const groups = [];
  for (const entry of sorted) {
    const last = groups.at(-1);
    const isLoose = last && !melds.includes(last) && entry.length === 1 && last.length < LONGEST_HEAP;
    if (isLoose && (order === byNumber || areOneColour(last[0], entry[0]))) last.push(...entry);
    else groups.push(entry);
  }
  return groups;
}

/** @type {Record<string, (tiles: string[]) => string[][]>} */
export const SORTS = {
  melds: byMelds,
  colour: (tiles) => inOrder(tiles, byColour),
  number: (tiles) => inOrder(tiles, byNumber),
};
