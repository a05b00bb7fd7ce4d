// The tutor's warning before a large mistake. It names no better move until it is asked.

import { _ } from "../logic/language.js";
/** @import {Rated} from "../logic/types.js" */
/** @import {Session} from "../table/session.js" */
/** @import {HintPanel} from "./hint-panel.js" */
import { percent } from "../logic/words.js";
import { confirmed } from "../ui/dialogs.js";
import { html, withCards } from "../ui/dom.js";

/** @param {Rated & {hand_grade?: string}} chosen @param {Rated} best @param {"game" | "match"} prize */
function warningFor({ grade, hand_grade, win_chance }, best, prize) {
  if (grade !== "mistake" && grade !== "blunder")
    return hand_grade === "blunder"
      ? _("With the score level, that would be a blunder. It costs less now only because of the score.")
      : _("With the score level, that would be a mistake. It costs less now only because of the score.");
  const fall = { before: percent(best.win_chance), after: percent(win_chance) };
  return [
    grade === "blunder" ? _("That looks like a blunder.") : _("That looks like a mistake."),
    prize === "game"
      ? _("It lowers your chance of winning the game from %(before)s to %(after)s.", fall)
      : _("It lowers your chance of winning the match from %(before)s to %(after)s.", fall),
  ].join(" ");
}

/**
 * @param {string} move A large mistake. @param {Rated[]} moves @param {Session} session @param {HintPanel} panel
 * @param {boolean} isFirstHelp
 */
export async function insistsOn(move, moves, session, panel, isFirstHelp) {
  const { match } = session;
  const chosen = moves.find((rated) => rated.move === move) ?? moves[0];
  const cost = isFirstHelp ? _("This counts as help, so the match is now unrated.") : "";
  const warning = `${warningFor(chosen, moves[0], panel.hints.prize(session))} ${cost}`.trim();
  let wantsAnswer = false;
  const why = html("button", { id: "tutor-why", class: "button", value: "why" }, _("Show me why"));
  why.addEventListener("click", () => {
    wantsAnswer = true;
  });
  const isInsistedOn = await confirmed({
    title: withCards(_("%(move)s?", { move: panel.hints.question(session, move) })),
    text: [html("span", { id: "tutor-warning" }, warning, why)],
    yes: _("Play it anyway"),
    no: _("Think again"),
  });
  if (wantsAnswer && session.match.seq === match.seq) panel.open(moves, chosen);
  return isInsistedOn;
}
