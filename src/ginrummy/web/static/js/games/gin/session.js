// A match of Gin Rummy at the table, in which one card is chosen at a time.

/** @import {Match, View} from "./types.js" */
/** @import {Outbox} from "../../table/outbox.js" */
import { Session as SharedSession } from "../../table/session.js";
import { GIN } from "./game.js";
import { Choices, NO_CHOICES } from "./moves.js";
import { Stage } from "./stage.js";

/** @extends {SharedSession<Match, Stage>} */
export class Session extends SharedSession {
  /** @type {string[] | null} */
  #armedWith = null;
  /** @type {[View, Choices] | null} */
  #read = null;

  /** @param {Match} match @param {Outbox} outbox */
  constructor(match, outbox) {
    super(match, outbox, GIN, (session) => new Stage(session));
  }

  /** What the match allows, even while the table is busy. */
  get allowed() {
    const { view } = this.match;
    if (this.#read?.[0] !== view) this.#read = [view, new Choices(view)];
    return this.#read[1];
  }

  get choices() {
    return this.isBusy ? NO_CHOICES : this.allowed;
  }

  get isThrowing() {
    return this.choices.allows("discard");
  }

  /** @returns {string | null} */
  get selected() {
    return (!this.isBusy && this.draft[0]) || null;
  }

  /** Knock has been pressed once, and nothing has been chosen since. */
  get isArmed() {
    return !this.isBusy && this.#armedWith === this.draft;
  }

  /** @param {string[]} cards */
  arm(cards) {
    this.#armedWith = cards;
    this.choose(cards);
  }
}
