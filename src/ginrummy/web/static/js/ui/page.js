// What every page has: messages, dialogs, settings, and buttons that start or share a match.

import { meetCharacter } from "../logic/opponent.js";
import { onPress } from "./api.js";
import { connectDialogs } from "./dialogs.js";
import { connectDownloads } from "./downloads.js";
import { keepLive, LIVE } from "./live.js";
import { askForName, connectNaming } from "./naming.js";
import { connectMessages } from "./notices.js";
import { checkClosedDays } from "./recheck.js";
import { connectSettings } from "./settings.js";
import { connectSharing } from "./sharing.js";
import { startMatch } from "./starting.js";
import { localiseTimes } from "./times.js";

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** A page's entry point. In a browser that is too old, nothing runs. @param {() => unknown} [main] */
export function runPage(main) {
  if (document.documentElement.hasAttribute("data-too-old")) return;
  // A page restored by the back button would show scores from before the match.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  if (document.querySelector(LIVE)) {
    keepLive(() => dispatchEvent(new Event("refreshed")));
    addEventListener("refreshed", checkClosedDays);
    checkClosedDays();
  }
  const { character } = document.documentElement.dataset;
  if (character) meetCharacter(character);
  connectMessages();
  connectDialogs();
  connectDownloads();
  connectNaming();
  connectSettings();
  connectSharing();
  localiseTimes();
  // Without it, a page only has no stand-in while offline, so a refusal is no error.
  if (navigator.serviceWorker?.controller || isInstalled())
    import("./worker.js").then(({ startWorker }) => startWorker()).catch(() => {});
  onPress("[data-starts]", async ({ dataset: { starts = "", body, asksName } }) => {
    if (!asksName || (await askForName(asksName))) await startMatch(starts, body && JSON.parse(body));
  });
  main?.();
}
