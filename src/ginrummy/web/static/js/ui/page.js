// What every page has: dialogs, settings, and buttons that start or share a match.

import { onPress, request } from "./api.js";
import { connectDialogs } from "./dialogs.js";
import { all, localTime } from "./dom.js";
import { connectSettingsForm } from "./settings.js";
import { share } from "./sharing.js";

/** @param {string} route @param {unknown} [body] */
export async function startMatch(route, body) {
  const match = await request("POST", route, body);
  location.assign(`/play/${match.id}`);
}

/** @param {string} matchId */
async function shareChallenge(matchId) {
  const link = await request("POST", `/api/matches/${matchId}/challenge`);
  await share(
    link.id ? "Can you do better with the same cards? Gin Rummy:" : "Play today’s Gin Rummy Daily:",
    link.path,
  );
}

/** @param {string} day */
async function shareDaily(day) {
  const board = await request("GET", `/api/daily/${day}/leaderboard`);
  await share(board.match.share, `/daily/${day}`);
}

/** @param {HTMLElement} node */
function countDown(node) {
  // From the server's count of seconds, since a device's clock may be wrong.
  const ends = Date.now() + Number(node.dataset.countdown) * 1000;
  const tick = () => {
    const minutes = Math.ceil((ends - Date.now()) / 60_000);
    node.textContent = minutes > 0 ? `${Math.floor(minutes / 60)} h ${minutes % 60} min` : "no time: reload the page";
  };
  tick();
  setInterval(tick, 10_000);
}

export function setUpPage() {
  connectDialogs();
  connectSettingsForm();
  for (const button of all("[data-starts]")) {
    const { starts = "", body } = button.dataset;
    onPress(button, () => startMatch(starts, body && JSON.parse(body)));
  }
  for (const button of all("[data-challenge]")) onPress(button, () => shareChallenge(button.dataset.challenge ?? ""));
  for (const button of all("[data-share-daily]")) onPress(button, () => shareDaily(button.dataset.shareDaily ?? ""));
  for (const button of all("[data-share-page]"))
    onPress(button, () => share(button.dataset.sharePage ?? "", location.pathname));
  for (const node of all("[data-countdown]")) countDown(node);
  for (const node of all("time[data-local]")) node.textContent = localTime(node.getAttribute("datetime") ?? "");
  // A page restored by the back button would show scores from before the match.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
