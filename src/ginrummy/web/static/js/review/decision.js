// The coach's word on the position in view, and trying a decision again.

/** @import {Decision, RatedMove} from "../logic/types.js" */
/** @import {Viewer} from "./viewer.js" */
import { keyOf, parseMove } from "../logic/moves.js";
import { moveInWords, percent } from "../logic/words.js";
import { byId, chip, html, withCards } from "../ui/dom.js";
import { gradeBadge, points } from "./overview.js";

const EXPECTED_SHOWN = 10;

export class DecisionPanel {
  /** @type {Decision[]} */
  decisions = [];
  /** @type {{card: string | null, move: string | null} | null} The second try, while there is one. */
  #retry = null;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    viewer.addEventListener("moved", () => this.#set(null));
    byId("try-again").addEventListener("click", () => this.#set(this.#retry ? null : { card: null, move: null }));
    viewer.addEventListener("tapped", (event) => {
      if (this.#retry) this.#set({ card: /** @type {CustomEvent} */ (event).detail, move: null });
    });
  }

  /** @param {{card: string | null, move: string | null} | null} retry */
  #set(retry) {
    this.#retry = retry;
    const { handNumber, step } = this.viewer;
    const decision = this.decisions.find((some) => some.hand_number === handNumber && some.step === step);
    /** @type {Record<string, string[]>} */
    const marks = {};
    const raised = retry ? retry.card : decision && parseMove(decision.played).card;
    const best =
      decision &&
      !retry &&
      decision.best !== decision.played &&
      keyOf(parseMove(decision.best), this.viewer.frame.pile);
    if (best) marks[best] = ["advised"];
    if (raised) marks[raised] = [...(marks[raised] ?? []), "selected"];
    this.viewer.draw(marks, retry !== null);
    byId("decision").hidden = !decision;
    byId("no-decision").hidden = Boolean(decision) || !this.decisions.length;
    if (!decision) return;
    byId("try-again").textContent = retry ? "Show the answer" : "Try again";
    byId("verdicts").replaceChildren(...(retry ? this.#secondTry(decision, retry) : this.#asPlayed(decision)));
    byId("reading").hidden = retry !== null;
    this.#showExpected(decision);
  }

  /** @param {string} move */
  #inWords(move) {
    return withCards(moveInWords(parseMove(move), this.viewer.frame.pile));
  }

  /** @param {string} label @param {RatedMove} rated */
  #rated(label, rated) {
    const cost = rated.cost >= 0.0005 ? ` (−${points(rated.cost)})` : "";
    return html(
      "li",
      {},
      html("span", { class: "label" }, label, " ", gradeBadge(rated.grade)),
      html("b", {}, ...this.#inWords(rated.move)),
      html("span", { class: "chance" }, percent(rated.win_chance) + cost),
      html("p", {}, ...withCards(rated.reason)),
    );
  }

  /** @param {Decision} decision */
  #asPlayed({ moves, played, best }) {
    const shown = moves.filter((rated) => rated.move === played || rated.move === best).reverse();
    return shown.map((rated) => this.#rated(rated.move === played ? "Played" : "Better", rated));
  }

  /** @param {Decision} decision @param {{card: string | null, move: string | null}} retry */
  #secondTry({ moves }, { card, move }) {
    // In a fixed order, since the coach's own would give the answer away.
    const choices = moves
      .filter((rated) => [undefined, card].includes(parseMove(rated.move).card))
      .toSorted((a, b) => a.move.localeCompare(b.move));
    const buttons = choices.map((rated) => {
      const button = html(
        "button",
        { type: "button", class: "button", "data-move": rated.move },
        ...this.#inWords(rated.move),
      );
      button.addEventListener("click", () => {
        this.#set({ card, move: rated.move });
        byId("try-again").focus({ preventScroll: true });
      });
      return button;
    });
    const tried = moves.find((rated) => rated.move === move);
    const ask = card ? "That card was just taken, and cannot be thrown." : "Tap the card that you would throw.";
    const choosing = html("li", { class: "choices" }, ...(buttons.length ? buttons : [ask]));
    return tried ? [this.#rated("Your new try", tried), choosing] : [choosing];
  }

  /** @param {Decision} decision */
  #showExpected({ expected }) {
    const likeliest = Object.entries(expected)
      .sort((a, b) => b[1] - a[1])
      .slice(0, EXPECTED_SHOWN);
    const items = likeliest.map(([card, chance]) => {
      const isHeld = this.viewer.frame.opponent.cards.includes(card);
      const said = html("span", { class: "unseen" }, isHeld ? ", held" : ", not held");
      return html(
        "li",
        { class: isHeld ? "held" : "" },
        chip(card),
        html("small", {}, `${Math.round(chance * 100)}%`),
        said,
      );
    });
    byId("expected").replaceChildren(...items);
  }
}
