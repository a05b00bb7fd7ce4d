// Messages at the top of the page: a passing note, and a banner that stays while something is wrong.

import { byId, write } from "./dom.js";

const NOTE_MS = 4500;
let noteTimer = 0;

/** @param {string} text */
export function note(text) {
  const node = byId("note");
  // As a popover it lies above any open dialog.
  node.hidePopover?.();
  node.showPopover?.();
  write(node, text);
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => {
    write(node, "");
    node.hidePopover?.();
  }, NOTE_MS);
}

/** @param {string | null} text */
export function showTrouble(text) {
  byId("trouble").hidden = text === null;
  write(byId("trouble-text"), text ?? "");
}

/**
 * Wait until the time is up, the network is back, or the player asks to try again.
 * @param {number} [ms]
 * @returns {Promise<void>}
 */
export function untilRetry(ms) {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const done = () => {
      listening.abort();
      resolve();
    };
    addEventListener("online", done, { signal: listening.signal });
    byId("retry").addEventListener("click", done, { signal: listening.signal });
    if (ms !== undefined) setTimeout(done, ms);
  });
}
