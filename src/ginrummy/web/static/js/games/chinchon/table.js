// Chinchón's table page.

/** @import {Rummy} from "../../rummy/types.js" */
/** @import {Match, View} from "./types.js" */
import { useFaces } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { goalInWords } from "../../logic/words.js";
import { Choices } from "../../rummy/moves.js";
import { Session } from "../../rummy/session.js";
import { connectTable } from "../../rummy/table.js";
import { openTable } from "../../table/open.js";
import { showFacts, showScores } from "../../table/status.js";
import { boardFor } from "./board.js";
import { askToConfirm, close, doubt, showClose } from "./closing.js";
import { CHINCHON } from "./game.js";
import { SPANISH, suitsOf } from "./pack.js";
import { chosenInWords, instruction, looseIn, scoring } from "./words.js";

/** Near the limit a close must leave less, which is worth a badge. @param {Match} match */
function showTerms(match) {
  const { close_limit, limit, scores, legal } = match.view;
  const most = match.result || legal.includes("deal") ? close_limit : Math.min(close_limit, limit - scores.you);
  const closing = _("Close at %(value)s", { value: most });
  const [usual, unusual] = most < close_limit ? [[], [closing]] : [[closing], []];
  showFacts(match, [goalInWords(match.view), ...usual], unusual);
}

/** @param {View} view @returns {Rummy} */
const rummyFor = ({ rules, wild }) => ({
  ...boardFor(rules, wild),
  chart: suitsOf(rules),
  choicesOf: ({ legal }) => new Choices(legal),
  ender: "close",
  end: close,
  showEnder: showClose,
  doubt,
  askToConfirm,
  count: looseIn,
  countName: _("loose"),
  countInWords: (view) => _("Loose %(points)s", { points: looseIn(view) }),
  leaves: chosenInWords,
  instruction,
  scoring,
  showTerms,
  showScores: (/** @type {Match} */ { view }) => showScores(view.scores, view.limit),
});

const LATER = {
  ending: () => import("./ending.js"),
  hints: () => import("./hints.js"),
  lesson: () => import("./lesson.js"),
};

useFaces(SPANISH);
openTable(CHINCHON, LATER, (/** @type {Match} */ match, outbox) => {
  const session = new Session(match, outbox, CHINCHON, rummyFor(match.view));
  connectTable(session);
  return session;
});
