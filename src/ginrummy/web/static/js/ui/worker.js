// The service worker is only for a home-screen copy and for notifications. Other visits do without it.

import { language } from "../logic/language.js";

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Its address has the language, so that its offline page follows a change. */
export async function startWorker() {
  await navigator.serviceWorker.register(`/service-worker.js?lang=${language}`);
  return navigator.serviceWorker.ready;
}

/** Without it, a page only has no stand-in while offline, so a refusal is no error. */
export function keepWorker() {
  if (navigator.serviceWorker?.controller || isInstalled()) startWorker().catch(() => {});
}
