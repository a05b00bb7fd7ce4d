// Sharing a few lines: the phone's own share sheet, the clipboard, or text to copy by hand.

import { openDialog } from "./dialogs.js";
import { byId } from "./dom.js";

/** @param {string} text @param {string} path @param {string} [remark] */
export async function share(text, path, remark = "") {
  const whole = `${text}\n${location.origin}${path}`;
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text: whole });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  const copied = await navigator.clipboard?.writeText(whole).then(
    () => true,
    () => false,
  );
  const box = byId("share-text", HTMLTextAreaElement);
  box.value = whole;
  byId("share-status").textContent =
    `${copied ? "Copied. Paste it wherever you like." : "Copy this, and send it on."} ${remark}`;
  openDialog("share");
  box.select();
}
