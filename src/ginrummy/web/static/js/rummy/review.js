// The table in a review.

/** @import {Reviewer} from "../review/types.js" */
/** @import {Hand} from "./frames.js" */
/** @import {Held, Rummy} from "./types.js" */
import { faceOf } from "../logic/cards.js";
import { _, pgettext } from "../logic/language.js";
import { byId, write } from "../ui/dom.js";
import { siteBoard } from "../ui/site-board.js";
import { eventsSeen, eventsTo, questionInWords } from "./frames.js";
import { keyOf, parseMove, takenBy } from "./moves.js";
import { showSeen } from "./position.js";
import { reshufflesIn } from "./steps.js";
import { withTheUpcard } from "./turns.js";

/**
 * `showWords` writes the standing and the terms.
 * @template {Hand} H
 * @typedef {Pick<Rummy, "ordering" | "layout" | "showdownScene" | "turns" | "headline" | "count"> & {
 *   inWords(move: string, decision: any, hand: H): string,
 *   showWords(hand: H, step: number): void,
 * }} Reviewed
 */

/** @template {Hand} H @param {H[]} hands @param {(source: string) => void} onTap @param {Reviewed<H>} game @returns {Reviewer<H, any>} */
export function reviewing(
  hands,
  onTap,
  { ordering, layout, showdownScene, turns, headline, count, inWords, showWords },
) {
  // Twins make the same move, so a tap on either picks out the first.
  const board = siteBoard(byId("table"), layout, { onTap: (source) => onTap(faceOf(source)) });
  /** @param {Held} held */
  const spreadOf = (held) => ({
    groups: ordering.byMelds(held, `${count(held)}`),
    spaced: true,
    slots: ordering.dealt + 1,
  });
  return {
    hands,
    history: (hand, step) => withTheUpcard(hand.frames[0].pile[0], turns(eventsSeen(hand, step))),
    held: ({ frames }, step) => frames[step].you.cards,
    cardsOf: (move) => [parseMove(move).card ?? []].flat(),
    keysOf: (move, { frames }, step) => [keyOf(parseMove(move), frames[step].pile) ?? []].flat(),
    prompt: (_decision, chosen) =>
      chosen.length ? _("That card was just taken, and cannot be thrown.") : _("Tap the card that you would throw."),
    inWords,
    label: (move, ...where) => (move === "draw" ? pgettext("from the stock", "Draw") : inWords(move, ...where)),
    topic: questionInWords,

    draw(hand, step, { marks, hidesTheirs }) {
      const { frames, result } = hand;
      const [{ you, opponent: theirs, pile, stock }, isShowdown] = [frames[step], step === frames.length - 1];
      const events = hidesTheirs ? eventsSeen(hand, step) : eventsTo(hand, step);
      showWords(hand, step);
      showSeen(pile, takenBy("opponent", events));
      write(byId("news"), isShowdown ? headline(result) : (turns(events).at(-1)?.text ?? _("The deal")));
      if (isShowdown) return board.show(showdownScene(result, result.layoffs.length, stock));
      const [opponent, last] = [hidesTheirs ? theirs.cards.length : spreadOf(theirs), events.at(-1)];
      board.show(
        { you: spreadOf(you), opponent, pile, stock, marks, reshuffles: reshufflesIn(events) },
        { becomes: last?.move === "draw" && last.card && !hidesTheirs ? [["stock", last.card]] : [] },
      );
    },
  };
}
