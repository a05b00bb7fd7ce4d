// The table page: load the match, and connect the parts.

/** @import {Match} from "../logic/types.js" */
import { resultOnShow } from "../logic/showdown.js";
import { costOfGivingUp } from "../logic/words.js";
import { connectButtons, gesturesFor } from "../table/actions.js";
import { connectCoach } from "../table/coach.js";
import { connectKeyboard } from "../table/keyboard.js";
import { narrate } from "../table/narrator.js";
import { Outbox } from "../table/outbox.js";
import { Session } from "../table/session.js";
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
import { prepareSound } from "../ui/sound.js";

/** Tell this match's other tabs of each move, and catch up with theirs and with other devices'. @param {Session} session */
function keepInStep(session) {
  const tabs = new BroadcastChannel(session.match.id);
  const tell = () => tabs.postMessage(session.latest.seq);
  // A tab that has only just opened may have read the match before this one's latest move.
  tabs.addEventListener("message", ({ data }) => (data < session.latest.seq ? tell() : session.catchUp(data)));
  session.addEventListener("answered", tell);
  tell();
  document.addEventListener("visibilitychange", () => document.hidden || session.catchUp());
  for (const back of ["online", "focus"]) addEventListener(back, () => session.catchUp());
}

/** @param {Session} session @param {Match | null} before */
function onArrival({ match, choices }, before) {
  narrate(before, match, choices);
  const warning = resultOnShow(match) && showSeal(match);
  if (warning) announce(warning);
  byId("resign").hidden = match.result !== null || Boolean(match.friend?.invitation_id);
  showHeading(match);
}

/** @param {Session} session */
async function giveUp(session) {
  const question = {
    title: "Give up this match?",
    text: costOfGivingUp(session.match),
    yes: "Give up",
    no: "Keep playing",
  };
  if (await confirmed(question)) await session.end("resign");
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
  /** @type {Session} */
  const session = new Session(
    match,
    outbox,
    new Stage(
      siteBoard(
        table,
        gesturesFor(() => session),
      ),
    ),
  );
  session.addEventListener("arrived", (event) => onArrival(session, /** @type {CustomEvent} */ (event).detail));
  session.addEventListener("scored", (event) => showHeading(/** @type {CustomEvent} */ (event).detail));
  connectSheet(session);
  byId("next").addEventListener("click", () => session.match.result || session.play({ action: "deal" }));
  byId("resign").addEventListener("click", () => giveUp(session));
  table.addEventListener("pointerdown", ({ target }) => {
    const isOnMessage = target instanceof Element && target.closest("#messages");
    if (session.isBusy && !isOnMessage) skipAhead();
  });
  addEventListener("settings", () => session.render());
  connectButtons(session);
  connectKeyboard(session);
  connectSide(session);
  if (document.getElementById("hint")) connectCoach(session);
  friend?.connectFriend(session);
  hollywood?.connectHollywood(session);
  guide?.connectGuide(session);
  keepInStep(session);
  showHeading(match);
  await session.open();
  prepareSound();
}

runPage(() =>
  main().catch((error) => {
    say("", "This match could not be opened");
    explain(error);
  }),
);
