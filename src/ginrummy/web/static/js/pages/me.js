// The player's own page: the name, the coach's chart, the recovery code, and deleting it all.

/** @import {Player, Progress, RecoveryCode} from "../logic/types.js" */
import { Refusal } from "../logic/connection.js";
import { counted } from "../logic/words.js";
import { onPress, request } from "../ui/api.js";
import { chartX, dot, lineChart } from "../ui/chart.js";
import { confirmed } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { remember } from "../ui/storage.js";

const HAS_OWN_RECORD = 409;
const POLL_MS = 1500;
const MOST_POLLS = 60;

/**
 * A form with one field, whose outcome is written under it.
 * @param {string} name @param {(typed: string) => Promise<string>} submit
 */
function connectForm(name, submit) {
  const [field, status] = [byId(`${name}-field`, HTMLInputElement), byId(`${name}-status`)];
  byId(`${name}-form`).addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      status.textContent = await submit(field.value);
      field.setAttribute("aria-invalid", "false");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      status.textContent = error.message;
      field.setAttribute("aria-invalid", "true");
    }
  });
}

/** @param {string} name */
async function rename(name) {
  /** @type {Player} */
  const player = await request("PATCH", "/api/me", { name });
  byId("name-field", HTMLInputElement).value = byId("player-name").textContent = player.name;
  return "Saved.";
}

/** @param {string} code */
async function recover(code) {
  try {
    await request("POST", "/api/me/recover", { code });
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== HAS_OWN_RECORD) throw error;
    if (!(await confirmed({ title: "Switch player?", text: error.message, yes: "Switch", no: "Cancel" }))) return "";
    await request("POST", "/api/me/recover", { code, replace: true });
  }
  location.assign("/me");
  return "Welcome back.";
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
  const { code } = await request("POST", "/api/me/recovery-code");
  byId("code").textContent = code;
  byId("code-box").hidden = false;
  byId("make-code").dataset.hasCode = "true";
}

async function deletePlayer() {
  const text = "Your name, matches, statistics and leaderboard entries will be gone for good.";
  if (!(await confirmed({ title: "Delete everything?", text, yes: "Delete", no: "Keep it" }))) return;
  await request("DELETE", "/api/me");
  remember("deals", []);
  location.assign("/");
}

async function showProgress(pollsLeft = MOST_POLLS) {
  /** @type {Progress} */
  const { matches, pending } = await request("GET", "/api/me/progress");
  const costs = matches.map((match) => match.cost_per_decision * 100);
  const top = Math.ceil(Math.max(...costs, 0.1) * 5) / 5;
  const mean = costs.reduce((sum, cost) => sum + cost, 0) / costs.length;
  const lines = costs.length
    ? [
        `Your latest match cost ${costs.at(-1)?.toFixed(2)} a decision; the mean of ${costs.length} is ${mean.toFixed(2)}.`,
      ]
    : [];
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
  connectForm("name", rename);
  connectForm("recover", recover);
  onPress("#make-code", makeCode);
  onPress("#delete", deletePlayer);
  showProgress().catch((error) => {
    byId("progress-status").textContent = error instanceof Refusal ? error.message : "The chart could not be drawn.";
  });
});
