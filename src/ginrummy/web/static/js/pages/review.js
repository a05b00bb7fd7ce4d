// The review of a finished match, or the same page as a shared replay.

/** @import {Link, Replay, Review, Working} from "../logic/types.js" */
import { Refusal } from "../logic/connection.js";
import { meetFriend } from "../logic/opponent.js";
import { DecisionPanel } from "../review/decision.js";
import { showOverview } from "../review/overview.js";
import { Viewer } from "../review/viewer.js";
import { onPress, request } from "../ui/api.js";
import { isDialogOpen } from "../ui/dialogs.js";
import { byId, html } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { offerToShare } from "../ui/sharing.js";
import { localTime } from "../ui/times.js";

const POLL_MS = 600;
const MOST_POLLS = 200;
const { replay = "", review = "" } = byId("review").dataset;

/** @returns {Promise<Review>} */
async function whenReviewed() {
  for (let polls = 0; polls < MOST_POLLS; polls += 1) {
    /** @type {Review | Working} */
    const answer = await request("GET", review);
    if ("decisions" in answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Refusal(0, "The coach has a long queue. Reload this page in a few minutes.");
}

/** @param {Viewer} viewer */
function connectStepper(viewer) {
  const [hands, slider] = [byId("hand-choice", HTMLSelectElement), byId("step", HTMLInputElement)];
  hands.replaceChildren(...viewer.hands.map(({ number }) => html("option", { value: number }, `Hand ${number}`)));
  hands.addEventListener("change", () => viewer.goTo(Number(hands.value), 0));
  slider.addEventListener("input", () => viewer.goTo(viewer.handNumber, slider.valueAsNumber));
  byId("step-back").addEventListener("click", () => viewer.stepBy(-1));
  byId("step-on").addEventListener("click", () => viewer.stepBy(1));
  addEventListener("keydown", ({ key, target, altKey }) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (direction && !altKey && target !== slider && target !== hands && !isDialogOpen()) viewer.stepBy(direction);
  });
  viewer.addEventListener("moved", () => {
    hands.value = String(viewer.handNumber);
    slider.max = String(viewer.hand.frames.length - 1);
    slider.value = String(viewer.step);
  });
}

async function shareReplay() {
  /** @type {Link} */
  const link = await request("POST", replay);
  const remark = link.sealed_until ? `It opens to others on ${localTime(link.sealed_until)}.` : "";
  await offerToShare(`Watch my match of Gin Rummy. ${remark}`.trim(), link.path);
}

async function main() {
  /** @type {Replay} */
  const { hands, kind, opponent } = await request("GET", replay);
  if (kind === "friend") meetFriend(opponent?.name);
  if (!hands.length)
    throw new Refusal(0, "No hand of this match was played to its end, so there is nothing to review.");
  byId("walk").hidden = false;
  const viewer = new Viewer(hands);
  const panel = new DecisionPanel(viewer);
  connectStepper(viewer);
  viewer.goTo(1, 0);
  const reviewed = await whenReviewed();
  panel.decisions = reviewed.decisions;
  const worst = showOverview(reviewed, viewer);
  byId("waiting").hidden = true;
  const isUntouched = viewer.handNumber === 1 && viewer.step === 0;
  if (worst && isUntouched) viewer.goTo(worst.hand_number, worst.step);
  else viewer.goTo(viewer.handNumber, viewer.step);
}

runPage(() => {
  onPress("#share-replay", shareReplay);
  main().catch((error) => {
    byId("waiting").textContent =
      error instanceof Refusal ? error.message : "The review could not be shown. Reload the page.";
    if (!(error instanceof Refusal)) throw error;
  });
});
