// The line over a position: which hand it is, the score and the target.

/** @import {Both} from "../logic/types.js" */
import { _ } from "../logic/language.js";
/** @import {Goal} from "../logic/words.js" */
import { figure } from "../logic/numbers.js";
import { goalInWords } from "../logic/words.js";
import { byId, html, withCards } from "../ui/dom.js";

/** @param {string} heading @param {string} name The opponent's. @param {Both<number>} scores @param {Goal} goal */
export function showStanding(heading, name, scores, goal) {
  const [yours, theirs] = [scores.you, scores.opponent].map(figure);
  const score = _("You %(yours)s – %(theirs)s %(name)s", { yours, theirs, name });
  byId("standing").replaceChildren(
    html("span", {}, heading),
    html("b", {}, ...withCards(score.trim())),
    html("span", {}, goalInWords(goal)),
  );
}
