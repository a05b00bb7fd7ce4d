// A puzzle's position on the real table, with all that the player has seen of the hand.

import { LAYOUT } from "../games/gin/board.js";
import { byMelds, FULL_HAND } from "../games/gin/ordering.js";
import { showTerms } from "../games/gin/position.js";
import { handSoFar, turnItems } from "../games/gin/turns.js";
import { _ } from "../logic/language.js";
import { opponent } from "../logic/opponent.js";
import { seenCards } from "../logic/puzzle.js";
import { showStanding } from "../review/standing.js";
/** @import {View} from "../games/gin/types.js" */
import { keyOf, parseMove } from "../rummy/moves.js";
import { orderOf } from "../rummy/ordering.js";
import { showTaken } from "../rummy/position.js";
import { byId, chip, html, write } from "../ui/dom.js";
import { siteBoard } from "../ui/site-board.js";

const LONG_ROW = 9;

/** @param {View} view */
function showHistory(view) {
  const { taken, pile } = seenCards(view);
  /** @param {string} label @param {boolean} areTheirs */
  const group = (label, areTheirs) => {
    const cards = pile.filter(({ isTheirs }) => isTheirs === areTheirs).map(({ card }) => chip(card));
    return cards.length ? [html("div", {}, html("dt", {}, label), html("dd", {}, ...cards))] : [];
  };
  const theirs = group(_("They threw"), true);
  byId("seen").replaceChildren(...theirs, ...group(theirs.length ? _("Also in the pile") : _("The pile"), false));
  byId("seen").classList.toggle("long", pile.length > LONG_ROW);
  showTaken(taken);
  write(byId("latest"), handSoFar(view).at(-1) ?? "");
  byId("turns").replaceChildren(...turnItems(view));
}

export class Position {
  /** @type {View | null} */
  #view = null;
  #board;

  /** @param {(source: string) => void} onTap */
  constructor(onTap) {
    this.#board = siteBoard(byId("position"), LAYOUT, { onTap });
  }

  /** The hand from left to right. */
  get order() {
    return this.#view ? orderOf(this.#spread(this.#view)) : [];
  }

  get focusedCard() {
    return this.#board.focusedCard;
  }

  /** @param {string} card */
  focus(card) {
    this.#board.focus(card);
  }

  /** @param {View} view */
  #spread(view) {
    return { groups: byMelds(view, String(view.deadwood)), spaced: true, slots: FULL_HAND };
  }

  /** @param {View} view */
  setOut(view) {
    this.#view = view;
    showStanding(_("Hand %(number)s", { number: view.hand_number }), opponent.label, view.scores, view);
    showTerms(view);
    showHistory(view);
    this.mark({}, 0);
  }

  /** @param {{selected?: string | null, advised?: string}} marked A card to raise, and a move to ring. @param {number} [ms] */
  mark({ selected, advised }, ms) {
    const view = this.#view;
    if (!view) return;
    const last = view.events.at(-1);
    /** @type {Record<string, string[]>} */
    const marks = {};
    /** @param {string | null | undefined} key @param {string} mark */
    const add = (key, mark) => {
      if (key) marks[key] = [...(marks[key] ?? []), mark];
    };
    if (view.cards.length === FULL_HAND) add(last?.card, last?.move === "take" ? "taken" : "fresh");
    add(selected, "selected");
    add(advised && keyOf(parseMove(advised), view.pile), "advised");
    const scene = { you: this.#spread(view), opponent: FULL_HAND - 1, pile: view.pile, stock: view.stock, marks };
    this.#board.show(scene, { ms });
  }
}
