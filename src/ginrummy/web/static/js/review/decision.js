// The coach's word on the position in view, and asking the player first.

/** @import {Decision, Place, Review} from "../logic/review.js" */
/** @import {Viewer} from "./viewer.js" */
import { printedIn } from "../logic/cards.js";
import { _, pgettext } from "../logic/language.js";
import { comparePlaces, mistakesIn } from "../logic/review.js";
import { byId, html, withCards } from "../ui/dom.js";
import { verdictItem } from "./verdicts.js";

/** @typedef {{isAsking: boolean, cards?: string[], tried?: string}} Attempt While it asks, the other hand is face down. */

/** Sends "changed" when it has shown a new question or answer. */
export class DecisionPanel extends EventTarget {
  /** @type {Decision[]} */
  #decisions = [];
  #hasReasons = false;
  #isReviewed = false;
  /** @type {Attempt} */
  #attempt = { isAsking: false };
  /** @type {Decision[]} */
  #mistakes = [];
  /** @type {Place[] | null} While the mistakes are being gone through, those that have had their turn. */
  #met = null;
  #viewer;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    super();
    this.#viewer = viewer;
    viewer.addEventListener("moved", () => {
      if (this.#rank < 0) this.#met = null;
      this.#set({ isAsking: false });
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
  }

  get isAsking() {
    return this.#attempt.isAsking;
  }

  get decision() {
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

  /** The walk through the mistakes follows the latest grades. @param {Review} review */
  show(review) {
    this.#decisions = review.decisions;
    this.#isReviewed = true;
    this.#mistakes = mistakesIn(review);
    this.#hasReasons = "overview" in review;
    const isNeedless = this.#met && this.#rank < 0 && this.#attempt.isAsking && !this.#attempt.cards;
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

  /** A card is picked out or put back. Once there are enough for a move, the first gives way. @param {string} card */
  choose(card) {
    const [{ game, hand, step }, { isAsking, cards = [] }, { decision }] = [this.#viewer, this.#attempt, this];
    if (!isAsking || !decision || !game.held(hand, step).includes(card)) return;
    const most = Math.max(1, ...decision.moves.map(({ move }) => game.cardsOf(move).length));
    const others = cards.filter((each) => each !== card);
    this.#set({ isAsking, cards: most > 1 && cards.includes(card) ? others : [...others, card].slice(-most) });
  }

  /** @param {Attempt} attempt */
  #set(attempt) {
    this.#attempt = attempt;
    const [{ decision }, { isAsking }, rank] = [this, attempt, this.#met ? this.#rank : -1];
    const { game, hand, step } = this.#viewer;
    const marks = decision ? this.#marks(decision) : {};
    game.draw(hand, step, { marks, isDecision: Boolean(decision), hidesTheirs: isAsking });
    this.dispatchEvent(new Event("changed"));
    byId("decision").hidden = !decision;
    byId("turns").replaceChildren(...game.history(hand, step).map((text) => html("li", {}, ...withCards(text))));
    const progress = _("%(some)s of %(all)s", { some: rank + 1, all: this.#mistakes.length });
    byId("progress").textContent = rank < 0 ? "" : progress;
    const question = isAsking ? _("What would you do?") : _("The coach’s view");
    if (this.#isReviewed) byId("question").textContent = decision ? question : _("No choice to make here");
    if (!decision) return;
    byId("verdicts").replaceChildren(...(isAsking ? [this.#choices(decision)] : this.#answers(decision)));
    byId("next-mistake").hidden = isAsking || !this.#toCome.length;
    byId("try-again").textContent = isAsking ? _("Show the answer") : _("Try again");
    byId("try-again").dataset.means = String(isAsking);
  }

  /** The cards played are raised, the better ones ringed, and the player's others that the coach names are marked. @param {Decision} decision */
  #marks({ played, best, moves }) {
    const [{ isAsking, cards = [], tried = played }, { game, hand, step }] = [this.#attempt, this.#viewer];
    /** @type {Record<string, string[]>} */
    const marks = {};
    if (!isAsking) {
      const named = this.#hasReasons ? (game.named?.(moves[0]) ?? printedIn(moves[0].reason)) : [];
      for (const card of named) if (game.held(hand, step).includes(card)) marks[card] = ["mentioned"];
      for (const key of game.keysOf(best, hand, step)) marks[key] = ["advised"];
    }
    for (const card of isAsking ? cards : game.cardsOf(tried)) marks[card] = [...(marks[card] ?? []), "selected"];
    return marks;
  }

  /** @param {string} move @param {Decision} decision */
  #inWords(move, decision) {
    return this.#viewer.game.inWords(move, decision, this.#viewer.hand);
  }

  /** @param {Decision} decision */
  #answers(decision) {
    const { moves, played, best } = decision;
    const { tried } = this.#attempt;
    /** @param {string} move */
    const labelOf = (move) => {
      if (move === tried) return move === played ? _("Your try, as played") : _("Your try");
      return move === played ? pgettext("the move that was made", "Played") : _("The coach’s choice");
    };
    return [...new Set([tried, played, best])]
      .flatMap((wanted) => moves.find(({ move }) => move === wanted) ?? [])
      .map((rated) => verdictItem(labelOf(rated.move), this.#inWords(rated.move, decision), rated));
  }

  /** In a fixed order, since the coach's own would give the answer away. @param {Decision} decision */
  #choices(decision) {
    const [{ cards = [] }, { game }] = [this.#attempt, this.#viewer];
    const legal = decision.moves.map(({ move }) => move).sort();
    const offered = legal.filter((move) => game.cardsOf(move).every((card) => cards.includes(card)));
    const buttons = offered.map((move) => {
      const words = withCards(this.#inWords(move, decision));
      const button = html("button", { type: "button", class: "button primary", "data-move": move }, ...words);
      button.addEventListener("click", () => {
        this.#set({ isAsking: false, tried: move });
        byId("comment").focus({ preventScroll: true });
      });
      return button;
    });
    const hasCards = (/** @type {string} */ move) => game.cardsOf(move).length > 0;
    const prompt = legal.some(hasCards) && !offered.some(hasCards) ? game.prompt(decision, cards) : "";
    return html("li", { class: "choices" }, prompt && html("span", {}, ...withCards(prompt)), ...buttons);
  }
}
