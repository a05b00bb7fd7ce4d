// The board's keys for a pack with twins, in a game whose melds lie on the table.

/** @import {Both} from "../logic/types.js" */
import { faceOf } from "../logic/cards.js";

const BACK = "theirs";

/** @param {string[]} keys @param {string[]} gone */
export const without = (keys, gone) => keys.filter((key) => !gone.includes(key));

/** A key for each face, among these, and none twice. @param {string[]} faces @param {string[]} keys */
export function keysFor(faces, keys) {
  const left = [...keys];
  return faces.flatMap((face) => {
    const place = left.findIndex((key) => faceOf(key) === face);
    return place < 0 ? [] : left.splice(place, 1);
  });
}

/** They are counted in `named`. @param {string[]} faces @param {Record<string, number>} named */
export function newKeys(faces, named) {
  return faces.map((face) => {
    named[face] = (named[face] ?? 0) + 1;
    return named[face] > 1 || face === BACK ? `${face}#${named[face]}` : face;
  });
}

/** @param {number} count @returns {string[]} */
export const backs = (count) => Array(count).fill(BACK);

/** For the board's `becomes`. @param {string[]} from @param {string[]} to @returns {[string, string][]} */
export const turning = (from, to) => to.map((key, place) => [from[place], key]);

/**
 * Cards leave a hand. From one that is hidden, its last backs turn into them.
 * @param {string[]} faces @param {string[]} held The likeliest twins first. @param {boolean} isHidden @param {Record<string, number>} named
 */
export function leaving(faces, held, isHidden, named) {
  const gone = isHidden ? held.slice(held.length - faces.length) : keysFor(faces, held);
  const keys = isHidden ? newKeys(faces, named) : gone;
  return { keys, left: without(held, gone), turned: turning(gone, keys) };
}

/**
 * What every such table has. Cards are the board's keys, and a hand's are in the order in which they came.
 * @typedef {object} Hands
 * @property {boolean} isFaceUp The opponent's hand is shown.
 * @property {Both<string[]>} hands
 * @property {Record<string, number>} named How many keys each face has been given.
 * @property {[string, string][]} turned The keys that the latest event changed.
 */

/** With the opponent's hand turned over. @template {Hands} T @param {T} table @param {string[]} faces @returns {T} */
export function revealed(table, faces) {
  if (table.isFaceUp) return table;
  const named = { ...table.named };
  const opponent = newKeys(faces, named);
  const turned = turning(table.hands.opponent, opponent);
  return { ...table, isFaceUp: true, hands: { ...table.hands, opponent }, named, turned };
}

/** The faces that a hand was dealt: all that it has held, less what came later. @param {string[]} held @param {string[]} gained */
export function dealtOf(held, gained) {
  const keys = newKeys(held, {});
  return without(keys, keysFor(gained, keys)).map(faceOf);
}
