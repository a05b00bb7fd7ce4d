// Chinchón's shapes.

/** @import {Api, MatchOf} from "../../logic/types.js" */

/** @typedef {Api["ChinchonView"]} View */
/** @typedef {Api["ChinchonEvent"]} GameEvent */
/** @typedef {Api["ChinchonHandResult"]} HandResult */
/** @typedef {Api["ChinchonClose"]} Close */
/** @typedef {Api["ChinchonMove"]} RatedMove */
/** @typedef {Api["ChinchonReplayedHand"]} ReplayedHand */
/** @typedef {MatchOf<View, HandResult, Api["ChinchonResult"]>} Match */
/** @typedef {import("../../rummy/session.js").Session<Match, import("../../rummy/moves.js").Choices>} Session */

export {};
