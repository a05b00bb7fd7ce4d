// A review in brief: how the player did, the one lesson, and luck.

/** @import {Review} from "../logic/review.js" */
import { _ } from "../logic/language.js";
import { byName } from "../logic/opponent.js";
import { mistakesIn } from "../logic/review.js";
import { byId, html } from "../ui/dom.js";

const FIRST_SENTENCE = /^(.*?[.!?](?:\s|$))(.*)$/s;

/** @param {Review} review */
export function showOverview(review) {
  const { decisions } = review;
  const best = decisions.filter(({ grade }) => grade === "best").length;
  // An early review's own words were not always true, so only its grades are shown.
  const graded = _("%(best)s of %(all)s best", { best, all: decisions.length });
  const { headline, lesson, luck } = review.overview ?? { headline: graded, lesson: "", luck: "" };
  const [, advice = lesson, evidence = ""] = FIRST_SENTENCE.exec(lesson) ?? [];
  byId("headline").textContent = headline;
  byId("lesson").replaceChildren(...(advice ? [html("b", {}, advice), evidence] : []));
  byId("luck").textContent = byName(luck);
  byId("learn").hidden = !mistakesIn(review).length;
  byId("overview").hidden = false;
}
