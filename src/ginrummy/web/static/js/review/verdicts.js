// The pieces of the coach's comment.

/** @import {Rated} from "../logic/review.js" */
import { _, percent } from "../logic/language.js";
import { byName } from "../logic/opponent.js";
import { costInWords, GRADES } from "../logic/review.js";
import { html, withCards } from "../ui/dom.js";

/** @param {string} grade */
export const gradeBadge = (grade) => html("span", { class: `grade ${grade}` }, GRADES[grade]);

/** An early review's reasons were not always true, and are left out. @param {string} label @param {string} words @param {Rated} rated */
export function verdictItem(label, words, rated) {
  const [cost, column] = [costInWords(rated.cost), _("Chance of winning")];
  return html(
    "li",
    {},
    html("span", { class: "label", "data-column": column }, label && `${label} `, gradeBadge(rated.grade)),
    html("b", {}, ...withCards(words)),
    html("span", { class: "chance" }, percent(rated.win_chance, 1), cost && html("small", {}, ` (${cost})`)),
    ...("facts" in rated ? [html("p", {}, ...withCards(byName(rated.reason)))] : []),
  );
}
