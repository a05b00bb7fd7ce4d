// The coach's word on the position in view, and asking the player first.

import { keyOf, parseMove } from "../games/gin/moves.js";
import { turnItems } from "../games/gin/turns.js";
/** @import {AnyDecision, AnyReview, Replay} from "../games/gin/types.js" */
/** @import {Place} from "../logic/review.js" */
/** @import {Viewer} from "./viewer.js" */
import { boardLink } from "../logic/board-link.js";
import { splitOnCards } from "../logic/cards.js";
import {
  checkInWords,
  choiceInWords,
  comparePlaces,
  eventsSeen,
  isRolledOut,
  lookAt,
  mistakesAmong,
  viewAt,
  withLook,
} from "../logic/review.js";
import { onPress } from "../ui/api.js";
import { byId, html, withCards, write } from "../ui/dom.js";
import { expectedItems, verdictItem } from "./verdicts.js";

/** @typedef {{isAsking: boolean, card?: string, tried?: string}} Attempt While it asks, the other hand is face down. */

/** Sends "changed" when it has shown a new question or answer. */
export class DecisionPanel extends EventTarget {
  /** @type {AnyDecision[]} */
  #decisions = [];
  #hasReasons = false;
  #isReviewed = false;
  /** @type {Attempt} */
  #attempt = { isAsking: false };
  /** @type {AnyDecision[]} */
  #mistakes = [];
  /** @type {Place[] | null} While the mistakes are being gone through, those that have had their turn. */
  #met = null;
  /** @type {Place | null} */
  #lookingAt = null;
  #viewer;
  #match;

