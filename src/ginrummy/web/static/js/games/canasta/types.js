// Canasta's shapes.

/** @import {Api, Both, MatchOf} from "../../logic/types.js" */
/** @import {Groups} from "../../table/staging.js" */

/** @typedef {Api["CanastaView"]} View */
/** @typedef {Api["CanastaEvent"]} GameEvent */
/** @typedef {Api["CanastaHandResult"]} HandResult */
/** @typedef {MatchOf<View, HandResult, Api["CanastaResult"]>} Match */

/** @typedef {import("../../table/session.js").Session<Match, import("./stage.js").Stage>} Session */

/**
 * What lies on the table at one moment. Cards are the board's keys, and a hand's are in the order in which they came.
 * @typedef {object} Table
 * @property {boolean} isFaceUp The opponent's hand is shown.
 * @property {Both<string[]>} hands
 * @property {Both<Groups>} melds By rank.
 * @property {Both<string[]>} threes The red ones.
 * @property {string[]} pile From the bottom up.
 * @property {number} stock
 * @property {string[]} fresh What the latest turn has brought to a hand, or to the opponent's melds.
 * @property {Record<string, number>} named How many keys each face has been given.
 * @property {[string, string][]} turned The keys that the latest event changed, for the board's `becomes`.
 */

/**
 * What the board draws. `staged` cards are still in the hand or on the pile, and are drawn on the player's melds.
 * @typedef {Table & {minimums: Both<number>, marks?: Record<string, string[]>, staged?: Groups, result?: HandResult}} Scene
 */

export {};
