// Melds that the player has set out and not yet played. It knows no game's rules: a group is a name, and cards' keys in order.

import { recall, remember } from "../ui/storage.js";

/** @typedef {Record<string, string[]>} Groups */
/** @typedef {{match: string, turn: string, steps: Groups[]}} Kept */

const MATCHES_KEPT = 10;

const kept = () => recall("staged", /** @type {Kept[]} */ ([]));

/** @param {Groups} groups @param {string[]} cards @returns {Groups} */
function without(groups, cards) {
  const left = Object.entries(groups).map(([name, own]) => [name, own.filter((card) => !cards.includes(card))]);
  return Object.fromEntries(left.filter(([, own]) => own.length));
}

/** Every change can be undone. The browser keeps them all, so they outlive a refusal and a reload. */
export class Staging {
  /** @type {Groups[]} */
  #steps = [];
  #turn = "";
  #match;

  /** @param {string} matchId */
  constructor(matchId) {
    this.#match = matchId;
  }

  get groups() {
    return this.#steps.at(-1) ?? {};
  }

  get cards() {
    return Object.values(this.groups).flat();
  }

  get canUndo() {
    return this.#steps.length > 0;
  }

  /**
   * Call it whenever the table is at rest. What was staged in another turn is gone.
   * @param {string} turn Changes with each move that is played. @param {string[]} available The cards that may be staged.
   */
  follow(turn, available) {
    if (turn === this.#turn) return;
    const { steps = [] } = kept().find((each) => each.match === this.#match && each.turn === turn) ?? {};
    const cards = steps.flatMap((groups) => Object.values(groups).flat());
    [this.#turn, this.#steps] = [turn, cards.every((card) => available.includes(card)) ? steps : []];
  }

  /** From the hand or from any group. @param {string} name @param {string[]} cards */
  put(name, cards) {
    const others = without(this.groups, cards);
    this.replace({ ...others, [name]: [...(others[name] ?? []), ...cards] });
  }

  /** @param {string[]} cards */
  takeBack(cards) {
    this.replace(without(this.groups, cards));
  }

  /** As one step. @param {Groups} groups */
  replace(groups) {
    if (JSON.stringify(groups) !== JSON.stringify(this.groups)) this.#keep([...this.#steps, groups]);
  }

  /** Part of it has been played, so the steps that led here cannot be undone one by one. @param {Groups} groups What is left. */
  restart(groups) {
    this.#keep(Object.keys(groups).length ? [groups] : []);
  }

  undo() {
    this.#keep(this.#steps.slice(0, -1));
  }

  /** @param {Groups[]} steps */
  #keep(steps) {
    const others = kept().filter(({ match }) => match !== this.#match);
    this.#steps = steps;
    remember("staged", [...others, { match: this.#match, turn: this.#turn, steps }].slice(-MATCHES_KEPT));
  }
}
