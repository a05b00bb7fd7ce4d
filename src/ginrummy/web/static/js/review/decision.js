// The coach's word on the position in view, and asking the player first.

/** @import {AnyDecision, AnyReview, Replay} from "../logic/types.js" */
/** @import {Place} from "../logic/review.js" */
/** @import {Viewer} from "./viewer.js" */
import { boardLink } from "../logic/board-link.js";
import { splitOnCards } from "../logic/cards.js";
import { keyOf, parseMove } from "../logic/moves.js";
import { biggestMistakes, checkInWords, choiceInWords, comparePlaces, eventsSeen, viewAt } from "../logic/review.js";
import { onPress } from "../ui/api.js";
import { byId, html, withCards, write } from "../ui/dom.js";
import { turnItems } from "../ui/turns.js";
import { lookDeeply } from "./deep.js";
import { expectedItems, verdictItem } from "./verdicts.js";

/** @typedef {{isAsking: boolean, card?: string, tried?: string}} Attempt While it asks, the other hand is face down. */

/** Sends "changed" when it has shown a new question or answer. */
export class DecisionPanel extends EventTarget {
  /** @type {AnyDecision[]} */
  #decisions = [];
  #hasReasons = false;
  /** @type {Attempt} */
  #attempt = { isAsking: false };
  /** @type {Place[]} The mistakes being gone through, which stay the same if rollouts grade them again. */
  #course = [];
  /** @type {Map<string, Node[]>} Deep looks, by place. */
  #deep = new Map();
  #viewer;
  #match;

  /** @param {Viewer} viewer @param {Replay} match */
  constructor(viewer, match) {
    super();
    this.#viewer = viewer;
    this.#match = match;
    viewer.addEventListener("moved", () => {
      if (this.#rank < 0) this.#course = [];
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
      this.#ask(this.#course[this.#rank + 1]);
      byId("comment").focus({ preventScroll: true });
    });
    onPress("#look-deeper", () => this.#lookDeeper());
  }

  get #decision() {
    return this.#decisions.find((decision) => !comparePlaces(decision, this.#viewer.place));
  }

  /** Where the position in view comes in the course. */
  get #rank() {
    return this.#course.findIndex((place) => !comparePlaces(place, this.#viewer.place));
  }

  get #deepKey() {
    return JSON.stringify([this.#viewer.place, this.#attempt.tried]);
  }

  /** @param {AnyReview} review */
  show(review) {
    this.#decisions = review.decisions;
    this.#hasReasons = "overview" in review;
    this.#deep.clear();
    this.#set(this.#attempt);
  }

  /** Whether the move played there would give away an answer, now or later in the course. @param {Place} place */
  withholds(place) {
    const { hand_number, step } = this.#viewer.place;
    const isYetToCome = this.#attempt.isAsking && place.hand_number === hand_number && place.step >= step;
    return isYetToCome || this.#course.slice(this.#rank + 1).some((mistake) => !comparePlaces(mistake, place));
  }

  /** @param {number} rank From 0, the biggest. */
  askAboutMistake(rank) {
    this.#course = biggestMistakes(this.#decisions);
    if (this.#course[rank]) this.#ask(this.#course[rank]);
  }

  /** @param {Place} place */
  #ask({ hand_number, step }) {
    this.#viewer.goTo(hand_number, step);
    this.#set({ isAsking: true });
  }

  async #lookDeeper() {
    const [decision, key, { tried }] = [this.#decision, this.#deepKey, this.#attempt];
    if (!decision) return;
    this.#viewer.touch();
    this.#deep.set(key, [html("p", { class: "muted" }, "Playing it out…")]);
    this.#set(this.#attempt);
    try {
      const also = [decision.played, decision.best, tried ?? decision.played];
      const { hand } = this.#viewer;
      const inWords = (/** @type {string} */ move) => choiceInWords(move, decision, hand);
      this.#deep.set(key, await lookDeeply(viewAt(decision, hand, this.#match), also, decision.best, inWords));
    } catch (error) {
      this.#deep.delete(key);
      throw error;
    } finally {
      this.#set(this.#attempt);
    }
  }

  /** @param {Attempt} attempt */
  #set(attempt) {
    this.#attempt = attempt;
    const [decision, { isAsking }, rank] = [this.#decision, attempt, this.#rank];
    this.#viewer.draw(decision ? this.#marks(decision) : {}, isAsking);
    this.dispatchEvent(new Event("changed"));
    byId("review").toggleAttribute("data-learning", isAsking || rank >= 0);
    byId("decision").hidden = !decision;
    byId("no-decision").hidden = Boolean(decision) || !this.#decisions.length;
    const { hand, step } = this.#viewer;
    byId("so-far").hidden = Boolean(decision) && !isAsking;
    byId("turns").replaceChildren(...turnItems({ upcard: hand.frames[0].pile[0], events: eventsSeen(hand, step) }));
    if (!decision) return;
    const progress = rank < 0 ? "" : `${rank + 1} of ${this.#course.length}`;
    byId("question").textContent = isAsking
      ? `What would you do?${progress && ` (${progress})`}`
      : progress && `Costly move ${progress}`;
    byId("verdicts").replaceChildren(...(isAsking ? [this.#choices(decision)] : this.#answers(decision)));
    const check = !isAsking && "check" in decision && decision.check;
    write(byId("check"), check ? checkInWords(check, decision.best, (move) => this.#inWords(move, decision)) : "");
    const deep = this.#deep.get(this.#deepKey);
    byId("deep").replaceChildren(...((!isAsking && deep) || []));
    byId("look-deeper").hidden = isAsking || Boolean(deep);
    byId("to-board").hidden = isAsking;
    byId("to-board").setAttribute("href", boardLink(viewAt(decision, this.#viewer.hand, this.#match)));
    byId("next-mistake").hidden = isAsking || rank < 0 || rank + 1 === this.#course.length;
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
