// Gin Rummy's table page.

/** @import {Rummy} from "../../rummy/types.js" */
/** @import {Match, View} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { Session } from "../../rummy/session.js";
import { connectTable } from "../../rummy/table.js";
import { openTable } from "../../table/open.js";
import { showFacts, showScores } from "../../table/status.js";
import { LAYOUT, showdownScene } from "./board.js";
import { GIN } from "./game.js";
import { askToConfirm, doubt, knock, showKnock } from "./knocking.js";
import { Choices } from "./moves.js";
import { CHART, ORDERING } from "./ordering.js";
import { gameOnShow } from "./sheet.js";
import { headline, instruction, scoring, turns } from "./words.js";

const CLASSIC_LIMIT = 10;

/** @param {Match} match */
function showTerms(match) {
  const { knock_limit, multiplier } = match.view;
  const limit = knock_limit ? _("Knock at %(limit)s", { limit: knock_limit }) : _("Gin only");
  const [usual, unusual] = knock_limit < CLASSIC_LIMIT ? [[], [limit]] : [[limit], []];
  showFacts(match, usual, multiplier > 1 ? [...unusual, _("Scores double")] : unusual);
}

/** @type {Rummy<Choices>} */
const RUMMY = {
  ordering: ORDERING,
  layout: LAYOUT,
  chart: CHART,
  showdownScene,
  choicesOf: (view) => new Choices(view),
  ender: "knock",
  end: knock,
  showEnder: showKnock,
  doubt,
  askToConfirm,
  count: (/** @type {View} */ view, thrown) => (thrown ? view.deadwood_after[thrown] : view.deadwood),
  countName: _("deadwood"),
  countInWords: (/** @type {View} */ view) => _("Deadwood %(points)s", { points: view.deadwood }),
  leaves: (/** @type {View} */ view, card) =>
    _("%(card)s leaves %(deadwood)s deadwood.", { card: printed(card), deadwood: view.deadwood_after[card] }),
  instruction,
  turns,
  headline,
  scoring,
  showTerms,
  showScores: (/** @type {Match} */ match) => showScores((gameOnShow(match) ?? match.view).scores, match.view.target),
};

const LATER = {
  ending: () => import("./ending.js"),
  hints: () => import("./hints.js"),
  lesson: () => import("./lesson.js"),
};

openTable(GIN, LATER, async (/** @type {Match} */ match, outbox) => {
  const session = new Session(match, outbox, GIN, RUMMY);
  connectTable(session);
  // Most matches do without it, and a first visit should not wait for it.
  if (match.games) (await import("./hollywood.js")).connectHollywood(session);
  return session;
});
