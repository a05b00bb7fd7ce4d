// The review of a match or of one hand, or the same page as a replay, shared or from a file. A game's own script opens it.

/** @import {Api, Link} from "../logic/types.js" */
/** @import {Review} from "../logic/review.js" */
/** @import {Reviewer} from "./types.js" */
import { Refusal } from "../logic/connection.js";
import { _ } from "../logic/language.js";
import { meetFriend } from "../logic/opponent.js";
import { mistakesIn } from "../logic/review.js";
import { insist, onPress, request } from "../ui/api.js";
import { byId } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { welcomeCoach } from "../ui/settings.js";
import { offerToShare } from "../ui/sharing.js";
import { localTime } from "../ui/times.js";
import { DecisionPanel } from "./decision.js";
import { Graph } from "./graph.js";
import { Lists } from "./lists.js";
import { showOverview } from "./overview.js";
import { whenReady } from "./polling.js";
import { connectAutoplay, connectStepper } from "./stepper.js";
import { Viewer } from "./viewer.js";

/**
 * `first` is the review once it is on show, and `show` puts a later one in its place.
 * @template M @typedef {{match: M, viewer: Viewer, panel: DecisionPanel, first: Promise<any>, show: (review: Review) => void}} Opened
 */

const { replay = "", review = "", hand = "", gameName: game } = byId("review").dataset;
const isShared = document.getElementById("autoplay") !== null;

async function shareReplay() {
  /** @type {Link} */
  const { path, sealed_until } = await request("POST", replay);
  const remark = sealed_until ? _("It opens to others on %(time)s.", { time: localTime(sealed_until) }) : "";
  await offerToShare([_("Watch my match of %(game)s.", { game }), remark].join(" ").trim(), path);
}

/**
 * @template M
 * @param {Api["Replay"] & M} match
 * @param {(match: M, onTap: (source: string) => void) => Reviewer} reviewerOf
 */
function setOut(match, reviewerOf) {
  if (match.mode.between_people) meetFriend(match.opponent?.name);
  byId("walk").hidden = false;
  byId("waiting").hidden = true;
  const viewer = new Viewer(reviewerOf(match, (source) => panel.choose(source)));
  connectStepper(viewer);
  const panel = new DecisionPanel(viewer);
  const parts = [panel, new Graph(viewer), new Lists(viewer, panel)];
  viewer.goTo(viewer.hands[0].number, 0);
  if (isShared) connectAutoplay(viewer);
  return { viewer, panel, parts };
}

/**
 * @template M
 * @param {(match: M, onTap: (source: string) => void) => Reviewer} reviewerOf
 * @returns {Promise<Opened<M>>}
 */
async function open(reviewerOf) {
  /** @type {Promise<Review>} */
  const reviewed = whenReady(() => insist("GET", hand ? `${review}?hand=${hand}` : review));
  reviewed.catch(() => {}); // it is awaited once the board is up
  /** @type {Api["Replay"] & M} */
  const match = await insist("GET", replay);
  match.hands = match.hands.filter(({ number }) => !hand || number === Number(hand));
  if (!match.hands.length)
    throw new Refusal(
      0,
      hand
        ? _("That hand has not been played to its end, so there is nothing to review.")
        : _("No hand of this match was played to its end, so there is nothing to review."),
    );
  const { viewer, panel, parts } = setOut(match, reviewerOf);
  /** @param {Review} latest */
  const show = (latest) => {
    showOverview(latest);
    for (const part of parts) part.show(latest);
  };
  const first = reviewed.then((made) => {
    show(made);
    if (isShared || viewer.isTouched) return made;
    panel.askAboutMistake(0);
    // With no question to lead with, the summary does.
    byId("overview", HTMLDetailsElement).open = !mistakesIn(made).length;
    return made;
  });
  return { match, viewer, panel, first, show };
}

/**
 * @template M
 * @param {(match: M, onTap: (source: string) => void) => Reviewer} reviewerOf
 * @param {(opened: Opened<M>) => unknown} connectOwn For what the game adds to the page.
 */
export function runReview(reviewerOf, connectOwn) {
  runPage(async () => {
    const fromFile = document.getElementById("from-file")?.textContent;
    // A file's replay waits to be stepped through, and has no coach.
    if (fromFile) return setOut(JSON.parse(fromFile), reviewerOf).viewer.touch();
    if (!isShared) welcomeCoach();
    onPress("#share-replay", shareReplay);
    try {
      const opened = await open(reviewerOf);
      await Promise.all([connectOwn(opened), opened.first]);
    } catch (error) {
      byId("comment").hidden = true;
      byId("waiting").hidden = false;
      byId("waiting").textContent =
        error instanceof Refusal ? error.message : _("The review could not be shown. Reload the page.");
      if (!(error instanceof Refusal)) throw error;
    }
  });
}
