// The service worker is only for a home-screen copy and for notifications. Other visits do without it.

import { language } from "../logic/language.js";

/** Its address has the language, so that its offline page follows a change. */
export async function startWorker() {
  await navigator.serviceWorker.register(`/service-worker.js?lang=${language}`);
  return navigator.serviceWorker.ready;
}
