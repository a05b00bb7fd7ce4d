// A match at a table where one card is chosen at a time.

/** @import {Match, Rummy, View} from "./types.js" */
/** @import {Choices} from "./moves.js" */
/** @import {Game} from "../logic/types.js" */
/** @import {Outbox} from "../table/outbox.js" */
import { Session as SharedSession } from "../table/session.js";
import { Stage } from "./stage.js";

/**
 * @template {Match} [M=Match]
 * @template {Choices} [C=any]
 * @extends {SharedSession<M, Stage>}
 */
export class Session extends SharedSession {
  /** @type {string[] | null} */
  #armedWith = null;
  /** @type {[View, C] | null} */
  #read = null;
  #noChoices;

  /** @param {M} match @param {Outbox} outbox @param {Game<M>} game @param {Rummy<C>} rummy */
  constructor(match, outbox, game, rummy) {
    super(match, outbox, game, (session) => new Stage(session, rummy));
    this.rummy = rummy;
    this.#noChoices = rummy.choicesOf({ ...match.view, legal: [] });
  }

  /** What the match allows, even while the table is busy. */
  get allowed() {
    const { view } = this.match;
    if (this.#read?.[0] !== view) this.#read = [view, this.rummy.choicesOf(view)];
    return this.#read[1];
  }

  get choices() {
    return this.isBusy ? this.#noChoices : this.allowed;
  }

  get isThrowing() {
    return this.choices.allows("discard");
  }

  /** @returns {string | null} */
  get selected() {
    return (!this.isBusy && this.draft[0]) || null;
  }

  /** The button that ends the hand has been pressed once, and nothing has been chosen since. */
  get isArmed() {
    return !this.isBusy && this.#armedWith === this.draft;
  }

  /** @param {string[]} cards */
  arm(cards) {
    this.#armedWith = cards;
    this.choose(cards);
  }
}
