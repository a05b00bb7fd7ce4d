// How the player has arranged the rack, which this browser keeps for each match.

/** @import {Rack} from "./rack.js" */
import { recall, remember } from "../../ui/storage.js";

/**
 * A move names a tile, and not which of two twins, so `meant` has the keys that each of the player's events was made with.
 * `unsorted` is the rack before it was last sorted, until anything else is done. `step` is how many events it has seen.
 * @typedef {{match: string, hand: number, step: number, rack: Rack | null, meant: Record<number, string[]>, unsorted?: Rack}} Kept
 */

const MATCHES_KEPT = 20;

const kept = () => recall("racks", /** @type {Kept[]} */ ([]));

export const lastSort = () => recall("rack-sort", "melds");

/** It is read afresh each time, since another tab may have the same match. @param {{id: string, view: {hand_number: number}}} match @returns {Kept} */
export const arrangementOf = ({ id, view: { hand_number: hand } }) =>
  kept().find((each) => each.match === id && each.hand === hand) ?? { match: id, hand, step: 0, rack: null, meant: {} };

/** @param {Parameters<typeof arrangementOf>[0]} match @param {Partial<Kept>} changes */
export function keepArrangement(match, changes) {
  const [others, own] = [kept().filter((each) => each.match !== match.id), { ...arrangementOf(match), ...changes }];
  // A tab that is a hand behind must not wipe out the rack of the next.
  if (!kept().some((each) => each.match === own.match && each.hand > own.hand))
    remember("racks", [...others, own].slice(-MATCHES_KEPT));
}
