// The tutor's warning before a large mistake. It names no better move until it is asked.

/** @import {Rated} from "../logic/types.js" */
/** @import {Session} from "../table/session.js" */
/** @import {HintPanel} from "./hint-panel.js" */
import { percent } from "../logic/words.js";
import { confirmed } from "../ui/dialogs.js";
import { html, withCards } from "../ui/dom.js";

const LARGE_MISTAKES = ["mistake", "blunder"];

/** @param {Rated & {hand_grade?: string}} chosen @param {Rated} best @param {string} prize */
function warningFor({ grade, hand_grade, win_chance }, best, prize) {
  return LARGE_MISTAKES.includes(grade)
    ? `That looks like a ${grade}. It lowers your chance of winning the ${prize} from ${percent(best.win_chance)} to ${percent(win_chance)}.`
    : `With the score level, that would be a ${hand_grade}. It costs less now only because of the score.`;
}

/**
 * @param {string} move A large mistake. @param {Rated[]} moves @param {Session} session @param {HintPanel} panel
 * @param {boolean} isFirstHelp
 */
export async function insistsOn(move, moves, session, panel, isFirstHelp) {
  const { match } = session;
  const chosen = moves.find((rated) => rated.move === move) ?? moves[0];
  const cost = isFirstHelp ? " This counts as help, so the match is now unrated." : "";
  const warning = warningFor(chosen, moves[0], panel.hints.prize(session)) + cost;
  let wantsAnswer = false;
  const why = html("button", { id: "tutor-why", class: "button", value: "why" }, "Show me why");
  why.addEventListener("click", () => {
    wantsAnswer = true;
  });
  const isInsistedOn = await confirmed({
    title: withCards(`${panel.hints.question(session, move)}?`),
    text: [html("span", { id: "tutor-warning" }, warning, why)],
    yes: "Play it anyway",
    no: "Think again",
  });
  if (wantsAnswer && session.match.seq === match.seq) panel.open(moves, chosen);
  return isInsistedOn;
}
