// Remi's shapes.

/** @import {Api, Both, MatchOf, Side} from "../../logic/types.js" */
/** @import {Hands} from "../../melding/keys.js" */
/** @import {Groups} from "../../table/staging.js" */
/** @import {Rack} from "./rack.js" */

/** @typedef {Api["RemiView"]} View */
/** @typedef {Api["RemiEvent"]} GameEvent */
/** @typedef {Api["RemiHandResult"]} HandResult */
/** @typedef {MatchOf<View, HandResult, Api["RemiResult"]>} Match */
/** @typedef {Pick<View, "opening" | "opening_needs_run">} Terms */

/** @typedef {import("../../table/session.js").Session<Match, import("./stage.js").Stage>} Session */

/** @typedef {{by: Side, tiles: string[], name?: string}} Meld One that is only staged has its `name` there. */

/**
 * @typedef {object} Laid
 * @property {Meld[]} melds
 * @property {string[]} row
 * @property {number} stock
 * @property {string} atu
 * @property {Side | null} twin Who was dealt the atu's.
 * @property {Both<number>} laid In points.
 * @property {number} step How many events have led to it.
 * @property {number} thrown How many turns the player has ended.
 * @property {string[]} fresh What the latest turn has brought to the rack, or the opponent has laid.
 */
/** @typedef {Hands & Laid} Table What lies on the table at one moment. */

/**
 * What the board draws. The player's `rack` may lack tiles, or have too many; without one, they are sorted. A tile that is
 * `lifted` lights the places that it fits.
 * @typedef {Table & {
 *   terms: Terms, marks?: Record<string, string[]>, result?: HandResult,
 *   staged?: Groups, rack?: Rack | null, sort?: string, lifted?: string, carried?: string, phase?: View["phase"],
 *   isDealing?: boolean,
 * }} Scene
 */

export {};
