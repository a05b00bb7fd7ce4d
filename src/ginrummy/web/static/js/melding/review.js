// The review of a game whose table is rebuilt from its events. A decision is asked as a choice among the coach's best few
// moves and the one played.

/** @import {Both, Turn} from "../logic/types.js" */
/** @import {Reviewer} from "../review/types.js" */
/** @import {Hands} from "./keys.js" */
import { opponent } from "../logic/opponent.js";
import { handInWords } from "../logic/words.js";
import { runReview } from "../review/page.js";
import { showStanding } from "../review/standing.js";
import { byId, write } from "../ui/dom.js";
import { siteBoard } from "../ui/site-board.js";

/**
 * @template {Hands} T @template E
 * @param {Pick<Reviewer<any, any>, "inWords" | "label" | "topic"> & {
 *   layoutOn(element: HTMLElement): import("../board/board.js").Layout<any>,
 *   dealt(hands: {you: string[], opponent?: string[]}, hand: any): T,
 *   advance(table: T, event: E): T,
 *   hidden(event: E): E,
 *   keysOf(move: string, table: T): string[],
 *   historyOf(view: any): Turn[],
 *   newsIn(events: E[]): string,
 *   termsAt(hand: any, step: number): object,
 * }} own `hidden` is an event of the opponent's as the player saw it. `termsAt` is what a scene has besides its table.
 */
export function reviewWith({ layoutOn, dealt, advance, hidden, keysOf, historyOf, newsIn, termsAt, ...words }) {
  /** @typedef {{frames: {events: E[], cards: Both<string[]>}[]}} Hand */
  /** @param {Hand} hand @param {number} step @param {boolean} hidesTheirs */
  const seenTo = ({ frames }, step, hidesTheirs) =>
    frames
      .slice(0, step + 1)
      .flatMap(({ events }) => events)
      .map((/** @type {any} */ event) => (hidesTheirs && event.by === "opponent" ? hidden(event) : event));

  /** @param {Hand} hand @param {number} step @returns {T} */
  function tableAt(hand, step, hidesTheirs = false) {
    const [{ cards }] = hand.frames;
    const first = dealt(hidesTheirs ? { you: cards.you } : cards, hand);
    return seenTo(hand, step, hidesTheirs).reduce((table, event) => advance(table, event), first);
  }

  /** @param {{hands: any[]}} match @returns {Reviewer<any, any>} */
  function reviewerOf({ hands }) {
    const board = siteBoard(byId("table"), layoutOn(byId("table")), { onTap() {} });
    let isAsking = false;
    addEventListener("resize", () => board.redraw(0));
    return {
      ...words,
      hands,
      held: (hand, step) => tableAt(hand, step).hands.you,
      cardsOf: () => [],
      keysOf: (move, hand, step) => keysOf(move, tableAt(hand, step)),
      prompt: () => "",

      history: (hand, step) =>
        historyOf({ events: seenTo(hand, step, isAsking), dealer: hand.dealer, hand_number: hand.number }).map(
          ({ text }) => text,
        ),

      draw(hand, step, { marks, hidesTheirs }) {
        const result = step === hand.frames.length - 1 ? hand.result : undefined;
        isAsking = hidesTheirs;
        byId("table").toggleAttribute("data-hides-theirs", hidesTheirs);
        showStanding(handInWords(hand.number), opponent.label, result ? hand.scores_after : hand.scores_before, hand);
        write(byId("news"), newsIn(seenTo(hand, step, hidesTheirs)));
        board.show({ ...tableAt(hand, step, hidesTheirs), ...termsAt(hand, step), marks, result });
      },
    };
  }
  runReview(reviewerOf, () => {});
}
