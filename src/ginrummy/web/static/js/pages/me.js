// The player's own page: the name, the coach's chart, the recovery code, and deleting it all.

/** @import {Progress, RecoveryCode} from "../logic/types.js" */
import { Refusal } from "../logic/connection.js";
import { counted } from "../logic/words.js";
import { onPress, request } from "../ui/api.js";
import { chartX, dot, lineChart } from "../ui/chart.js";
import { answerTo, confirmed } from "../ui/dialogs.js";
import { byId, named } from "../ui/dom.js";
import { connectField } from "../ui/fields.js";
import { currentPlayer, rename } from "../ui/naming.js";
import { runPage } from "../ui/page.js";
import { forgetSettings } from "../ui/settings.js";
import { remember } from "../ui/storage.js";

const CONFLICT = 409;
const POLL_MS = 1500;
const MOST_POLLS = 60;
const KEPT_ABOUT_MATCHES = ["deals", "orders", "outbox", "starts"];

const heading = byId("player-name");

/** The player on screen, whom every change names: another tab may have made this browser someone else. */
const shownId = () => heading.dataset.player ?? "";

/** @param {{id: string, name: string}} player */
function showPlayer({ id, name }) {
  heading.dataset.player = id;
  heading.textContent = byId("name-field", HTMLInputElement).value = name;
  byId("export", HTMLAnchorElement).search = `player=${id}`;
  byId("your-data").hidden = false;
  document.getElementById("done")?.remove();
}

/** @param {string} name */
async function saveName(name) {
  showPlayer(await rename(shownId(), name));
  return "Saved.";
}

/** @param {"recovered" | "replaced" | "deleted"} done */
function reloadSaying(done) {
  if (done !== "recovered") for (const key of KEPT_ABOUT_MATCHES) remember(key, []);
  if (shownId()) forgetSettings();
  location.replace(`/me?done=${done}`);
}

/** @param {string} code */
async function recover(code) {
  const send = (choice = {}) => request("POST", `/api/me/recover?player=${shownId()}`, { code, ...choice });
  let fate = "keep";
  try {
    await send();
  } catch (error) {
    const player = error instanceof Refusal && error.status === CONFLICT ? await currentPlayer() : null;
    if (player?.id !== shownId()) throw error;
    byId("switch-name").textContent = player.name;
    fate = await answerTo("switch");
    if (!fate) return "";
    await send({ replace: true, delete: fate === "delete" });
  }
  reloadSaying(fate === "delete" ? "replaced" : "recovered");
  return "";
}

async function makeCode() {
  const question = {
    title: "Make a new code?",
    text: "Your old code will stop working.",
    yes: "New code",
    no: "Cancel",
  };
  if (byId("make-code").dataset.hasCode && !(await confirmed(question))) return;
  /** @type {RecoveryCode} */
  const { code } = await request("POST", `/api/me/recovery-code?player=${shownId()}`);
  byId("code").textContent = code;
  byId("code-box").hidden = false;
  byId("make-code").dataset.hasCode = "true";
  const made = !shownId() && (await currentPlayer());
  if (made) showPlayer(made);
}

async function deletePlayer() {
  const text = [
    "The name ",
    named(heading.textContent ?? ""),
    ", with your matches, statistics, and results on leaderboards and challenges, will be gone for good.",
    " Friends keep the matches that you played together, without your name, and win any that are unfinished.",
  ];
  if (!(await confirmed({ title: "Delete everything?", text, yes: "Delete", no: "Keep it" }))) return;
  await request("DELETE", `/api/me?player=${shownId()}`);
  reloadSaying("deleted");
}

async function showProgress(pollsLeft = MOST_POLLS) {
  /** @type {Progress} */
  const { matches, pending } = await request("GET", "/api/me/progress");
  const costs = matches.map((match) => match.cost_per_decision * 100);
  const top = Math.ceil(Math.max(...costs, 0.1) * 5) / 5;
  const mean = costs.reduce((sum, cost) => sum + cost, 0) / costs.length;
  const matchesCounted = costs.length === 1 ? "1 reviewed match" : `${costs.length} reviewed matches`;
  const lines = costs.length ? [`The mean cost of a decision, over ${matchesCounted}, is ${mean.toFixed(2)}.`] : [];
  // While a review is pending, the last of these may not be the player's latest.
  if (costs.length > 1 && !pending) lines.push(`In the latest of them it was ${costs.at(-1)?.toFixed(2)}.`);
  if (matches.some((match) => match.helped)) lines.push("Gold dots are matches played with help.");
  if (pending)
    lines.push(pollsLeft ? `The coach has ${counted(pending, "review")} to go…` : "Reload later for the rest.");
  byId("progress-status").textContent = lines.join(" ") || "Finish a match to see this.";
  if (costs.length > 1) {
    const chart = lineChart(
      costs.map((cost) => cost / top),
      0,
    );
    chart.append(
      ...matches.map(({ helped }, place) =>
        dot(chartX(place, costs.length), costs[place] / top, helped ? "helped" : ""),
      ),
    );
    byId("progress-plot").replaceChildren(chart);
    byId("progress-top").textContent = top.toFixed(1);
    byId("progress-chart").hidden = false;
  }
  if (pending && pollsLeft)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS)).then(() => showProgress(pollsLeft - 1));
}

runPage(() => {
  // The confirmation is true only now, so a reload or a bookmark must not repeat it.
  if (location.search) history.replaceState(null, "", location.pathname);
  document.getElementById("done")?.focus();
  connectField("name", saveName);
  connectField("recover", recover);
  onPress("#make-code", makeCode);
  onPress("#delete", deletePlayer);
  if (!shownId()) return;
  showProgress().catch((error) => {
    byId("progress-status").textContent = error instanceof Refusal ? error.message : "The chart could not be drawn.";
  });
});
