// The shapes that the server sends, and those that the table passes around.

/** @typedef {"you" | "opponent"} Side */
/** @template T @typedef {{you: T, opponent: T}} Both */
/** @typedef {{by: Side, move: string, card?: string}} GameEvent */
/** @typedef {{cards: string[], melds: string[][], deadwood: number}} Held */

/**
 * @typedef {object} ViewFields
 * @property {number} hand_number
 * @property {Side} dealer
 * @property {Both<number>} scores
 * @property {Both<number>} hands_won
 * @property {string | null} upcard
 * @property {GameEvent[]} events
 * @property {number} stock
 * @property {string[]} legal
 * @property {string[]} pile
 * @property {Record<string, number>} deadwood_after
 * @property {number} target
 * @property {number} knock_limit
 * @property {number} multiplier
 * @property {number} gin_bonus
 * @property {number} big_gin_bonus
 * @typedef {Held & ViewFields} View
 */

/**
 * @typedef {object} HandResult
 * @property {"knock" | "undercut" | "gin" | "big-gin" | "void"} outcome
 * @property {Side | null} knocker
 * @property {Side | null} winner
 * @property {number} points
 * @property {number} bonus
 * @property {number} multiplier
 * @property {Both<string[]>} cards
 * @property {Both<string[][]>} melds
 * @property {Both<number>} deadwood
 * @property {string[]} layoffs
 * @property {number[]} layoff_melds
 * @property {string} seal
 * @property {string | null} secret
 * @property {string} cut
 */

/**
 * @typedef {object} MatchResult
 * @property {Side} winner
 * @property {boolean} resigned
 * @property {Both<number>} totals
 * @property {number} game_bonus
 * @property {Both<number>} hand_bonuses
 */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {number} seq
 * @property {string} kind
 * @property {string} level
 * @property {boolean} ranked
 * @property {string | null} seal
 * @property {string | null} cut
 * @property {string | null} sealed_until
 * @property {View} view
 * @property {HandResult[]} hands
 * @property {MatchResult | null} result
 * @property {string | null} advice
 */

/** @typedef {{move: string, win_chance: number, cost: number, grade: string, reason: string}} RatedMove */
/** @typedef {{hand_number: number, step: number, win_chance: number}} GraphPoint */
/**
 * @typedef {GraphPoint & {played: string, best: string, cost: number, grade: string, moves: RatedMove[],
 *   expected: Record<string, number>}} Decision
 */
/**
 * @typedef {{decisions: Decision[], graph: GraphPoint[], start: number, cost: number,
 *   computer_cost: number, luck: number, unexplained: number, summary: string}} Review
 */
/** @typedef {{event: GameEvent | null, you: Held, opponent: Held, pile: string[], stock: number}} Frame */
/** @typedef {{number: number, result: HandResult, frames: Frame[]}} ReplayedHand */

/** @typedef {{theme?: string, speed?: string, sort?: "melds"|"suit"|"rank", four_colours?: boolean, large_cards?: boolean, sound?: boolean, tutor?: boolean, letter_keys?: boolean, preset?: string, custom_rules?: Record<string, number|boolean>}} Preferences */
/** @typedef {{x: number, y: number, width: number, height: number}} Rect */
/** @typedef {{cards: string[], meld: boolean, name: string, caption: string, brief?: string}} Group */
/** @typedef {{groups: Group[], spaced: boolean, slots: number, owner?: string}} Spread A hand, and how many cards to leave room for. */

/**
 * What the board draws. A key is a card's name, or for a card face down any longer word.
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
