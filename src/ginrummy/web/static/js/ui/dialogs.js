// Dialogs: opening, closing, and asking before something that cannot be undone.

import { byId, write } from "./dom.js";
import { placeMessages } from "./notices.js";

/** Show a dialog in place of any other. @param {string} id */
export function openDialog(id) {
  for (const open of document.querySelectorAll("dialog")) open.close();
  const dialog = byId(id, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.dispatchEvent(new Event("opening"));
  // Or its first button would take the focus.
  if (dialog.contains(byId("messages"))) placeMessages();
  dialog.showModal();
  placeMessages();
  return dialog;
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/**
 * @param {{title: string, text: string, yes: string, no: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmed(question) {
  for (const [part, text] of Object.entries(question)) write(byId(`confirm-${part}`), text);
  const dialog = openDialog("confirm");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

export function connectDialogs() {
  document.addEventListener("click", ({ target }) => {
    const id = target instanceof Element && target.closest("[data-opens]")?.getAttribute("data-opens");
    if (id) openDialog(id);
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", placeMessages);
    // A press on the backdrop has the dialog itself as its target.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", (event) => {
      pressedOutside = event.target === dialog;
    });
    dialog.addEventListener("click", (event) => event.target === dialog && pressedOutside && dialog.close());
  }
}
