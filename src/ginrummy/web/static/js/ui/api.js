// The server, as the pages reach it.

/** @import {Ask, Trouble} from "../logic/connection.js" */
import { Refusal, send } from "../logic/connection.js";
import { _ } from "../logic/language.js";
import { note, troubleReporter, untilRetry } from "./notices.js";

/** @typedef {(button: HTMLElement) => Promise<unknown>} Action */

const FEW_TRIES = 4;
const CLOCK_SLACK_MS = 3000;

export const release = { isStale: false };

let clockOffset = -Infinity;

/** The time by the server's clock, since a device's may be wrong. */
export const serverNow = () => Date.now() + (Number.isFinite(clockOffset) ? clockOffset : 0);

/** @param {Ask} ask @param {number} tries @param {(trouble: Trouble | null) => void} [report] */
function call(ask, tries, report = troubleReporter()) {
  /** @type {import("../logic/connection.js").Surroundings} */
  const browser = {
    fetch: (path, init) => fetch(path, init),
    isOnline: () => navigator.onLine,
    pause: untilRetry,
    report,
    onAnswer(headers) {
      const current = headers.get("x-release");
      if (!current) return;
      release.isStale = current !== document.documentElement.dataset.release;
      // The header is rounded down and a little old, so the largest recent reading is the truest.
      const reading = Date.parse(headers.get("date") ?? "") - Date.now();
      if (reading > clockOffset || reading < clockOffset - CLOCK_SLACK_MS) clockOffset = reading;
    },
  };
  return send(browser, ask, tries);
}

/**
 * The caller says which of the API's types it expects.
 * @typedef {<Reply>(method: string, path: string, body?: unknown, headers?: Record<string, string>) => Promise<Reply>} Call
 */

/** @type {Call} */
export const request = (method, path, body, headers) => call({ method, path, body, headers }, FEW_TRIES);

/** For what a page cannot go on without: it never gives up. @type {Call} */
export const insist = (method, path, body, headers) => call({ method, path, body, headers }, Infinity);

/** For what nobody is waiting for: one try, and no banner. @type {Call} */
export const quietly = (method, path, body) => call({ method, path, body }, 1, () => {});

/** Show a refusal in the server's words. Anything else is our own fault, and is thrown on. @param {unknown} error */
export function explain(error) {
  note(error instanceof Refusal ? error.message : _("Something went wrong. Reload the page to carry on."));
  if (!(error instanceof Refusal)) throw error;
}

/** Run a button's action unless it is running, and say so if it is refused. @param {HTMLElement} button @param {Action} action */
export async function oneAtATime(button, action) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await action(button);
  } catch (error) {
    explain(error);
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/** @param {string} selector Of buttons that are on the page now, or come later. @param {Action} action */
export function onPress(selector, action) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest(selector);
    if (button instanceof HTMLElement) oneAtATime(button, action);
  });
}
