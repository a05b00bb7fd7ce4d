// The shapes of a table at which a turn picks up one card and throws one.

/** @import {Api, MatchOf, Side, Spread, Turn} from "../logic/types.js" */
/** @import {Layout} from "../board/board.js" */
/** @import {Words} from "../ui/dom.js" */
/** @import {Choices, Move} from "./moves.js" */
/** @import {Ordering} from "./ordering.js" */
/** @import {Stage} from "./stage.js" */

/** @typedef {{by: Side | null, move: string, card?: string}} GameEvent */
/** @typedef {{cards: string[], melds: string[][]}} Held */
/** @typedef {Api["View"] | Api["ChinchonView"]} View */
/** @typedef {Api["HandResult"] | Api["ChinchonHandResult"]} HandResult */
/** @typedef {MatchOf<View, HandResult, Api["MatchResult"] | Api["ChinchonResult"]>} Match */

/**
 * What the board draws.
 * @typedef {object} Scene
 * @property {Spread} you
 * @property {Spread | number} opponent Face up, or the number of cards face down.
 * @property {string[]} pile
 * @property {number} stock
 * @property {number} [reshuffles] So far in this hand.
 * @property {string | null} [hovering] A card on its way to the player's hand.
 * @property {Record<string, string[]>} [marks] Class names, by key.
 * @property {{result: any, stock: number}} [showdown] Shown in place of the stock and the pile.
 */

/**
 * What the table asks of a game. Each function is given the game's own session, view or result.
 * @template {Choices} [C=Choices]
 * @typedef {object} Rummy
 * @property {Ordering} ordering
 * @property {Layout<Scene>} layout
 * @property {(result: any, laid?: number, stock?: number) => Scene} showdownScene
 * @property {(view: any) => C} choicesOf
 * @property {string} ender The move that ends a hand with a card, and the id of its button.
 * @property {(session: any) => unknown} end What a press of that button does.
 * @property {(session: any) => void} showEnder
 * @property {(session: any, move: Move) => {title: string, text: string, yes: Words} | null} doubt What to ask
 *   before a move that passes up a better ending.
 * @property {(view: any, thrown?: string) => number} count The points outside melds.
 * @property {string} countName
 * @property {(view: any) => string} countInWords
 * @property {(view: any, card: string) => string} leaves Said as a card is chosen.
 * @property {(view: any, choices: C, selected: string | null) => string} instruction
 * @property {(session: any) => string} askToConfirm
 * @property {(events: any[], result?: any) => Turn[]} turns
 * @property {(result: any) => string} headline
 * @property {(result: any, match: any) => string[]} scoring Said after both hands of a showdown.
 * @property {(match: any) => void} showTerms
 * @property {(match: any) => void} showScores
 * @property {string[][]} chart The pack, a row for each suit.
 * @property {(stage: Stage) => Promise<void>} [reshuffle] Shows the pile going to the stock.
 */

export {};
