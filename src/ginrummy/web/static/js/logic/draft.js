// A position while it is being set up. One that came with its history keeps it until a card changes.

/** @import {Position, Rules} from "./board-link.js" */
import { takenBy } from "../rummy/moves.js";

/** @typedef {"hand" | "pile" | "opponent_took"} Zone */

/** @type {Zone[]} */
export const ZONES = ["hand", "pile", "opponent_took"];

/** @param {Position} position */
function asItLies({ hand, pile = [], opponent_took = [], just_took = null, upcard = null, stock = null, history }) {
  if (!history) return { hand, pile, opponent_took, just_took, upcard, stock };
  const laid = upcard ? [upcard] : [];
  for (const { move, card } of history.events) {
    if (move === "take") laid.pop();
    else if (move === "discard" && card) laid.push(card);
  }
  const last = history.events.at(-1);
  const taken = (last?.move === "take" && last.card) || null;
  return {
    hand,
    pile: laid,
    opponent_took: takenBy("opponent", history.events),
    just_took: taken,
    upcard,
    stock: null,
  };
}

export class Draft {
  #history;

  /** @param {Position} position */
  constructor(position) {
    this.table = asItLies(position);
    this.scores = position.scores ?? { you: 0, opponent: 0 };
    this.rules = position.rules ?? {};
    this.#history = position.history;
  }

  /** @returns {Position} */
  get position() {
    const { table, scores, rules } = this;
    if (!this.#history) return { ...table, scores, rules };
    return { hand: table.hand, upcard: table.upcard, history: this.#history, scores, rules };
  }

  get needsUpcard() {
    return Boolean(this.rules.oklahoma || this.rules.spades_double);
  }

  /** @param {string} card */
  zoneOf(card) {
    return ZONES.find((zone) => this.table[zone].includes(card));
  }

  /** @param {Partial<Draft["table"]>} change */
  change(change) {
    // An upcard that nobody named must not come back into a pile that they take it out of.
    if (this.#history && !this.needsUpcard) this.table.upcard = null;
    this.#history = null;
    const table = Object.assign(this.table, change);
    if (table.hand.length !== 11 || !table.hand.includes(table.just_took ?? "")) table.just_took = null;
  }

  /** Into the zone from wherever it is, or out of it. @param {Zone} zone @param {string} card */
  toggle(zone, card) {
    const from = this.zoneOf(card);
    const cards = Object.fromEntries(ZONES.map((each) => [each, this.table[each].filter((other) => other !== card)]));
    if (from !== zone) cards[zone].push(card);
    this.change(cards);
  }

  /** @param {Rules} rules */
  setRules(rules) {
    const opensOtherwise = Boolean(rules.opening_offer) !== Boolean(this.rules.opening_offer);
    this.rules = rules;
    if (opensOtherwise) this.change({});
  }
}
