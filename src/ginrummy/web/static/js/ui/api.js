// The server, as the pages reach it.

import { Refusal, send } from "../logic/connection.js";
import { note, showTrouble, untilRetry } from "./notices.js";

const FEW_TRIES = 4;
const MANY_TRIES = 20;

export const release = { isStale: false };

/** @type {import("../logic/connection.js").Surroundings} */
const browser = {
  fetch: (path, init) => fetch(path, init),
  pause: untilRetry,
  report: showTrouble,
  onRelease(current) {
    if (current) release.isStale = current !== document.documentElement.dataset.release;
  },
};

/** @param {string} method @param {string} path @param {unknown} [body] */
export const request = (method, path, body) => send(browser, method, path, body, FEW_TRIES);

/**
 * For what the table cannot go on without: after many tries it waits to be asked, and never gives up.
 * @param {string} method @param {string} path @param {unknown} [body]
 */
export async function insist(method, path, body) {
  for (;;) {
    try {
      return await send(browser, method, path, body, MANY_TRIES);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status) throw error;
    }
    showTrouble("Still no connection. Your match is saved.");
    await untilRetry();
    showTrouble(null);
  }
}

/** Show a refusal in the server's words. Anything else is our own fault, and is thrown on. @param {unknown} error */
export function explain(error) {
  note(error instanceof Refusal ? error.message : "Something went wrong. Reload the page to carry on.");
  if (!(error instanceof Refusal)) throw error;
}

/**
 * Run an action once at a time when a button is pressed, and say so if it is refused.
 * @param {HTMLElement} button @param {() => Promise<unknown>} action
 */
export function onPress(button, action) {
  button.addEventListener("click", async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    try {
      await action();
    } catch (error) {
      explain(error);
    } finally {
      button.ariaBusy = null;
    }
  });
}
