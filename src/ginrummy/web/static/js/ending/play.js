// How well the player played: the review in one panel.

/** @import {Digest} from "../logic/ending.js" */
import { byName } from "../logic/opponent.js";
import { html } from "../ui/dom.js";

const TITLE = "How you played";

/** @param {Record<string, number>} grades */
function bar(grades) {
  const parts = Object.entries(grades).flatMap(([grade, count]) => {
    const part = html("i", { "data-grade": grade });
    part.style.flexGrow = String(count);
    return count ? [part] : [];
  });
  return html("div", { class: "grades" }, ...parts);
}

export class PlayPanel {
  node = html("section", { id: "play", class: "coached", "aria-label": TITLE, "aria-live": "polite" });
  #rating = html("p", { id: "rating-after" });

  /** @param {string} state @param {Node[]} parts */
  #show(state, ...parts) {
    this.node.dataset.state = state;
    this.node.replaceChildren(html("header", {}, html("h3", {}, TITLE), this.#rating), ...parts);
  }

  showWaiting() {
    this.#show("waiting", html("p", {}, "The coach is going through your moves…"), html("div", { class: "grades" }));
  }

  /** Beside the title, so that it moves nothing when it comes. @param {string} words */
  showRating(words) {
    this.#rating.textContent = words;
  }

  showFailure() {
    this.#show("failed", html("p", {}, "The coach could not be reached just now. Review will ask again."));
  }

  /** A winner is told what went well, and finds the rest in the review. @param {Digest} digest @param {boolean} hasWon */
  show({ grades, overview }, hasWon) {
    const choices = Object.values(grades).reduce((sum, count) => sum + count);
    if (!choices) return this.#show("ready", html("p", {}, "The match ended before you had a choice to make."));
    if (hasWon) {
      const praise = html("b", {}, `${grades.best + grades.good} of ${choices} moves good or best`);
      const sound = bar({ best: grades.best, good: grades.good, rest: choices - grades.best - grades.good });
      const more = html("p", { class: "advice" }, "A win to enjoy. The review is there whenever you like.");
      return this.#show("ready", html("p", { class: "headline" }, praise), sound, more);
    }
    const [best, ...errors] = (overview?.headline ?? `${grades.best} of ${choices} best`).split(", ");
    const headline = [html("b", {}, best.replace(/best$/, "moves best")), " ", html("span", {}, errors.join(", "))];
    this.#show(
      "ready",
      html("p", { class: "headline" }, ...headline),
      bar(grades),
      html("p", { class: "advice" }, overview?.lesson.replace(/\. .*/, ".") ?? ""),
      html("p", { class: "luck" }, byName(overview?.luck ?? "")),
    );
  }
}
