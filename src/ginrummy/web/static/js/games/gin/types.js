// Gin Rummy's shapes.

/** @import {Api, MatchOf} from "../../logic/types.js" */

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

/** @typedef {import("../../rummy/session.js").Session<Match, import("./moves.js").Choices>} Session */

export {};
