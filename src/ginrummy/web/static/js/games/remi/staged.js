// What the player has set out and not yet confirmed, as groups in table/staging.js. A group's name says what it is:
// `take 5`, `lay KEY`, or `add 2 WAY KEY`, where the way may be a swap.

/** @import {Groups} from "../../table/staging.js" */
/** @import {Fit} from "./melds.js" */
/** @import {Meaning} from "./moves.js" */
/** @import {Meld, Table} from "./types.js" */
import { keysFor, without } from "../../melding/keys.js";
import { extended, fitsOf, jokerFor } from "./melds.js";
import { keysOf, meaningOf } from "./moves.js";

/** @param {string[][]} melds @returns {Groups} */
export const laying = (melds) => Object.fromEntries(melds.map((keys) => [`lay ${keys[0]}`, keys]));

/** @param {Groups} groups */
const stepsOf = (groups) =>
  Object.entries(groups).map(([name, keys]) => {
    const [word, place, way] = name.split(" ");
    return { name, keys, word, way, place: Number(place) };
  });

/**
 * The table as it would be. A taken tile and a freed joker come to the rack, and are `owed` until they are in a new meld.
 * @param {Table} table @param {Groups} groups
 */
export function afterStaging({ hands, melds: before, row }, groups) {
  /** @type {Meld[]} */
  const melds = [...before];
  /** @type {Record<string, string>} By the group that brought it. */
  const borrowed = {};
  const steps = stepsOf(groups);
  for (const { name, keys, word, way, place } of steps) {
    if (word === "lay") melds.push({ by: "you", tiles: keys, name });
    else if (word === "take") borrowed[name] = keys[0];
    else {
      const { tiles } = melds[place];
      if (way === "swap") borrowed[name] = tiles[jokerFor(tiles, keys[0])];
      melds[place] = { ...melds[place], tiles: extended(tiles, keys[0], way) };
    }
  }
  const staged = steps.flatMap(({ word, keys }) => (word === "take" ? [] : keys));
  const taken = steps.find(({ word }) => word === "take")?.place;
  return {
    melds,
    staged,
    borrowed,
    taken,
    rack: without([...hands.you, ...Object.values(borrowed)], staged),
    owed: without(Object.values(borrowed), staged),
    coming: taken === undefined ? [] : row.slice(taken + 1),
    newMelds: melds.flatMap(({ name, tiles }) => (name ? [tiles] : [])),
  };
}

/** Those that can still be played, once others have been played or taken back. @param {Table} table @param {Groups} groups @param {boolean} mayTake */
export function stillStaged(table, groups, mayTake) {
  /** @type {Groups} */
  const kept = {};
  // New melds come last, since they may need what another group has borrowed.
  const steps = stepsOf(groups).sort((one, other) => Number(one.word === "lay") - Number(other.word === "lay"));
  for (const { name, keys, word, way, place } of steps) {
    const { rack, melds } = afterStaging(table, kept);
    const fits = () => fitsOf(keys[0], melds).some((fit) => fit.meld === place && fit.way === way);
    const isHeld = keys.every((key) => rack.includes(key));
    if (word === "take" ? mayTake && table.row[place] === keys[0] : isHeld && (word === "lay" || fits()))
      kept[name] = keys;
  }
  return kept;
}

/** With a tile on a meld. One that is itself staged just grows. @param {Table} table @param {Groups} groups @param {string} tile @param {Fit} fit @returns {Groups} */
export function adding(table, groups, tile, { meld, way }) {
  const { name, tiles } = afterStaging(table, groups).melds[meld];
  return { ...groups, ...(name ? { [name]: extended(tiles, tile, way) } : { [`add ${meld} ${way} ${tile}`]: [tile] }) };
}

/** Without what was staged on a meld. @param {Table} table @param {Groups} groups @param {number} meld */
export function takingBack(table, groups, meld) {
  const own = afterStaging(table, groups).melds[meld].name;
  const left = stepsOf(groups).filter(({ name, word, place }) => name !== own && (word !== "add" || place !== meld));
  return stillStaged(table, Object.fromEntries(left.map(({ name, keys }) => [name, keys])), true);
}

/**
 * The next move to send, with keys for its tiles. New melds go down together, but a freed joker's goes with its swap.
 * @param {Table} table @param {Groups} groups Nothing may be owed. @returns {Meaning | undefined}
 */
export function nextMove(table, groups) {
  const { newMelds, borrowed, taken } = afterStaging(table, groups);
  /** @param {string} key */
  const holding = (key) => newMelds.filter((meld) => meld.includes(key));
  const plain = newMelds.filter((meld) => !meld.some((key) => Object.values(borrowed).includes(key)));
  if (taken !== undefined) return { move: "take", place: taken, melds: [...holding(table.row[taken]), ...plain] };
  if (plain.length) return { move: "lay", melds: plain };
  const step = stepsOf(groups).find(({ word }) => word === "add");
  if (!step) return undefined;
  const [{ name, place, way }, [card]] = [step, step.keys];
  if (way === "swap") return { move: "swap", place, card, melds: holding(borrowed[name]) };
  return { move: "add", place, card, end: way === "low" || way === "high" ? way : undefined };
}

/** A move as the player would have staged it. @param {string} text @param {Table} table @param {string[]} [held] The likeliest twins first. @returns {Groups} */
export function stagedFor(text, table, held) {
  const [{ move, place = 0, end = "set", melds = [] }, keys] = [meaningOf(text), keysOf(text, table, held)];
  /** @type {Groups} */
  let first = move === "take" ? { [`take ${place}`]: [keys[0]] } : {};
  if (move === "add" || move === "swap")
    first = adding(table, {}, keys.splice(0, 1)[0], { meld: place, way: move === "swap" ? move : end });
  let left = [...(move === "swap" ? afterStaging(table, first).owed : []), ...keys];
  const laid = melds.map((faces) => {
    const own = keysFor(faces, left);
    left = without(left, own);
    return own;
  });
  return { ...first, ...laying(laid) };
}
