// The graded lists: the mistakes, and every choice in the hand on show.

import { _, pgettext } from "../logic/language.js";
/** @import {Decision, Review} from "../logic/review.js" */
/** @import {DecisionPanel} from "./decision.js" */
/** @import {Viewer} from "./viewer.js" */
import { costInWords, mistakesIn } from "../logic/review.js";
import { all, byId, html, withCards } from "../ui/dom.js";
import { gradeBadge } from "./verdicts.js";

/** @param {string} text */
const emptyRow = (text) => html("li", { class: "row" }, text);

export class Lists {
  /** @type {Decision[]} */
  #decisions = [];
  #handListed = 0;
  #viewer;
  #panel;

  /** @param {Viewer} viewer @param {DecisionPanel} panel */
  constructor(viewer, panel) {
    this.#viewer = viewer;
    this.#panel = panel;
    panel.addEventListener("changed", () => this.#follow());
  }

  /** @param {Decision} decision @param {string} label @param {() => void} go */
  #row(decision, label, go) {
    const [{ game }, hand] = [this.#viewer, this.#viewer.handNumbered(decision.hand_number)];
    const button = html(
      "button",
      { type: "button", class: "row", "data-at": `${decision.hand_number} ${decision.step}` },
      html(
        "span",
        { class: "grow" },
        html("span", { class: "played" }, ...withCards(game.label(decision.played, decision, hand))),
        html("span", { class: "asked" }, game.topic(decision, hand)),
        html("small", {}, label),
      ),
      html("span", { class: "score" }, costInWords(decision.cost)),
      gradeBadge(decision.grade),
    );
    button.addEventListener("click", () => {
      this.#viewer.touch();
      go();
      this.#viewer.bringIntoView();
    });
    return html("li", {}, button);
  }

  #follow() {
    const { hand, step } = this.#viewer;
    if (hand.number !== this.#handListed) {
      const rows = this.#decisions
        .filter((decision) => decision.hand_number === hand.number)
        .map((decision) => this.#row(decision, "", () => this.#viewer.goTo(hand.number, decision.step)));
      byId("hand-choices").replaceChildren(...(rows.length ? rows : [emptyRow(pgettext("no choices", "None."))]));
      byId("choices-title").textContent = _("Your choices in hand %(number)s", { number: hand.number });
      this.#handListed = hand.number;
    }
    for (const row of all("#lists [data-at]")) {
      const [itsHand, itsStep] = String(row.dataset.at).split(" ").map(Number);
      row.setAttribute("aria-current", String(itsHand === hand.number && itsStep === step));
      row.toggleAttribute("data-withheld", this.#panel.withholds({ hand_number: itsHand, step: itsStep }));
    }
  }

  /** @param {Review} review */
  show(review) {
    this.#decisions = review.decisions;
    const rows = mistakesIn(review).map((decision, rank) =>
      this.#row(decision, _("Hand %(number)s", { number: decision.hand_number }), () =>
        this.#panel.askAboutMistake(rank),
      ),
    );
    byId("mistakes").replaceChildren(...(rows.length ? rows : [emptyRow(_("None. Well played."))]));
    byId("lists").hidden = false;
    this.#handListed = 0;
    this.#follow();
  }
}
