// A few fixed things to say to a friend.

/** @import {Game} from "./game.js" */
import { PHRASES } from "../logic/friend.js";
import { opponent } from "../logic/opponent.js";
import { onPress, request, serverNow } from "../ui/api.js";
import { byId, html } from "../ui/dom.js";
import { note } from "../ui/notices.js";
import { changeSettings, settings } from "../ui/settings.js";
import { recall, remember } from "../ui/storage.js";

// On a return to the table, anything older would mislead.
const STILL_NEWS_MS = 120_000;
const REACTIONS_KEPT = 20;

/** @param {Game} game */
export function connectReactions(game) {
  const buttons = Object.entries(PHRASES).map(([phrase, text]) =>
    html("button", { type: "button", class: "button", "data-phrase": phrase }, text),
  );
  byId("phrases").replaceChildren(...buttons);
  onPress("[data-phrase]", async (button) => {
    byId("reactions", HTMLDialogElement).close();
    await request("POST", `/api/matches/${game.match.id}/reactions`, { phrase: button.dataset.phrase });
    note(`You: “${button.textContent}”`);
  });

  const hearing = byId("reactions").querySelector("input");
  byId("reactions").addEventListener(
    "opening",
    () => hearing && Object.assign(hearing, { checked: settings.reactions }),
  );
  hearing?.addEventListener("change", () => changeSettings({ reactions: hearing.checked }));

  /** What has been shown, so that a reload does not repeat it. */
  const heard = () => recall("reactions-heard", /** @type {number[]} */ ([]));
  const show = () => {
    const reaction = game.latest.friend?.reaction;
    if (!reaction || heard().includes(reaction.at) || document.hidden) return;
    remember("reactions-heard", [...heard(), reaction.at].slice(-REACTIONS_KEPT));
    if (settings.reactions && serverNow() - reaction.at * 1000 < STILL_NEWS_MS)
      note(`${opponent.label}: “${PHRASES[reaction.phrase]}”`);
  };
  game.addEventListener("answered", show);
  show();
}
