// The page that shows how to add a home-screen copy, and the one at which such a copy starts.

import { Refusal } from "../logic/connection.js";
import { insist } from "../ui/api.js";
import { all, byId } from "../ui/dom.js";
import { isInstalled, runPage } from "../ui/page.js";
import { randomText } from "../ui/random.js";
import { recall, remember } from "../ui/storage.js";

const FRESH_MS = 5 * 60_000;
const TICK_MS = 5000;

/** The manifest came with the page, and its token grows old. */
function keepFresh() {
  const loadedAt = Date.now();
  setInterval(() => !document.hidden && Date.now() - loadedAt > FRESH_MS && location.reload(), TICK_MS);
}

/** @param {string} token */
async function carryOver(token) {
  // The token works once, and the key lets this copy alone try again if the answer is lost.
  const key = recall("recovery-key", "") || randomText();
  remember("recovery-key", key);
  try {
    await insist("POST", "/api/me/home-screen", { token }, { "idempotency-key": key });
    location.replace("/");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId("carrying").hidden = true;
    for (const part of all("[data-not-carried]")) part.hidden = false;
  }
}

runPage(() => {
  const token = new URLSearchParams(location.search).get("token");
  if (!document.getElementById("carrying")) return isInstalled() ? location.replace("/me#push") : keepFresh();
  // In a browser it is a bookmark or a link that was passed on, which must not make its reader someone else.
  return token && isInstalled() ? carryOver(token) : location.replace("/");
});
