// One position of a finished hand on the real table.

import { LAYOUT } from "../games/gin/board.js";
/** @import {Held, ReplayedHand} from "../games/gin/types.js" */
/** @import {Place} from "../logic/review.js" */
import { byMelds, FULL_HAND } from "../games/gin/ordering.js";
import { showdownScene } from "../games/gin/showdown.js";
import { headline, turns } from "../games/gin/words.js";
import { eventsSeen } from "../logic/review.js";
import { byId, write } from "../ui/dom.js";
import { siteBoard } from "../ui/site-board.js";

/** @param {Held} held */
const spreadOf = (held) => ({ groups: byMelds(held, String(held.deadwood)), spaced: true, slots: FULL_HAND });

/**
 * Sends "moved" when the position changes, "touched" before that if it was the reader's doing, and "tapped" with a card
 * of the player's hand. Step N is the table after N moves; the last step is the showdown.
 */
export class Viewer extends EventTarget {
  #board = siteBoard(byId("table"), LAYOUT, {
    onTap: (source) =>
      this.frame.you.cards.includes(source) && this.dispatchEvent(new CustomEvent("tapped", { detail: source })),
  });
  step = 0;
  isTouched = false;

  /** @param {ReplayedHand[]} hands */
  constructor(hands) {
    super();
    this.hands = hands;
    this.hand = hands[0];
  }

  get frame() {
    return this.hand.frames[this.step];
  }

  /** @returns {Place} */
  get place() {
    return { hand_number: this.hand.number, step: this.step };
  }

  get isShowdown() {
    return this.step === this.hand.frames.length - 1;
  }

  get isAtTheEnd() {
    return this.isShowdown && this.hand === this.hands.at(-1);
  }

  /** @param {number} number */
  handNumbered(number) {
    return this.hands[number - this.hands[0].number];
  }

  touch() {
    this.isTouched = true;
    this.dispatchEvent(new Event("touched"));
  }

  /** @param {number} handNumber @param {number} step */
  goTo(handNumber, step) {
    this.hand = this.handNumbered(handNumber);
    this.step = Math.min(step, this.hand.frames.length - 1);
    this.dispatchEvent(new Event("moved"));
  }

  /** @param {number} direction */
  stepBy(direction) {
    const [step, { number, frames }] = [this.step + direction, this.hand];
    if (frames[step]) this.goTo(number, step);
    else if (this.handNumbered(number + direction)) this.goTo(number + direction, direction > 0 ? 0 : Infinity);
  }

  /** Where the board and the comment do not share the screen with what was pressed. */
  bringIntoView() {
    const [table, comment] = [byId("table"), byId("comment")].map((part) => part.getBoundingClientRect());
    if (Math.min(table.top, comment.top) >= 0 && table.bottom <= innerHeight && comment.top < table.bottom) return;
    byId("walk").scrollIntoView({ block: "start" });
  }

  /** @param {Record<string, string[]>} marks @param {boolean} hideTheirs */
  draw(marks, hideTheirs) {
    const { frames, result } = this.hand;
    const { you, opponent, pile, stock, event } = this.frame;
    const events = hideTheirs
      ? eventsSeen(this.hand, this.step)
      : frames.slice(1, this.step + 1).flatMap((frame) => frame.event ?? []);
    write(byId("news"), this.isShowdown ? headline(result) : (turns(events).at(-1)?.text ?? "The deal"));
    if (this.isShowdown) return this.#board.show(showdownScene(result, result.layoffs.length, stock));
    const scene = {
      you: spreadOf(you),
      opponent: hideTheirs ? opponent.cards.length : spreadOf(opponent),
      pile,
      stock,
      marks,
    };
    this.#board.show(scene, {
      becomes: event?.move === "draw" && event.card && !hideTheirs ? [["stock", event.card]] : [],
    });
  }
}
