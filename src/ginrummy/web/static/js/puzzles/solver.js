// Asking one puzzle: taps, keys and buttons become an answer, which is sent once.

import { _ } from "../logic/language.js";
/** @import {Api} from "../logic/types.js" */
/** @import {Answer} from "../logic/puzzle.js" */
import { parseMove } from "../rummy/moves.js";
import { explain, request } from "../ui/api.js";
import { isDialogOpen } from "../ui/dialogs.js";
import { byId, part } from "../ui/dom.js";
import { note } from "../ui/notices.js";
import { randomText } from "../ui/random.js";
import { settings } from "../ui/settings.js";
import { showChoices, showQuestion } from "./panel.js";
import { Position } from "./position.js";

/** @typedef {Api["Question"]} Question */

/** @type {Record<string, string>} A letter presses a button, as at the table. */
const BUTTONS = { d: "[data-move=draw]", t: "[data-move=take]", p: "[data-move=pass]", n: "#next-puzzle" };
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export class Solver {
  /** @type {Question | null} Until it is answered. */
  #asked = null;
  /** @type {string | null} */
  #selected = null;
  #key = "";
  #isSending = false;
  #position = new Position((source) => this.#tap(source));
  #onAnswer;

  /** @param {(question: Question, answer: Answer, sent: string) => void} onAnswer */
  constructor(onAnswer) {
    this.#onAnswer = onAnswer;
    byId("choices").addEventListener("click", ({ target }) => {
      const move = target instanceof Element && target.closest("[data-move]")?.getAttribute("data-move");
      if (move) this.send(move);
    });
    addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
  }

  /** @param {Question} question */
  ask(question) {
    [this.#asked, this.#key] = [question, randomText()];
    showQuestion(question.view);
    this.#position.setOut(question.view);
    this.#select(null);
  }

  /** @param {string} move */
  async send(move) {
    const asked = this.#asked;
    if (!asked?.view.legal.includes(move) || this.#isSending) return;
    this.#isSending = true;
    byId("choices").setAttribute("aria-busy", "true");
    try {
      /** @type {Answer} */
      const answer = await request(
        "POST",
        `/api/puzzles/${asked.id}/answers`,
        { move },
        { "idempotency-key": this.#key },
      );
      if (this.#asked !== asked) return; // Back has brought another
      this.#asked = null;
      this.#position.mark({ selected: parseMove(answer.best).card, advised: answer.best });
      this.#onAnswer(asked, answer, move);
    } catch (error) {
      explain(error);
    } finally {
      this.#isSending = false;
      byId("choices").removeAttribute("aria-busy");
    }
  }

  /** @param {string | null} card */
  #select(card) {
    if (!this.#asked) return;
    this.#selected = card;
    this.#position.mark({ selected: card });
    showChoices(this.#asked.view, this.#position.order, card);
  }

  /** @param {string} source */
  #tap(source) {
    if (!this.#asked || this.#isSending) return;
    const { legal, cards, pile } = this.#asked.view;
    if (!cards.includes(source))
      return source === "stock" ? this.send("draw") : ["pile", pile.at(-1)].includes(source) && this.send("take");
    if (legal.includes("take")) return;
    if (!legal.includes(`discard ${source}`)) return note(_("That card was just taken, and cannot be thrown."));
    if (source !== this.#selected) return this.#select(source);
    // A second tap throws it, as at the table, unless it might have meant a knock.
    if (!legal.includes(`knock ${source}`)) return this.send(`discard ${source}`);
    part(byId("choices"), `[data-move="discard ${source}"]`).focus();
    note(_("That card can be thrown or can knock. Choose with the buttons."));
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key meant something. */
  #press({ key, ctrlKey, metaKey, altKey, repeat }) {
    if (isDialogOpen() || ctrlKey || metaKey || altKey) return false;
    if (key in STEPS && byId("puzzle").dataset.state !== "empty") {
      const { order, focusedCard } = this.#position;
      const from = focusedCard ?? this.#selected;
      const start = from ? order.indexOf(from) : STEPS[key] > 0 ? -1 : 0;
      const card = order[(start + STEPS[key] + order.length) % order.length];
      this.#position.focus(card);
      this.#select(this.#asked?.view.legal.includes(`discard ${card}`) ? card : null);
      return true;
    }
    const letter = settings.letter_keys && !repeat ? key.toLowerCase() : "";
    const selector = letter === "k" ? `[data-move="knock ${this.#selected}"]` : BUTTONS[letter];
    const button = selector && document.querySelector(selector);
    if (button instanceof HTMLElement) button.click();
    else if (key === "Escape") this.#select(null);
    return Boolean(button);
  }
}
