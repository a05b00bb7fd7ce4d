// Short names for the shapes that the server sends, which are generated, and the shapes that the table passes around.

/** @typedef {import("../api.d.ts").components["schemas"]} Api */
/** @typedef {Api["Event"]} GameEvent */
/** @typedef {Api["Held"]} Held */
/** @typedef {Api["View"]} View */
/** @typedef {Api["HandResult"]} HandResult */
/** @typedef {Api["MatchResult"]} MatchResult */
/** @typedef {Api["GameResult"]} GameResult */
/** @typedef {Api["Game"]} Game */
/** @typedef {Omit<Api["Match"], "view" | "hands" | "result"> & {view: View, hands: HandResult[], result: MatchResult | null}} Match */
/** @typedef {Api["RatedMove"]} RatedMove */
/** @typedef {{seq: number, moves: RatedMove[]}} Hint */
/** @typedef {Api["Decision"]} Decision */
/** @typedef {Api["Review"]} Review */
/** @typedef {Review | Api["EarlyReview"]} AnyReview */
/** @typedef {Decision | Api["EarlyDecision"]} AnyDecision */
/** @typedef {RatedMove | Api["EarlyMove"]} AnyMove */
/** @typedef {Api["Working"]} Working */
/** @typedef {Api["Frame"]} Frame */
/** @typedef {Api["ReplayedHand"]} ReplayedHand */
/** @typedef {Omit<Api["Replay"], "hands" | "result" | "rules"> & {hands: ReplayedHand[], result: MatchResult | null, rules: Api["HouseRules"]}} Replay */
/** @typedef {Api["Link"]} Link */
/** @typedef {Api["Leaderboard"]} Leaderboard */
/** @typedef {Api["Player"]} Player */
/** @typedef {Api["Who"]} Who */
/** @typedef {Api["Progress"]} Progress */
/** @typedef {Api["RecoveryCode"]} RecoveryCode */
/** @typedef {Api["Preferences"]} Preferences */
/** @typedef {Api["Phrase"]} Phrase */
/** @typedef {Api["Invited"]} Invited */
/** @typedef {GameEvent["by"]} Side */
/** @template T @typedef {Record<Side, T>} Both */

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
