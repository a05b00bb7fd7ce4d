// Short names for the shapes that the server sends, which are generated, and the shapes that the table passes around.

/** @typedef {import("../api.d.ts").components["schemas"]} Api */
/** @typedef {Api["Match"]} Match */
/** @template V, H, R @typedef {Omit<Match, "view" | "hands" | "result"> & {view: V, hands: H[], result: R | null}} MatchOf One game's. */
/** @typedef {Pick<Api["RatedMove"], "move" | "win_chance" | "grade" | "reason">} Rated What any game's coach says of a move. */
/** @typedef {Api["Working"]} Working */
/** @typedef {Api["Link"]} Link */
/** @typedef {Api["Leaderboard"]} Leaderboard */
/** @typedef {Api["Player"]} Player */
/** @typedef {Api["Who"]} Who */
/** @typedef {Api["Progress"]} Progress */
/** @typedef {Api["RecoveryCode"]} RecoveryCode */
/** @typedef {Api["Preferences"]} Preferences */
/** @typedef {Api["Phrase"]} Phrase */
/** @typedef {Api["Invited"]} Invited */
/** @typedef {Match["first_dealer"]} Side */
/** @template T @typedef {Record<Side, T>} Both */

/** @typedef {{x: number, y: number, width: number, height: number}} Rect */
/** @typedef {{cards: string[], meld: boolean, name: string, caption: string, brief?: string, aloud?: string}} Group */
/** @typedef {{groups: Group[], spaced: boolean, slots: number, owner?: string}} Spread A hand, and how many cards to leave room for. */

/** @typedef {{heading: string, amounts: (number | string)[], number?: number, note?: string, style?: string}} Line Of a score sheet. */
/** @typedef {{by: Side | null, text: string}} Turn */

/**
 * What the shared table asks of a game. None of it touches the page.
 * @template {Match} [M=Match]
 * @typedef {{
 *   moveInWords(move: string): string,
 *   moveOf(event: M["view"]["events"][number]): string,
 *   history(match: M): Turn[],
 *   handLines(match: M): Line[],
 *   totalLines(match: M): Line[],
 *   scoreOf(match: M): Both<number>,
 *   isLowGood?: boolean,
 *   keyed?(match: M): M,
 *   deals: import("./fairness.js").Deals<M>,
 * }} Game `moveInWords` is like "your draw". `moveOf` is empty for what happens by itself. The first total is the points.
 *   `keyed` gives twins on the table the keys by which the board tells them apart.
 */

export {};
