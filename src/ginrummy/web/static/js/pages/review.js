// The review of a match or of one hand, or the same page as a shared replay.

/** @import {AnyReview, Replay} from "../games/gin/types.js" */
/** @import {Link} from "../logic/types.js" */
/** @import {Place} from "../logic/review.js" */
import { Refusal } from "../logic/connection.js";
import { meetFriend } from "../logic/opponent.js";
import { isRolledOut, mistakesAmong } from "../logic/review.js";
import { DecisionPanel } from "../review/decision.js";
import { Graph } from "../review/graph.js";
import { Lists } from "../review/lists.js";
import { showChecking, showOverview } from "../review/overview.js";
import { whenReady } from "../review/polling.js";
import { showPosition } from "../review/position.js";
import { connectAutoplay, connectStepper } from "../review/stepper.js";
import { Viewer } from "../review/viewer.js";
import { insist, onPress, quietly, request } from "../ui/api.js";
import { byId } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { welcomeCoach } from "../ui/settings.js";
import { offerToShare } from "../ui/sharing.js";
import { localTime } from "../ui/times.js";

const { replay = "", review = "", hand = "", mistakes = "" } = byId("review").dataset;
const isShared = document.getElementById("autoplay") !== null;

async function shareReplay() {
  /** @type {Link} */
  const link = await request("POST", replay);
  const remark = link.sealed_until ? `It opens to others on ${localTime(link.sealed_until)}.` : "";
  await offerToShare(`Watch my match of Gin Rummy. ${remark}`.trim(), link.path);
}

/** @param {Replay} match */
function viewerOf(match) {
  const hands = match.hands.filter(({ number }) => !hand || number === Number(hand));
  if (!hands.length) {
    const why = hand ? "That hand has not been played to its end" : "No hand of this match was played to its end";
    throw new Refusal(0, `${why}, so there is nothing to review.`);
  }
  byId("walk").hidden = false;
  byId("waiting").hidden = true;
  const viewer = new Viewer(hands);
  viewer.addEventListener("moved", () => showPosition(viewer, match));
  connectStepper(viewer);
  return viewer;
}

/** An earlier release's check could leave the first opinion standing. @param {AnyReview} made */
function needsChecking(made) {
  if (!("checked" in made)) return true;
  if (!made.checked) return mistakesAmong(made.decisions).length > 0;
  return made.decisions.some(({ check, moves }) => check && !isRolledOut(moves[0]));
}

/** @param {AnyReview} first @param {(review: AnyReview) => void} show */
async function checkByRollouts(first, show) {
  if (hand || !needsChecking(first)) return;
  showChecking(first, "under way");
  try {
    show(await whenReady(() => quietly("GET", `${review}?checked=true`)));
  } catch (error) {
    showChecking(first, "failed");
    if (!(error instanceof Refusal)) throw error;
    return;
  }
  // Asking has its mistakes kept as puzzles, so that Home can count them. If it fails, Home offers the search.
  if (mistakes) quietly("GET", mistakes).catch(() => {});
}

/** @type {string[]} A hand's review is not stored, so the page says which of its decisions have been looked at. */
const lookedAt = [];

/** @param {Place} place @returns {Promise<AnyReview>} */
async function lookedDeeper({ hand_number, step }) {
  const places = [...(hand ? lookedAt : []), `${hand_number}.${step}`];
  const query = new URLSearchParams([...(hand ? [["hand", hand]] : []), ...places.map((place) => ["deeper", place])]);
  /** @type {AnyReview} */
  const found = await whenReady(() => request("GET", `${review}?${query}`));
  lookedAt.push(`${hand_number}.${step}`);
  return found;
}

async function main() {
  /** @type {Promise<AnyReview>} */
  const reviewed = whenReady(() => insist("GET", hand ? `${review}?hand=${hand}` : review));
  reviewed.catch(() => {}); // it is awaited once the board is up
  /** @type {Replay} */
  const match = await insist("GET", replay);
  if (match.mode.between_people) meetFriend(match.opponent?.name);
  const viewer = viewerOf(match);
  const panel = new DecisionPanel(viewer, match, async (place) => show(await lookedDeeper(place)));
  const [graph, lists] = [new Graph(viewer), new Lists(viewer, panel)];
  viewer.goTo(viewer.hands[0].number, 0);
  if (isShared) connectAutoplay(viewer);
  /** @param {AnyReview} latest */
  const show = (latest) => {
    showOverview(latest);
    for (const part of [panel, graph, lists]) part.show(latest);
  };
  const first = await reviewed;
  show(first);
  if (!isShared && !viewer.isTouched) {
    panel.askAboutMistake(0);
    // With no question to lead with, the summary does.
    byId("overview", HTMLDetailsElement).open = !mistakesAmong(first.decisions).length;
  }
  await checkByRollouts(first, show);
}

runPage(() => {
  if (!isShared) welcomeCoach();
  onPress("#share-replay", shareReplay);
  main().catch((error) => {
    byId("comment").hidden = true;
    byId("waiting").hidden = false;
    byId("waiting").textContent =
      error instanceof Refusal ? error.message : "The review could not be shown. Reload the page.";
    if (!(error instanceof Refusal)) throw error;
  });
});
