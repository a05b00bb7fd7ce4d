// The table page: load the match, and connect the parts.

import { lessonText } from "../logic/lesson.js";
import { connectCoach } from "../table/coach.js";
import { Game } from "../table/game.js";
import { connectKeyboard } from "../table/keyboard.js";
import { narrate } from "../table/narrator.js";
import { connectPointer } from "../table/pointer.js";
import { showMoves, showScoreSheet } from "../table/sheets.js";
import { resultOnShow } from "../table/stage.js";
import { say, showHeading, showSeal } from "../table/status.js";
import { explain, insist } from "../ui/api.js";
import { confirmed, openDialog } from "../ui/dialogs.js";
import { announce, byId, write } from "../ui/dom.js";
import { setUpPage } from "../ui/page.js";

/** Tell this match's other tabs of each move, and catch up with theirs. @param {Game} game */
function keepInStep(game) {
  const tabs = new BroadcastChannel(game.match.id);
  let latest = 0;
  tabs.addEventListener("message", ({ data }) => {
    latest = Math.max(latest, data);
    if (latest > game.match.seq) game.catchUp();
  });
  game.addEventListener("arrived", () => {
    if (latest > game.match.seq) game.catchUp();
    else if (latest < game.match.seq) tabs.postMessage(game.match.seq);
    latest = game.match.seq;
  });
  document.addEventListener("visibilitychange", () => document.hidden || game.catchUp());
}

/** @param {Game} game @param {import("../logic/types.js").Match | null} before */
function onArrival({ match }, before) {
  const result = resultOnShow(match);
  showHeading(match);
  narrate(before, match);
  const warning = result && showSeal(match);
  if (warning) announce(warning);
  if (match.kind === "lesson") write(byId("guide-text"), lessonText(match.view, match.advice, result));
  byId("resign").hidden = match.result !== null;
  if (match.result && match.kind !== "lesson" && (!before || (match.result.resigned && !before.result)))
    openDialog("sheet");
}

/** @param {Game} game */
function goOn(game) {
  if (!game.match.result) game.deal();
  else if (game.match.kind === "lesson") byId("skip-guide").click();
  else openDialog("sheet");
}

/** @param {Game} game */
async function giveUp(game) {
  const isRanked = game.match.ranked && game.match.sealed_until;
  const text = isRanked ? "It ranks last on the leaderboard, and there is no second try." : "It counts as a loss.";
  if (await confirmed({ title: "Give up this match?", text, yes: "Give up", no: "Keep playing" })) await game.resign();
}

async function main() {
  const game = new Game(await insist("GET", `/api/matches/${byId("table").dataset.match}`));
  game.addEventListener("arrived", (event) => onArrival(game, /** @type {CustomEvent} */ (event).detail));
  byId("sheet").addEventListener("opening", () => showScoreSheet(game.match));
  byId("moves").addEventListener("opening", () => showMoves(game.match));
  byId("next").addEventListener("click", () => goOn(game));
  byId("resign").addEventListener("click", () => giveUp(game));
  connectPointer(game);
  connectKeyboard(game);
  if (document.getElementById("hint")) connectCoach(game);
  keepInStep(game);
  showHeading(game.match);
  if (game.match.view.hand_number === 0 && !game.match.result) await game.deal();
  else game.arrive(null);
}

setUpPage();
main().catch((error) => {
  say("", "This match could not be opened");
  explain(error);
});
