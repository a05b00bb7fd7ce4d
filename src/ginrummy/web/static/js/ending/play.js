// How well the player played: the review in one panel.

import { _, ngettext } from "../logic/language.js";
/** @import {Digest} from "../logic/ending.js" */
import { byName } from "../logic/opponent.js";
import { html } from "../ui/dom.js";

const TITLE = _("How you played");

/** @param {Record<string, number>} grades */
function bar(grades) {
  const parts = Object.entries(grades).flatMap(([grade, count]) => {
    const part = html("i", { "data-grade": grade });
    part.style.flexGrow = String(count);
    return count ? [part] : [];
  });
  return html("div", { class: "grades" }, ...parts);
}

/** The worst kinds that there were. @param {Digest["grades"]} grades */
function errorsInWords({ blunder, mistake, inaccuracy }) {
  const large = [
    blunder && ngettext("%(num)s blunder", "%(num)s blunders", blunder),
    mistake && ngettext("%(num)s mistake", "%(num)s mistakes", mistake),
  ];
  const small = inaccuracy ? ngettext("%(num)s inaccuracy", "%(num)s inaccuracies", inaccuracy) : _("no mistakes");
  return large.filter(Boolean).join(", ") || small;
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
    this.#show("waiting", html("p", {}, _("The coach is going through your moves…")), html("div", { class: "grades" }));
  }

  /** Beside the title, so that it moves nothing when it comes. @param {string} words */
  showRating(words) {
    this.#rating.textContent = words;
  }

  showFailure() {
    this.#show("failed", html("p", {}, _("The coach could not be reached just now. Review will ask again.")));
  }

  /** A winner is told what went well, and finds the rest in the review. @param {Digest} digest @param {boolean} hasWon */
  show({ grades, overview }, hasWon) {
    const choices = Object.values(grades).reduce((sum, count) => sum + count);
    if (!choices) return this.#show("ready", html("p", {}, _("The match ended before you had a choice to make.")));
    if (hasWon) {
      const praise = html(
        "b",
        {},
        ngettext("%(good)s of %(num)s move good or best", "%(good)s of %(num)s moves good or best", choices, {
          good: grades.best + grades.good,
        }),
      );
      const sound = bar({ best: grades.best, good: grades.good, rest: choices - grades.best - grades.good });
      const more = html("p", { class: "advice" }, _("A win to enjoy. The review is there whenever you like."));
      return this.#show("ready", html("p", { class: "headline" }, praise), sound, more);
    }
    const best = ngettext("%(best)s of %(num)s move best", "%(best)s of %(num)s moves best", choices, {
      best: grades.best,
    });
    const headline = [html("b", {}, best), " ", html("span", {}, errorsInWords(grades))];
    this.#show(
      "ready",
      html("p", { class: "headline" }, ...headline),
      bar(grades),
      html("p", { class: "advice" }, overview?.lesson.replace(/\. .*/, ".") ?? ""),
      html("p", { class: "luck" }, byName(overview?.luck ?? "")),
    );
  }
}
