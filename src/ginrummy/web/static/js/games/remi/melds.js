// What makes a meld, what it is worth, and where a tile fits. The server is still the referee.

/** @import {Meld} from "./types.js" */
import { faceOf } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { byNumber, COLOURS, colourOf, isJoker, numberOf } from "./tiles.js";

/** @typedef {{meld: number, way: "low" | "high" | "set" | "swap"}} Fit */

const [SHORTEST, LONGEST_SET, LONGEST_RUN] = [3, 4, 13];
/** Where a 1 stands when it follows the 13. */
const HIGH_ONE = 14;

/** @param {string[]} tiles */
const realOf = (tiles) => tiles.filter((tile) => !isJoker(tile));

/** @param {string[]} tiles */
const hasTwoForEachJoker = (tiles) => 3 * realOf(tiles).length >= 2 * tiles.length;

/** @param {number} place In a run, from 1 to 14. */
export const numberAt = (place) => (place === HIGH_ONE ? 1 : place);

/** @param {string[]} tiles @param {(tile: string) => unknown} trait */
const kindsOf = (tiles, trait) => new Set(realOf(tiles).map(trait)).size;

/** Where a run of this length may begin. @param {number} length */
export const startsOf = (length) =>
  Array.from({ length: length > LONGEST_RUN ? 0 : HIGH_ONE + 1 - length }, (_none, below) => below + 1);

/** @param {string[]} tiles As written, from low to high. @returns 0 unless they are a run. */
const startOf = (tiles) =>
  (kindsOf(tiles, colourOf) === 1 &&
    startsOf(tiles.length).find((start) =>
      tiles.every((tile, at) => isJoker(tile) || numberOf(tile) === numberAt(start + at)),
    )) ||
  0;

/** @param {string[]} tiles */
export const isSet = (tiles) =>
  tiles.length <= LONGEST_SET && kindsOf(tiles, numberOf) === 1 && kindsOf(tiles, colourOf) === realOf(tiles).length;

/** @param {string[]} tiles As written. */
export const isMeld = (tiles) =>
  tiles.length >= SHORTEST && hasTwoForEachJoker(tiles) && (isSet(tiles) || startOf(tiles) > 0);

/** Every meld that these tiles make, as it is written, the highest first. @param {string[]} tiles */
export function readingsOf(tiles) {
  if (isSet(tiles)) return isMeld(tiles) ? [tiles.toSorted(byNumber)] : [];
  if (tiles.length < SHORTEST || kindsOf(tiles, colourOf) !== 1) return [];
  const runs = startsOf(tiles.length).map((start) => {
    const jokers = tiles.filter(isJoker);
    return tiles.flatMap(
      (_tile, at) => tiles.find((tile) => numberOf(tile) === numberAt(start + at)) ?? jokers.splice(0, 1),
    );
  });
  return runs.filter((run) => run.length === tiles.length && isMeld(run)).reverse();
}

/** Their order on the rack, either way round, settles what a joker stands for. @param {string[]} tiles */
export function asTheyLie(tiles) {
  const run = !isSet(tiles) && [tiles, tiles.toReversed()].find(isMeld);
  return run ? [run] : readingsOf(tiles);
}

/** The rule by which these are no meld, in any order. @param {string[]} tiles */
export function meldFault(tiles) {
  if (tiles.length < SHORTEST) return _("A meld needs at least three tiles.");
  if (!hasTwoForEachJoker(tiles)) return _("A meld needs at least two real tiles for each joker.");
  if (kindsOf(tiles, numberOf) === 1)
    return tiles.length > LONGEST_SET ? _("A set has four tiles at most.") : _("A set has each colour only once.");
  if (kindsOf(tiles, colourOf) > 1) return _("A meld is a run in one colour, or a set of one number.");
  if (tiles.length > LONGEST_RUN) return _("A run has 13 tiles at most.");
  const numbers = tiles.map(numberOf);
  return numbers.includes(1) && numbers.includes(2) && numbers.includes(13)
    ? _("A 1 goes before the 2 or after the 13, and the run stops there.")
    : _("A run’s numbers follow one another, from low to high.");
}

/** Whether these could be part of one meld, with no more than one tile missing between them. @param {string[]} tiles */
export const mayMeld = (tiles) =>
  realOf(tiles).length < 2 ||
  isSet(tiles) ||
  readingsOf(tiles).length > 0 ||
  (kindsOf(tiles, colourOf) === 1 &&
    kindsOf(tiles, numberOf) === realOf(tiles).length &&
    startsOf(tiles.length + 1).some((start) =>
      realOf(tiles).every((tile) => [...tiles, ""].some((_each, at) => numberAt(start + at) === numberOf(tile))),
    ));

/** What each tile counts as. In a set of three, a joker is only a number. @param {string[]} meld */
export function standing(meld) {
  const [real, start] = [realOf(meld), isSet(meld) ? 0 : startOf(meld)];
  const lacking = COLOURS.filter((colour) => real.every((tile) => colourOf(tile) !== colour));
  return meld.map((tile, at) => {
    if (!isJoker(tile)) return faceOf(tile);
    return start ? numberAt(start + at) + colourOf(real[0]) : numberOf(real[0]) + (lacking[1] ? "" : lacking[0]);
  });
}

/** Toward an opening. @param {string[]} meld */
export function worthOf(meld) {
  if (isSet(meld)) return meld.length * pointsOf(realOf(meld).slice(0, 1));
  const start = startOf(meld);
  return meld.reduce((sum, _tile, at) => sum + (start + at < 10 ? 5 : 10), 0);
}

/** In the score. @param {string[]} tiles @returns {number} */
export const pointsOf = (tiles) =>
  tiles.reduce((sum, tile) => sum + (isJoker(tile) ? 50 : numberOf(tile) === 1 ? 25 : numberOf(tile) < 10 ? 5 : 10), 0);

/** How far these melds go toward an opening. @param {string[][]} melds @param {{opening: number, opening_needs_run: boolean}} rules */
export function openingOf(melds, { opening, opening_needs_run }) {
  const points = melds.reduce((sum, meld) => sum + worthOf(meld), 0);
  const lacksRun = opening_needs_run && melds.every((meld) => isSet(meld) && numberOf(realOf(meld)[0]) !== 1);
  return { points, lacksRun, isEnough: melds.length > 0 && points >= opening && !lacksRun };
}

/** Which joker this tile would free, or -1. @param {string[]} meld @param {string} tile */
export const jokerFor = (meld, tile) =>
  standing(meld).findIndex((face, at) => isJoker(meld[at]) && face === faceOf(tile));

/** @param {string[]} meld @param {string} tile @param {string} way */
export function extended(meld, tile, way) {
  if (way === "swap") return meld.with(jokerFor(meld, tile), tile);
  return way === "low" ? [tile, ...meld] : [...meld, tile];
}

/** Every place on the table that would take this tile from the player. @param {string} tile @param {Meld[]} melds @returns {Fit[]} */
export const fitsOf = (tile, melds) =>
  melds.flatMap(({ by, tiles }, meld) => {
    /** @type {Fit["way"][]} */
    const ends = isJoker(tile) && by !== "you" ? [] : isSet(tiles) ? ["set"] : ["low", "high"];
    const ways = ends.filter((way) => isMeld(extended(tiles, tile, way)));
    if (jokerFor(tiles, tile) >= 0) ways.push("swap");
    return ways.map((way) => ({ meld, way }));
  });
