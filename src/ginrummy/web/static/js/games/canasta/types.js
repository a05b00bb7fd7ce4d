// Canasta's shapes.

/** @import {Api, Both, MatchOf} from "../../logic/types.js" */
/** @import {Groups} from "../../table/staging.js" */

/** @typedef {Api["CanastaView"]} View */
/** @typedef {Api["CanastaEvent"]} GameEvent */
/** @typedef {Api["CanastaHandResult"]} HandResult */
/** @typedef {MatchOf<View, HandResult, Api["CanastaResult"]>} Match */

/** @typedef {import("../../table/session.js").Session<Match, import("./stage.js").Stage>} Session */

/**
 * What lies on the table at one moment.
 * @typedef {import("../../melding/keys.js").Hands & Laid} Table
 */
/**
 * @typedef {object} Laid
 * @property {Both<Groups>} melds By rank.
 * @property {Both<string[]>} threes The red ones.
 * @property {string[]} pile From the bottom up.
 * @property {number} stock
 * @property {string[]} fresh What the latest turn has brought to a hand, or to the opponent's melds.
 */

/**
 * What the board draws. `staged` cards are still in the hand or on the pile, and are drawn on the player's melds.
 * @typedef {Table & {minimums: Both<number>, marks?: Record<string, string[]>, staged?: Groups, result?: HandResult}} Scene
 */

export {};
