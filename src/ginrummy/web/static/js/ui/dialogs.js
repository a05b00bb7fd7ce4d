// Dialogs: opening, closing, and asking before something that cannot be undone.

/** @import {Words} from "./dom.js" */
import { byId, setWords } from "./dom.js";
import { placeMessages } from "./notices.js";

/** A dialog opens over those that come before it in the page, and closing it leads back to them. @param {string} id */
export function openDialog(id) {
  const [dialog, dialogs] = [byId(id, HTMLDialogElement), [...document.querySelectorAll("dialog")]];
  for (const [place, other] of dialogs.entries())
    if (place >= dialogs.indexOf(dialog) || other.querySelector(".menu")) other.close();
  dialog.returnValue = "";
  dialog.dispatchEvent(new Event("opening"));
  // Or its first button would take the focus.
  if (dialog.contains(byId("messages"))) placeMessages();
  dialog.showModal();
  placeMessages();
  return dialog;
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** Show a dialog, and wait for it to close. @param {string} id @returns {Promise<string>} Empty if it was dismissed. */
export function answerTo(id) {
  const dialog = openDialog(id);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/** @param {{title: Words, text: Words, yes: Words, no: Words}} question */
export async function confirmed(question) {
  for (const [part, words] of Object.entries(question)) setWords(byId(`confirm-${part}`), words);
  return (await answerTo("confirm")) === "yes";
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
