// What the coach makes of a position: the table, the moves, the opponent's likely cards, and what was assumed.

import { LAYOUT } from "../games/gin/board.js";
import { changeOfMind, isRolledOut } from "../games/gin/decisions.js";
import { byMelds, FULL_HAND } from "../games/gin/ordering.js";
import { likelyItem, showTerms } from "../games/gin/position.js";
import { moveInWords, turns } from "../games/gin/words.js";
/** @import {Api} from "../logic/types.js" */
/** @import {RatedMove} from "../games/gin/types.js" */
import { listed, splitOnCards } from "../logic/cards.js";
import { _ } from "../logic/language.js";
import { GRADES } from "../logic/review.js";
import { showStanding } from "../review/standing.js";
import { verdictItem } from "../review/verdicts.js";
import { keyOf, parseMove, takenBy } from "../rummy/moves.js";
import { showSeen } from "../rummy/position.js";
import { announce, byId, html, withCards, write } from "../ui/dom.js";
import { siteBoard } from "../ui/site-board.js";

/** @typedef {Api["BoardAnalysis"]} Found */

const MOVES_SHOWN = 3;
const LIKELY_SHOWN = 12;
const PLAYED_OUT = _("These figures come from playing the moves out many times.");

export class Findings {
  /** @type {Found | null} */
  #found = null;
  /** @type {string | null} A card of the hand that the player is asking about. */
  #tapped = null;
  /** @type {string[]} Moves that the link asks about. */
  #also = [];
  #board = siteBoard(byId("table"), LAYOUT, { onTap: (source) => this.#ask(source) });

  /** The moves with the card that is being asked about. */
  get asked() {
    return this.#found ? this.#askedAbout(this.#found).map(({ move }) => move) : [];
  }

  /** @param {Found} found @param {boolean} isExact Whether the position came with its history. @param {string[]} also */
  show(found, isExact, also) {
    const { view, expected, filled_in } = found;
    const taken = takenBy("opponent", view.events);
    this.#found = found;
    this.#also = also;
    this.#tapped = null;
    showStanding(view.dealer === "you" ? _("You dealt") : _("They dealt"), _("Them"), view.scores, view);
    showTerms(view);
    showSeen(view.pile, taken);
    write(
      byId("news"),
      view.cards.length === FULL_HAND ? _("Your throw. Tap a card to ask about it.") : _("Your turn"),
    );
    this.#showMoves(found);
    write(byId("deep"), isRolledOut(found.moves[0]) ? PLAYED_OUT : "");
    const likely = Object.entries(expected).filter(([card]) => !taken.includes(card));
    byId("expected").replaceChildren(
      ...likely.slice(0, LIKELY_SHOWN).map(([card, chance]) => likelyItem(card, chance)),
    );
    write(
      byId("certain"),
      taken.length ? _("Besides %(cards)s, which you saw them take.", { cards: listed(taken) }) : "",
    );
    write(
      byId("filled-in"),
      filled_in.length
        ? _("For the cards in the pile that you did not name, the board put in %(cards)s.", {
            cards: listed(filled_in),
          })
        : "",
    );
    byId("counts-as-hint").hidden = !found.counts_as_hint;
    byId("order").hidden = !view.events.length;
    byId("order-title").textContent = isExact ? _("The moves so far") : _("The assumed order of play");
    byId("order-note").hidden = isExact;
    byId("turns").replaceChildren(...turns(view.events).map(({ text }) => html("li", {}, ...withCards(text))));
    byId("one-game").hidden = !view.rules.hollywood;
  }

  /** The same position's, in place of those on show. @param {Found} found @param {string[]} also */
  deepen(found, also) {
    const first = this.#found?.moves[0].move ?? "";
    this.#found = found;
    this.#also = also;
    this.#showMoves(found);
    const inWords = (/** @type {string} */ text) =>
      this.#inWords(found.moves.find(({ move }) => move === text) ?? found.moves[0]);
    write(byId("deep"), `${PLAYED_OUT} ${changeOfMind(first, found.moves, inWords)}`.trim());
  }

  /** @param {RatedMove} rated */
  #inWords({ move, deadwood }) {
    return moveInWords(parseMove(move), this.#found?.view.pile ?? [], deadwood === 0);
  }

  /** @param {Found} found */
  #askedAbout({ moves }) {
    return moves.filter(({ move }) => parseMove(move).card === this.#tapped);
  }

  /** @param {Found} found */
  #showMoves(found) {
    const { moves, view } = found;
    const [best, asked] = [moves[0], this.#askedAbout(found)];
    const knock = moves.find(({ move }) => parseMove(move).action === "knock") ?? best;
    const linked = moves.filter(({ move }) => this.#also.includes(move));
    const few = [...new Set([...asked, ...moves.slice(0, MOVES_SHOWN), knock, ...linked])];
    byId("look-deeper").hidden = moves.length < 2 || [best, ...asked].every(isRolledOut);
    const labelOf = (/** @type {RatedMove} */ rated) =>
      rated === best ? _("The coach’s choice") : asked.includes(rated) ? _("You asked") : "";
    const itemOf = (/** @type {RatedMove} */ rated) => verdictItem(labelOf(rated), this.#inWords(rated), rated);
    byId("best-moves").replaceChildren(...few.map(itemOf));
    byId("other-moves").replaceChildren(...moves.filter((rated) => !few.includes(rated)).map(itemOf));
    byId("others").hidden = few.length === moves.length;
    /** @type {Record<string, string[]>} */
    const marks = {};
    for (const { card } of splitOnCards(best.reason))
      if (card && view.cards.includes(card)) marks[card] = ["mentioned"];
    const advised = keyOf(parseMove(best.move), view.pile);
    if (advised) marks[advised] = ["advised"];
    if (this.#tapped) marks[this.#tapped] = [...(marks[this.#tapped] ?? []), "selected"];
    const you = { groups: byMelds(view, String(view.deadwood)), spaced: true, slots: FULL_HAND };
    this.#board.show({ you, opponent: FULL_HAND - 1, pile: view.pile, stock: view.stock, marks });
  }

  /** @param {string} card */
  #ask(card) {
    if (!this.#found || !(card in this.#found.view.deadwood_after)) return;
    this.#tapped = card === this.#tapped ? null : card;
    this.#showMoves(this.#found);
    const asked = this.#askedAbout(this.#found);
    for (const rated of asked) announce(`${this.#inWords(rated)}: ${GRADES[rated.grade]}. ${rated.reason}`);
  }
}
