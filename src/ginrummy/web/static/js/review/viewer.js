// The place in a finished match that is on show.

/** @import {Place} from "../logic/review.js" */
/** @import {Reviewer} from "./types.js" */
import { byId } from "../ui/dom.js";

/**
 * Sends "moved" when the position changes, and "touched" before that if it was the reader's doing.
 * Step N is the table after N moves.
 */
export class Viewer extends EventTarget {
  step = 0;
  isTouched = false;

  /** @param {Reviewer} game */
  constructor(game) {
    super();
    this.game = game;
    this.hands = game.hands;
    this.hand = game.hands[0];
  }

  /** @returns {Place} */
  get place() {
    return { hand_number: this.hand.number, step: this.step };
  }

  get isHandOver() {
    return this.step === this.hand.frames.length - 1;
  }

  get isAtTheEnd() {
    return this.isHandOver && this.hand === this.hands.at(-1);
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
}
