// The table page: load the match, and connect the parts.

/** @import {Match} from "../logic/types.js" */
import { resultOnShow } from "../logic/showdown.js";
import { costOfGivingUp } from "../logic/words.js";
import { connectButtons, gesturesFor } from "../table/actions.js";
import { connectCoach } from "../table/coach.js";
import { Game } from "../table/game.js";
import { connectKeyboard } from "../table/keyboard.js";
import { narrate } from "../table/narrator.js";
import { Outbox } from "../table/outbox.js";
import { connectSheet } from "../table/sheets.js";
import { connectSide } from "../table/side.js";
import { Stage } from "../table/stage.js";
import { say, showHeading, showSeal } from "../table/status.js";
import { explain } from "../ui/api.js";
import { confirmed } from "../ui/dialogs.js";
import { announce, byId } from "../ui/dom.js";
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
  narrate(before, match, choices);
  const warning = resultOnShow(match) && showSeal(match);
  if (warning) announce(warning);
  byId("resign").hidden = match.result !== null || Boolean(match.friend?.invitation_id);
  showHeading(match);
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
  // Most matches need none, and a first visit should not wait for them.
  const [match, friend, hollywood, guide] = await Promise.all([
    outbox.fetchMatch(),
    document.getElementById("company") && import("../table/friend.js"),
    document.getElementById("games") && import("../table/hollywood.js"),
    document.getElementById("guide") && import("../table/guide.js"),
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
  game.addEventListener("scored", (event) => showHeading(/** @type {CustomEvent} */ (event).detail));
  connectSheet(game);
  byId("next").addEventListener("click", () => game.match.result || game.play({ action: "deal" }));
  byId("resign").addEventListener("click", () => giveUp(game));
  table.addEventListener("pointerdown", ({ target }) => {
    const isOnMessage = target instanceof Element && target.closest("#messages");
    if (game.isBusy && !isOnMessage) skipAhead();
  });
  addEventListener("settings", () => game.render());
  connectButtons(game);
  connectKeyboard(game);
  connectSide(game);
  if (document.getElementById("hint")) connectCoach(game);
  friend?.connectFriend(game);
  hollywood?.connectHollywood(game);
  guide?.connectGuide(game);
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
