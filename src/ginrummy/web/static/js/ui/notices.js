// Messages: a passing note, a banner while a request is in trouble, and word of something that was not done.

/** @import {Trouble} from "../logic/connection.js" */
/** @import {Words} from "./dom.js" */
import { _ } from "../logic/language.js";
import { all, byId, setWords, write } from "./dom.js";

const NOTE_MS = 4500;
let noteTimer = 0;
/** @type {Map<object, Trouble>} */
const troubles = new Map();
/** @type {string[]} */
let unsent = [];

/** @param {Words} words */
export function note(words) {
  setWords(byId("note"), words);
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => byId("note").replaceChildren(), NOTE_MS);
}

function showTrouble() {
  const waiting = [...troubles.values()];
  const moves = unsent.join(", ");
  const state = waiting.some((trouble) => trouble.mayHaveArrived)
    ? _("Not confirmed yet: %(moves)s.", { moves })
    : _("Not sent yet: %(moves)s.", { moves });
  const lines = [unsent.length ? state : "", waiting.at(-1)?.cause, _("Still trying…")];
  byId("trouble").hidden = !waiting.length;
  byId("messages").toggleAttribute("data-trouble", waiting.length > 0);
  write(byId("trouble-text"), waiting.length ? lines.join(" ").trim() : "");
}

/** One for each request, so that the banner stays until the last of them has been answered. */
export function troubleReporter() {
  const request = {};
  return (/** @type {Trouble | null} */ trouble) => {
    if (trouble) troubles.set(request, trouble);
    else troubles.delete(request);
    showTrouble();
  };
}

/** What the banner names, whenever it shows. @param {string[]} descriptions */
export function setUnsent(descriptions) {
  unsent = descriptions;
  showTrouble();
}

/** It stays until it is dismissed, since the player may be looking elsewhere. @param {Words} words */
export function reportUndone(words) {
  const node = byId("undone-text");
  byId("undone").hidden = false;
  node.append(node.hasChildNodes() ? " " : "", ...[words].flat());
}

export function dismissUndone() {
  byId("undone").hidden = true;
  byId("undone-text").replaceChildren();
}

export const retryNow = () => dispatchEvent(new Event("retry"));

/**
 * Wait until the time is up, the network is back, or the player asks to try again.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function untilRetry(ms) {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const done = () => {
      listening.abort();
      resolve();
    };
    for (const type of ["online", "retry"]) addEventListener(type, done, { signal: listening.signal });
    setTimeout(done, ms);
  });
}

/** Behind a dialog nothing can be pressed or heard, so the messages go into the one in front. */
export function placeMessages() {
  const messages = byId("messages");
  const place = all("dialog[open]").at(-1) ?? document.querySelector("[data-hosts-messages]") ?? document.body;
  if (messages.parentElement !== place) place.prepend(messages);
}

export function connectMessages() {
  placeMessages();
  byId("retry").addEventListener("click", retryNow);
  byId("dismiss").addEventListener("click", dismissUndone);
}
