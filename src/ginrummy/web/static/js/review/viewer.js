// One position of a finished match on the real table, with both hands face up.

/** @import {ReplayedHand} from "../logic/types.js" */
import { byMelds, FULL_HAND } from "../logic/ordering.js";
import { showdownScene } from "../logic/showdown.js";
import { headline, turns } from "../logic/words.js";
import { byId, write } from "../ui/dom.js";
import { siteBoard } from "../ui/site-board.js";

/** @param {import("../logic/types.js").Held} held */
const spreadOf = (held) => ({ groups: byMelds(held, String(held.deadwood)), spaced: true, slots: FULL_HAND });

/**
 * Sends "moved" when the position changes, and "tapped" with a card of the player's hand.
 * Step N is the table after N moves; the last step is the showdown.
 */
export class Viewer extends EventTarget {
  #board = siteBoard(byId("table"), {
    onTap: (source) =>
      this.frame.you.cards.includes(source) && this.dispatchEvent(new CustomEvent("tapped", { detail: source })),
  });
  handNumber = 1;
  step = 0;

  /** @param {ReplayedHand[]} hands */
  constructor(hands) {
    super();
    this.hands = hands;
  }

  get hand() {
    return this.hands[this.handNumber - 1];
  }

  get frame() {
    return this.hand.frames[this.step];
  }

  /** @param {number} handNumber @param {number} step */
  goTo(handNumber, step) {
    this.handNumber = handNumber;
    this.step = Math.min(step, this.hand.frames.length - 1);
    this.dispatchEvent(new Event("moved"));
  }

  /** @param {number} direction */
  stepBy(direction) {
    const step = this.step + direction;
    if (this.hand.frames[step]) this.goTo(this.handNumber, step);
    else if (this.hands[this.handNumber - 1 + direction])
      this.goTo(this.handNumber + direction, direction > 0 ? 0 : Infinity);
  }

  /** @param {Record<string, string[]>} marks @param {boolean} hideTheirs */
  draw(marks, hideTheirs) {
    const { frames, result } = this.hand;
    const { you, opponent, pile, stock, event } = this.frame;
    const isShowdown = this.step === frames.length - 1;
    const events = frames.slice(1, this.step + 1).flatMap((frame) => frame.event ?? []);
    const known = events.map((seen) =>
      hideTheirs && seen.by === "opponent" && seen.move === "draw" ? { by: seen.by, move: seen.move } : seen,
    );
    write(byId("news"), isShowdown ? headline(result) : (turns(known).at(-1)?.text ?? "The deal"));
    if (isShowdown) return this.#board.show(showdownScene(result, result.layoffs.length, stock));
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