  /** @param {Viewer} viewer @param {Replay} match @param {(place: Place) => Promise<void>} deepen Shows the review anew. */
  constructor(viewer, match, deepen) {
    super();
    this.#viewer = viewer;
    this.#match = match;
    viewer.addEventListener("moved", () => {
      if (this.#rank < 0) this.#met = null;
      this.#set({ isAsking: false });
    });
    viewer.addEventListener("tapped", (event) => {
      if (this.#attempt.isAsking) this.#set({ isAsking: true, card: /** @type {CustomEvent} */ (event).detail });
    });
    /** @param {string} id @param {() => void} action */
    const onClick = (id, action) =>
      byId(id).addEventListener("click", () => {
        viewer.touch();
        action();
        viewer.bringIntoView();
      });
    onClick("try-again", () => this.#set({ isAsking: !this.#attempt.isAsking }));
    onClick("learn", () => this.askAboutMistake(0));
    onClick("next-mistake", () => {
      this.#ask(this.#toCome[0]);
      byId("comment").focus({ preventScroll: true });
    });
    onPress("#look-deeper", () => this.#lookDeeper(deepen));
  }

  get #decision() {
    return this.#decisions.find((decision) => !comparePlaces(decision, this.#viewer.place));
  }

  /** Where the position in view comes among the mistakes. */
  get #rank() {
    return this.#mistakes.findIndex((mistake) => !comparePlaces(mistake, this.#viewer.place));
  }

  get #toCome() {
    const met = this.#met && [...this.#met, this.#viewer.place];
    return met ? this.#mistakes.filter((mistake) => met.every((place) => comparePlaces(place, mistake))) : [];
  }

  /** The walk through the mistakes follows the latest grades. @param {AnyReview} review */
  show(review) {
    this.#decisions = review.decisions;
    this.#isReviewed = true;
    this.#mistakes = mistakesAmong(review.decisions);
    this.#hasReasons = "overview" in review;
    const isNeedless = this.#met && this.#rank < 0 && this.#attempt.isAsking && !this.#attempt.card;
    if (isNeedless && this.#toCome.length) this.#ask(this.#toCome[0]);
    else this.#set(isNeedless ? { isAsking: false } : this.#attempt);
  }

  /** Whether the move played there would give away an answer, now or later in the walk. @param {Place} place */
  withholds(place) {
    const { hand_number, step } = this.#viewer.place;
    const isYetToCome = this.#attempt.isAsking && place.hand_number === hand_number && place.step >= step;
    return isYetToCome || this.#toCome.some((mistake) => !comparePlaces(mistake, place));
  }

  /** @param {number} rank From 0, the biggest. */
  askAboutMistake(rank) {
    if (!this.#mistakes[rank]) return;
    this.#met = this.#mistakes.slice(0, rank);
    this.#ask(this.#mistakes[rank]);
  }

  /** @param {Place} place */
  #ask(place) {
    this.#met?.push(place);
    this.#viewer.goTo(place.hand_number, place.step);
    this.#set({ isAsking: true });
  }

  /** @param {(place: Place) => Promise<void>} deepen */
  async #lookDeeper(deepen) {
    this.#viewer.touch();
    this.#lookingAt = this.#viewer.place;
    this.#set(this.#attempt);
    try {
      await deepen(this.#lookingAt);
    } finally {
      this.#lookingAt = null;
      this.#set(this.#attempt);
    }
  }

  /** @param {Attempt} attempt */
  #set(attempt) {
    this.#attempt = attempt;
    const [decision, { isAsking }, rank] = [this.#decision, attempt, this.#met ? this.#rank : -1];
    this.#viewer.draw(decision ? this.#marks(decision) : {}, isAsking);
    this.dispatchEvent(new Event("changed"));
    byId("decision").hidden = !decision;
    const { hand, step } = this.#viewer;
    byId("turns").replaceChildren(...turnItems({ upcard: hand.frames[0].pile[0], events: eventsSeen(hand, step) }));
    byId("progress").textContent = rank < 0 ? "" : `${rank + 1} of ${this.#mistakes.length}`;
    if (this.#isReviewed)
      byId("question").textContent = !decision
        ? "No choice to make here"
        : isAsking
          ? "What would you do?"
          : "The coach’s view";
    if (!decision) return;
    byId("verdicts").replaceChildren(...(isAsking ? [this.#choices(decision)] : this.#answers(decision)));
    const isLooking = this.#lookingAt && !comparePlaces(this.#lookingAt, decision);
    const check = isLooking ? "Playing it out…" : checkInWords(decision, (move) => this.#inWords(move, decision));
    write(byId("check"), isAsking ? "" : check);
    byId("look-deeper").hidden = isAsking || isRolledOut(decision.moves[0]);
    byId("to-board").hidden = isAsking;
    const view = viewAt(decision, this.#viewer.hand, this.#match);
    byId("to-board").setAttribute("href", withLook(boardLink(view), lookAt(decision)));
    byId("next-mistake").hidden = isAsking || !this.#toCome.length;
    byId("try-again").textContent = isAsking ? "Show the answer" : "Try again";
    byId("try-again").dataset.means = String(isAsking);
    byId("reading").hidden = isAsking || !this.#hasReasons;
    byId("expected").replaceChildren(...expectedItems(decision, this.#viewer.frame.opponent.cards));
  }

  /** The card thrown is raised, the better one ringed, and the player's others that the coach names are marked. @param {AnyDecision} decision */
  #marks({ played, best, moves }) {
    const [{ isAsking, card, tried = played }, { pile, you }] = [this.#attempt, this.#viewer.frame];
    /** @type {Record<string, string[]>} */
    const marks = {};
    if (!isAsking) {
      const named = this.#hasReasons ? splitOnCards(moves[0].reason) : [];
      for (const { card } of named) if (card && you.cards.includes(card)) marks[card] = ["mentioned"];
      const advised = keyOf(parseMove(best), pile);
      if (advised) marks[advised] = ["advised"];
    }
    const raised = isAsking ? card : parseMove(tried).card;
    if (raised) marks[raised] = [...(marks[raised] ?? []), "selected"];
    return marks;
  }

  /** @param {string} move @param {AnyDecision} decision */
  #inWords(move, decision) {
    return choiceInWords(move, decision, this.#viewer.hand);
  }

  /** @param {AnyDecision} decision */
  #answers(decision) {
    const { moves, played, best } = decision;
    const { tried } = this.#attempt;
    /** @param {string} move */
    const labelOf = (move) => {
      if (move === tried) return move === played ? "Your try, as played" : "Your try";
      return move === played ? "Played" : "The coach’s choice";
    };
    return [...new Set([tried, played, best])]
      .flatMap((wanted) => moves.find(({ move }) => move === wanted) ?? [])
      .map((rated) => verdictItem(labelOf(rated.move), this.#inWords(rated.move, decision), rated));
  }

  /** In a fixed order, since the coach's own would give the answer away. @param {AnyDecision} decision */
  #choices(decision) {
    const { card } = this.#attempt;
    const legal = decision.moves.map(({ move }) => move).sort();
    const buttons = legal
      .filter((move) => [undefined, card].includes(parseMove(move).card))
      .map((move) => {
        const words = withCards(this.#inWords(move, decision));
        const button = html("button", { type: "button", class: "button primary", "data-move": move }, ...words);
        button.addEventListener("click", () => {
          this.#set({ isAsking: false, tried: move });
          byId("comment").focus({ preventScroll: true });
        });
        return button;
      });
    const throwable = legal.flatMap((move) => parseMove(move).card ?? []);
    const prompt = card ? "That card was just taken, and cannot be thrown." : "Tap the card that you would throw.";
    const needsACard = throwable.length > 0 && !throwable.includes(card ?? "");
    return html("li", { class: "choices" }, ...(needsACard ? [html("span", {}, prompt)] : []), ...buttons);
  }
}
