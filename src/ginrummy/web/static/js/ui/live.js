// Keeps a page true while it is left open: its main part is fetched again when the player returns, as often as it asks,
// and on each hour, since a Daily opens and closes on the hour. Nothing navigates, so being offline costs nothing.

import { language } from "../logic/language.js";
import { all, part } from "./dom.js";
import { localiseTimes, nextDailyIn } from "./times.js";

export const LIVE = "main[data-seconds-to-next], main[data-live-seconds]";
const TICK_MS = 5000;
const HOUR_MS = 3_600_000;
const WITH_FRIENDS_MS = 15_000; // who may move at any time
const PAST_THE_HOUR_MS = 2000;

/** Without the countdown, which always differs. @param {HTMLElement} main */
function contentOf(main) {
  const copy = /** @type {HTMLElement} */ (main.cloneNode(true));
  for (const node of all("[data-countdown]", copy)) node.remove();
  return copy.innerHTML;
}

/** What the player has opened or shut stays so. @param {HTMLElement} fresh */
function keepFolds(fresh) {
  const titleOf = (/** @type {HTMLElement} */ fold) => fold.firstElementChild?.textContent;
  const wasOpen = new Map(all("main details").map((fold) => [titleOf(fold), fold.hasAttribute("open")]));
  for (const fold of all("details", fresh))
    fold.toggleAttribute("open", wasOpen.get(titleOf(fold)) ?? fold.hasAttribute("open"));
}

/** Call it before anything else has changed the page. @param {() => void} onChanged */
export function keepLive(onChanged) {
  let shown = contentOf(part(document, "main"));
  let [nextDailyAt, dueAt, isFetching] = [0, 0, false];

  // From the server's count of seconds, since a device's clock may be wrong.
  /** @param {HTMLElement} main */
  function setClock(main) {
    const soonest = main.querySelector("[data-with-friends]")
      ? WITH_FRIENDS_MS
      : Number(main.dataset.liveSeconds ?? Infinity) * 1000;
    const ms = Number(main.dataset.secondsToNext ?? HOUR_MS / 1000 - 1) * 1000;
    [nextDailyAt, dueAt] = [Date.now() + ms, Date.now() + Math.min(soonest, (ms % HOUR_MS) + PAST_THE_HOUR_MS)];
  }

  function countDown() {
    const text = nextDailyIn(nextDailyAt - Date.now());
    for (const node of all("[data-countdown]")) if (node.textContent !== text) node.textContent = text;
  }

  async function refresh() {
    const headers = { "page-language": language };
    const text = await fetch(location.href, { headers, signal: AbortSignal.timeout(2 * TICK_MS) })
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    const page = new DOMParser().parseFromString(text, "text/html");
    const [main] = all(LIVE, page);
    if (!main) return;
    if (page.documentElement.dataset.release !== document.documentElement.dataset.release) return location.reload();
    setClock(main);
    if (contentOf(main) !== shown) {
      shown = contentOf(main);
      main.querySelector("#rechecks")?.replaceWith(...all("#rechecks"));
      keepFolds(main);
      part(document, "main").replaceWith(main);
      document.title = page.title;
      localiseTimes();
      onChanged();
    }
    countDown();
  }

  async function tick() {
    countDown();
    if (document.hidden || isFetching || Date.now() < dueAt) return;
    isFetching = true;
    await refresh().finally(() => {
      isFetching = false;
    });
  }

  setClock(part(document, "main"));
  setInterval(tick, TICK_MS);
  addEventListener("online", tick);
  document.addEventListener("visibilitychange", () => {
    dueAt = 0;
    tick();
  });
}
