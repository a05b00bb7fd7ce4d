// Asking a player for a name, at the moment when someone else is about to see it.

/** @import {Player, Who} from "../logic/types.js" */
import { request } from "./api.js";
import { answerTo } from "./dialogs.js";
import { byId } from "./dom.js";
import { connectField, showOutcome } from "./fields.js";

/** Whom the dialog is asking. Empty for a visitor who is not yet a player. */
let askedId = "";

/** Who this browser is now. */
export async function currentPlayer() {
  /** @type {Who} */
  const { player } = await request("GET", "/api/me/identity");
  return player;
}

/** @param {string} playerId @param {string} name @returns {Promise<Player>} */
export const rename = (playerId, name) => request("PATCH", `/api/me?player=${playerId}`, { name });

/**
 * Ask, unless the player has chosen a name already or may not.
 * @param {string} reason A sentence that says who will see it.
 * @returns {Promise<boolean>} Whether to go on: false only if they closed the dialog, with neither a name nor "Not now".
 */
export async function askForName(reason) {
  const player = await currentPlayer();
  if (player?.name_chosen || player?.name_locked) return true;
  askedId = player?.id ?? "";
  byId("naming-reason").textContent = reason;
  showOutcome("naming");
  return (await answerTo("naming")) !== "";
}

export function connectNaming() {
  const dialog = byId("naming", HTMLDialogElement);
  connectField("naming", async (name) => {
    await rename(askedId, name);
    dialog.close("named");
    return "";
  });
  byId("naming-skip").addEventListener("click", () => dialog.close("skipped"));
}
