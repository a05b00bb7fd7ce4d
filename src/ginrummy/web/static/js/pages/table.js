// The table page: load the match, and connect the parts.

/** @import {Match} from "../logic/types.js" */
import { lessonText } from "../logic/lesson.js";
import { resultOnShow } from "../logic/showdown.js";
import { costOfGivingUp } from "../logic/words.js";
import { connectButtons, gesturesFor } from "../table/actions.js";
import { connectCoach } from "../table/coach.js";
import { Game } from "../table/game.js";
import { connectKeyboard } from "../table/keyboard.js";
import { narrate } from "../table/narrator.js";
import { Outbox } from "../table/outbox.js";
import { showMoves, showScoreSheet } from "../table/sheets.js";
import { Stage } from "../table/stage.js";
import { say, showHeading, showSeal } from "../table/status.js";
import { explain } from "../ui/api.js";
import { confirmed, openDialog } from "../ui/dialogs.js";
import { announce, byId, write } from "../ui/dom.js";
import { skipAhead } from "../ui/pace.js";
import { runPage } from "../ui/page.js";
import { siteBoard } from "../ui/site-board.js";

/** Tell this match's other tabs of each move, and catch up with theirs and with other devices'. @param {Game} game */
function keepInStep(game) {
  const tabs = new BroadcastChannel(game.match.id);
  const tell = () => tabs.postMessage(game.latest.seq);
  // A tab that has only just opened may have read the match before this one's latest move.
  tabs.addEventListener("message", ({ data }) => (data < game.latest.seq ? tell() : game.catchUp(data)));
  game.addEventListener("answered", tell);
  tell();
  document.addEventListener("visibilitychange", () => document.hidden || game.catchUp());
  for (const back of ["online", "focus"]) addEventListener(back, () => game.catchUp());
}

/** @param {Game} game @param {Match | null} before */
function onArrival({ match, choices }, before) {
  showHeading(match);
  // These may be open while a friend, or another tab, plays on.
  showScoreSheet(match);
  showMoves(match);
  narrate(before, match, choices);
  const warning = resultOnShow(match) && showSeal(match);
  if (warning) announce(warning);
  if (match.kind === "lesson") {
    write(byId("guide-text"), lessonText(match));
    byId("skip-guide").hidden = match.result !== null;
  }
  byId("resign").hidden = match.result !== null || Boolean(match.friend?.invitation_id);
  const isCutShort = match.result?.resigned || match.result?.claimed;
  if (match.result && match.kind !== "lesson" && (!before || (isCutShort && !before.result))) openDialog("sheet");
}

/** @param {Game} game */
function goOn(game) {
  if (!game.match.result) game.play({ action: "deal" });
  else if (game.match.kind === "lesson") byId("skip-guide").click();
  else openDialog("sheet");
}

/** @param {Game} game */
async function giveUp(game) {
  const question = {
    title: "Give up this match?",
    text: costOfGivingUp(game.match),
    yes: "Give up",
    no: "Keep playing",
  };
  if (await confirmed(question)) await game.end("resign");
}

async function main() {
  const table = byId("table");
  const outbox = new Outbox(table.dataset.match ?? "");
  // Most matches need neither, and a first visit should not wait for them.
  const [match, friend, hollywood] = await Promise.all([
    outbox.fetchMatch(),
    document.getElementById("company") && import("../table/friend.js"),
    document.getElementById("games") && import("../table/hollywood.js"),
  ]);
  /** @type {Game} */
  const game = new Game(
    match,
    outbox,
    new Stage(
      siteBoard(
        table,
        gesturesFor(() => game),
      ),
    ),
  );
  game.addEventListener("arrived", (event) => onArrival(game, /** @type {CustomEvent} */ (event).detail));
  byId("sheet").addEventListener("opening", () => showScoreSheet(game.match));
  byId("moves").addEventListener("opening", () => showMoves(game.match));
  byId("next").addEventListener("click", () => goOn(game));
  byId("resign").addEventListener("click", () => giveUp(game));
  table.addEventListener("pointerdown", ({ target }) => {
    const isOnMessage = target instanceof Element && target.closest("#messages");
    if (game.isBusy && !isOnMessage) skipAhead();
  });
  addEventListener("settings", () => game.render());
  connectButtons(game);
  connectKeyboard(game);
  if (document.getElementById("hint")) connectCoach(game);
  friend?.connectFriend(game);
  hollywood?.connectHollywood(game);
  keepInStep(game);
  showHeading(match);
  await game.open();
}

runPage(() =>
  main().catch((error) => {
    say("", "This match could not be opened");
    explain(error);
  }),
);
