// The top of a review: how the player did, the one lesson, and luck.

/** @import {AnyReview} from "../logic/types.js" */
import { biggestMistakes } from "../logic/review.js";
import { counted } from "../logic/words.js";
import { byId, html } from "../ui/dom.js";

/** @param {AnyReview} review @param {"under way" | "failed"} state */
export function showChecking(review, state) {
  const [doing, failed] =
    "overview" in review
      ? [
          "Checking the biggest mistakes by playing each one out many times…",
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
  const checked = decisions.filter((each) => "check" in each && each.check).length;
  return checked ? `The coach has double-checked ${counted(checked, "move")} that looked costly.` : "";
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
  byId("luck").textContent = words.luck;
  byId("checking").textContent = outcomeOfChecks(review);
  byId("learn").hidden = !biggestMistakes(decisions).length;
  byId("waiting").hidden = true;
  byId("overview").hidden = false;
}
