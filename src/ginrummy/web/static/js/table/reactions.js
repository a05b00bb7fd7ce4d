// A few fixed things to say to a friend.

/** @import {Session} from "./session.js" */
import { isInTouch } from "../logic/friend.js";
import { _ } from "../logic/language.js";
import { opponent } from "../logic/opponent.js";
import { onPress, request, serverNow } from "../ui/api.js";
import { all, byId, part } from "../ui/dom.js";
import { note, reportUndone } from "../ui/notices.js";
import { changeSettings, settings } from "../ui/settings.js";
import { recall, remember } from "../ui/storage.js";
import { localTime } from "../ui/times.js";

// Anything older is given with its time, or it would mislead, and stays until it has been read.
const JUST_SAID_MS = 120_000;
const REACTIONS_KEPT = 100;

/** @param {Session} session */
export function connectReactions(session) {
  onPress("[data-phrase]", async (button) => {
    byId("reactions", HTMLDialogElement).close();
    await request("POST", `/api/matches/${session.match.id}/reactions`, { phrase: button.dataset.phrase });
    const words = button.textContent;
    note(
      session.latest.opponent?.present
        ? _("You: “%(words)s”", { words })
        : _("Left for %(name)s, who is away: “%(words)s”", { name: opponent.object, words }),
    );
  });

  const hearing = /** @type {HTMLInputElement} */ (part(byId("reactions"), "[name=reactions]"));
  byId("reactions").addEventListener("opening", () => Object.assign(hearing, { checked: settings.reactions }));
  hearing.addEventListener("change", () => changeSettings({ reactions: hearing.checked }));

  /** What has been shown, so that a reload does not repeat it. */
  const heard = () => recall("reactions-heard", /** @type {number[]} */ ([]));
  const show = () => {
    const [{ friend }, isCutOff] = [session.latest, !isInTouch(session.latest)];
    for (const opener of all("[data-opens=reactions]")) (opener.closest("li") ?? opener).hidden = isCutOff;
    if (isCutOff) byId("reactions", HTMLDialogElement).close();
    const reaction = friend?.reaction;
    if (!reaction || heard().includes(reaction.at) || document.hidden) return;
    remember("reactions-heard", [...heard(), reaction.at].slice(-REACTIONS_KEPT));
    if (!settings.reactions) return;
    const said = new Date(reaction.at * 1000);
    const words = part(byId("phrases"), `[data-phrase="${reaction.phrase}"]`).textContent;
    const [name, time] = [opponent.label, localTime(said.toISOString())];
    if (serverNow() - said.getTime() < JUST_SAID_MS) note(_("%(name)s: “%(words)s”", { name, words }));
    else reportUndone(_("%(name)s, %(time)s: “%(words)s”", { name, time, words }));
  };
  session.addEventListener("answered", show);
  show();
}
