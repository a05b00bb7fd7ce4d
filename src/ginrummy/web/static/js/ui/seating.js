// A form that takes a name, and then starts or joins a match with a friend.

import { byId } from "./dom.js";
import { connectField } from "./fields.js";
import { currentPlayer, rename } from "./naming.js";
import { startMatch } from "./starting.js";

/** With no name typed, the player keeps the one that they have. @param {string} id @param {string} name */
export async function takeTypedName(id, name) {
  const field = byId(`${id}-field`, HTMLInputElement);
  if (!name.trim() || name === field.defaultValue) return;
  await rename((await currentPlayer())?.id ?? "", name);
  field.defaultValue = name;
}

/** @param {string} id @param {() => [string, unknown?]} start @param {(name: string) => Promise<boolean>} [mayGoOn] */
export function connectSeatingForm(id, start, mayGoOn) {
  connectField(id, async (name) => {
    if (mayGoOn && !(await mayGoOn(name))) return "";
    await takeTypedName(id, name);
    await startMatch(...start());
    return "";
  });
}
