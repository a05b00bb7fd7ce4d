// Opening a table: load the match, let its game lay it out, and connect what every game has.

/** @import {Game} from "../logic/types.js" */
import { DEAL, resultOnShow } from "../logic/intents.js";
import { costOfGivingUp } from "../logic/words.js";
import { explain } from "../ui/api.js";
import { confirmed } from "../ui/dialogs.js";
import { announce, byId } from "../ui/dom.js";
import { skipAhead } from "../ui/pace.js";
import { runPage } from "../ui/page.js";
import { prepareSound } from "../ui/sound.js";
import { connectCoach } from "./coach.js";
import { Outbox } from "./outbox.js";
import { Session } from "./session.js";
import { connectSheet } from "./sheets.js";
import { say, showSeal } from "./status.js";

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

/** @param {Session} session */
function onArrival(session) {
  const { match } = session;
  const warning = resultOnShow(match) && showSeal(session);
  if (warning) announce(warning);
  byId("resign").hidden = match.result !== null || Boolean(match.friend?.invitation_id);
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

/** @typedef {(match: any, outbox: Outbox) => Session | Promise<Session>} Sit Makes a game's session, and connects its own parts. */

/** @param {Game} game @param {Sit} sit */
async function open(game, sit) {
  const table = byId("table");
  const outbox = new Outbox(table.dataset.match ?? "", game);
  // Most matches need neither, and a first visit should not wait for them.
  const [match, friend, guide] = await Promise.all([
    outbox.fetchMatch(),
    document.getElementById("company") && import("./friend.js"),
    document.getElementById("guide") && import("./guide.js"),
  ]);
  const session = await sit(match, outbox);
  session.addEventListener("arrived", () => onArrival(session));
  connectSheet(session);
  byId("next").addEventListener("click", () => session.legal.includes(DEAL) && session.play(DEAL));
  byId("resign").addEventListener("click", () => giveUp(session));
  table.addEventListener("pointerdown", ({ target }) => {
    const isOnMessage = target instanceof Element && target.closest("#messages");
    if (session.isBusy && !isOnMessage) skipAhead();
  });
  addEventListener("settings", () => session.render());
  if (document.getElementById("hint")) connectCoach(session);
  friend?.connectFriend(session);
  await guide?.connectGuide(session);
  keepInStep(session);
  await session.open();
  prepareSound();
}

/** A game's table page starts here. @param {Game} game @param {Sit} sit */
export const openTable = (game, sit) =>
  runPage(() =>
    open(game, sit).catch((error) => {
      say("", "This match could not be opened");
      explain(error);
    }),
  );
