// The pieces of the coach's comment.

/** @import {AnyDecision, AnyMove} from "../games/gin/types.js" */
import { byName } from "../logic/opponent.js";
import { costInWords } from "../logic/review.js";
import { percent } from "../logic/words.js";
import { chip, html, withCards } from "../ui/dom.js";

const EXPECTED_SHOWN = 10;

/** @param {string} grade */
export const gradeBadge = (grade) => html("span", { class: `grade ${grade}` }, grade[0].toUpperCase() + grade.slice(1));

/** An early review's reasons were not always true, and are left out. @param {string} label @param {string} words @param {AnyMove} rated */
export function verdictItem(label, words, rated) {
  const cost = costInWords(rated.cost);
  return html(
    "li",
    {},
    html("span", { class: "label" }, label && `${label} `, gradeBadge(rated.grade)),
    html("b", {}, ...withCards(words)),
    html("span", { class: "chance" }, percent(rated.win_chance), cost && html("small", {}, ` (${cost})`)),
    ...("facts" in rated ? [html("p", {}, ...withCards(byName(rated.reason)))] : []),
  );
}

/** @param {string} card @param {number} chance That the opponent holds it. @param {boolean} [isHeld] Where that is known. */
export const likelyItem = (card, chance, isHeld) =>
  html(
    "li",
    { class: isHeld ? "held" : "" },
    chip(card),
    html("small", {}, `${Math.round(chance * 100)}%`),
    isHeld === undefined ? "" : html("span", { class: "unseen" }, isHeld ? ", held" : ", not held"),
  );

/** @param {AnyDecision} decision @param {string[]} held */
export const expectedItems = ({ expected }, held) =>
  Object.entries(expected)
    .slice(0, EXPECTED_SHOWN)
    .map(([card, chance]) => likelyItem(card, chance, held.includes(card)));
