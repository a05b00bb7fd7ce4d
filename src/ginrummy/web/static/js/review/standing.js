// The line over a position: which hand it is, the score and the target.

/** @import {Both} from "../logic/types.js" */
import { _ } from "../logic/language.js";
import { targetInWords } from "../logic/words.js";
import { byId, html, withCards } from "../ui/dom.js";

/** @param {string} heading @param {string} name The opponent's. @param {Both<number>} scores @param {number} target */
export function showStanding(heading, name, scores, target) {
  const score = _("You %(yours)s – %(theirs)s %(name)s", { yours: scores.you, theirs: scores.opponent, name });
  byId("standing").replaceChildren(
    html("span", {}, heading),
    html("b", {}, ...withCards(score.trim())),
    html("span", {}, targetInWords(target)),
  );
}
