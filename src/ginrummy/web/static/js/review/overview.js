// A review in brief: how the player did, the one lesson, and luck.

/** @import {AnyReview} from "../games/gin/types.js" */
import { byName } from "../logic/opponent.js";
import { isRolledOut, mistakesAmong } from "../logic/review.js";
import { byId, html } from "../ui/dom.js";

/** @param {AnyReview} review @param {"under way" | "failed"} state */
export function showChecking(review, state) {
  const [doing, failed] =
    "overview" in review
      ? [
          "Checking the biggest mistakes by playing each one out many times. Their grades may change…",
          "The biggest mistakes could not be played out just now.",
        ]
      : [
          "An earlier coach gave these grades. Today’s is on its way, with reasons…",
          "An earlier coach gave these grades. Reload later for today’s, with reasons.",
        ];
  byId("checking").textContent = state === "failed" ? failed : doing;
}

/** @param {AnyReview} review */
function outcomeOfChecks({ decisions }) {
  const mistakes = mistakesAmong(decisions).map(({ moves }) => isRolledOut(moves[0]));
  if (!mistakes.includes(true)) return "";
  return `The coach has double-checked ${mistakes.includes(false) ? "the costliest" : "the costly"} moves by playing them out.`;
}

/** @param {AnyReview} review */
export function showOverview(review) {
  const { decisions } = review;
  const best = decisions.filter(({ grade }) => grade === "best").length;
  // An early review's own words were not always true, so only its grades are shown.
  const words =
    "overview" in review ? review.overview : { headline: `${best} of ${decisions.length} best`, lesson: "", luck: "" };
  const [advice, ...evidence] = words.lesson.split(". ");
  // A line may break only after a comma.
  byId("headline").textContent = words.headline.replace("best", "moves best").replace(/(?<!,) /g, "\u00a0");
  byId("lesson").replaceChildren(...(advice ? [html("b", {}, `${advice}. `), ...evidence] : []));
  byId("luck").textContent = byName(words.luck);
  byId("checking").textContent = outcomeOfChecks(review);
  byId("learn").hidden = !mistakesAmong(decisions).length;
  byId("overview").hidden = false;
}
