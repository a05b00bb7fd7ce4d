// What the shared review asks of a game.

/** @import {Decision} from "../logic/review.js" */

/** @typedef {{number: number, frames: unknown[], game?: number}} Hand `game` is which of several, where a match has them. */
/**
 * What the board is to show of a position.
 * @typedef {{marks: Record<string, string[]>, isDecision: boolean, hidesTheirs: boolean}} Showing
 */
/**
 * `cardsOf` are the cards of the hand that a move is made with, and `keysOf` all that it moves on the board. `prompt`
 * asks for them. `label` is a move in a list, and `topic` is its decision with no word of what was chosen.
 * `named` are the cards that a reason speaks of, if it does not print them.
 * @template {Hand} [H=Hand]
 * @template {Decision} [D=Decision]
 * @typedef {{
 *   hands: H[],
 *   draw(hand: H, step: number, showing: Showing): void,
 *   history(hand: H, step: number): string[],
 *   held(hand: H, step: number): string[],
 *   cardsOf(move: string): string[],
 *   keysOf(move: string, hand: H, step: number): string[],
 *   prompt(decision: D, chosen: string[]): string,
 *   inWords(move: string, decision: D, hand: H): string,
 *   label(move: string, decision: D, hand: H): string,
 *   topic(decision: D, hand: H): string,
 *   named?(rated: D["moves"][number]): string[],
 * }} Reviewer
 */

export {};
