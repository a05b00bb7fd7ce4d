// Gin Rummy's shapes.

/** @import {Api, MatchOf, Spread} from "../../logic/types.js" */

/** @typedef {Api["Event"]} GameEvent */
/** @typedef {Api["Held"]} Held */
/** @typedef {Api["View"]} View */
/** @typedef {Api["HandResult"]} HandResult */
/** @typedef {Api["MatchResult"]} MatchResult */
/** @typedef {Api["GameResult"]} GameResult */
/** @typedef {Api["Game"]} HollywoodGame */
/** @typedef {Api["RatedMove"]} RatedMove */
/** @typedef {Api["Decision"]} Decision */
/** @typedef {Api["Review"]} Review */
/** @typedef {Review | Api["EarlyReview"]} AnyReview */
/** @typedef {Decision | Api["EarlyDecision"]} AnyDecision */
/** @typedef {RatedMove | Api["EarlyMove"]} AnyMove */
/** @typedef {Api["Frame"]} Frame */
/** @typedef {Api["ReplayedHand"]} ReplayedHand */
/** @typedef {MatchOf<View, HandResult, MatchResult>} Match */
/** @typedef {Omit<Api["Replay"], "hands" | "result" | "rules"> & {hands: ReplayedHand[], result: MatchResult | null, rules: Api["HouseRules"]}} Replay */

/**
 * What the board draws.
 * @typedef {object} Scene
 * @property {Spread} you
 * @property {Spread | number} opponent Face up, or the number of cards face down.
 * @property {string[]} pile
 * @property {number} stock
 * @property {string | null} [hovering] A card on its way to the player's hand.
 * @property {Record<string, string[]>} [marks] Class names, by key.
 * @property {{result: HandResult, stock: number}} [showdown] Shown in place of the stock and the pile.
 */

export {};
