// Cribbage's shapes.

/** @import {Api, Both, MatchOf, Side} from "../../logic/types.js" */

/** @typedef {Api["CribbageView"]} View */
/** @typedef {Api["CribbageEvent"]} GameEvent */
/** @typedef {Api["CribbageHandResult"]} HandResult */
/** @typedef {Api["CribbageCombination"]} Combination */
/** @typedef {Api["CribbagePeg"]} Peg */
/** @typedef {Api["CribbageThrow"]} Throw */
/** @typedef {MatchOf<View, HandResult, Api["CribbageResult"]>} Match */

/** @typedef {import("../../table/session.js").Session<Match, import("./stage.js").Stage>} Session */

/** @typedef {Side | "crib"} Row One of the three that are counted in the show. */
/** @typedef {{combinations?: Combination[], claimed?: number}} Show With no combinations, it waits to be counted. */

/**
 * What lies on the table at one moment. Cards are the board's keys.
 * @typedef {object} Table
 * @property {"crib" | "play" | "show"} phase
 * @property {Side} dealer
 * @property {boolean} isFaceUp As in a replay: nothing is hidden.
 * @property {Both<string[]>} hands
 * @property {string[]} crib
 * @property {string | null} starter
 * @property {{by: Side, card: string}[]} run The cards of the present count.
 * @property {number} count
 * @property {boolean} isSpent That count is over, and its cards have yet to be swept aside.
 * @property {Both<string[]>} spent The cards of earlier counts.
 * @property {Partial<Record<Row, Show>>} shows
 * @property {Both<number>} scores
 * @property {Both<number>} backPegs
 * @property {[string, string][]} turned The keys that the latest event changed, for the board's `becomes`.
 */

/**
 * What the board draws. `lit` is a row of the show and how many of its combinations have been called, of which the last
 * is lit. While `isCounting`, the row's score has only those.
 * @typedef {Table & {
 *   marks?: Record<string, string[]>,
 *   calls?: {by: Side, words: string[]},
 *   lit?: {row: Row, called: number, isCounting?: boolean},
 * }} Scene
 */

export {};
