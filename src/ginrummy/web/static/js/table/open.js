// Opening a table: load the match, let its game lay it out, and connect what every game has.

/** @import {Endings} from "../logic/ending.js" */
/** @import {Hints} from "../coach/hint-panel.js" */
/** @import {Lesson} from "./guide.js" */
/** @import {Game} from "../logic/types.js" */
import { DEAL, resultOnShow } from "../logic/intents.js";
import { _ } from "../logic/language.js";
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
    title: _("Give up this match?"),
    text: costOfGivingUp(session.match),
    yes: _("Give up"),
    no: _("Keep playing"),
  };
  if (await confirmed(question)) await session.end("resign");
}

/** @typedef {(match: any, outbox: Outbox) => Session | Promise<Session>} Sit Makes a game's session, and connects its own parts. */

/**
 * Each imports one of the game's modules.
 * @typedef {{ending(): Promise<{ENDINGS: Endings}>, hints(): Promise<{HINTS: Hints}>, lesson(): Promise<Lesson>}} Later
 */

/** @param {Game} game @param {Later} later @param {Sit} sit */
async function open(game, later, sit) {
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
  connectSheet(session, later.ending);
  byId("next").addEventListener("click", () => session.legal.includes(DEAL) && session.play(DEAL));
  byId("resign").addEventListener("click", () => giveUp(session));
  table.addEventListener("pointerdown", ({ target }) => {
    const isOnMessage = target instanceof Element && target.closest("#messages");
    if (session.isBusy && !isOnMessage) skipAhead();
  });
  addEventListener("settings", () => session.render());
  if (document.getElementById("hint")) connectCoach(session, later.hints);
  friend?.connectFriend(session);
  guide?.connectGuide(session, await later.lesson());
  keepInStep(session);
  await session.open();
  prepareSound();
}

/** A game's table page starts here. @param {Game} game @param {Later} later @param {Sit} sit */
export const openTable = (game, later, sit) =>
  runPage(() =>
    open(game, later, sit).catch((error) => {
      say("", _("This match could not be opened"));
      explain(error);
    }),
  );
