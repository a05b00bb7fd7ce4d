// Rollouts in a review: of its biggest mistakes at once, and of any decision on request.

import { Refusal } from "../../logic/connection.js";
import { _ } from "../../logic/language.js";
/** @import {Place} from "../../logic/review.js" */
/** @import {Opened} from "../../review/page.js" */
/** @import {AnyDecision, AnyReview, Replay} from "./types.js" */
import { comparePlaces, mistakesIn } from "../../logic/review.js";
import { whenReady } from "../../review/polling.js";
import { onPress, quietly, request } from "../../ui/api.js";
import { byId, write } from "../../ui/dom.js";
import { checkInWords, isRolledOut } from "./decisions.js";

const { review: route = "", hand = "" } = byId("review").dataset;

/** @type {string[]} A hand's review is not stored, so the page says which of its decisions have been looked at. */
const lookedAt = [];

/** @param {{decisions: AnyDecision[]}} review */
function outcomeOfChecks(review) {
  const mistakes = mistakesIn(review).map(({ moves }) => isRolledOut(moves[0]));
  if (!mistakes.includes(true)) return "";
  return mistakes.includes(false)
    ? _("The coach has double-checked the costliest moves by playing them out.")
    : _("The coach has double-checked the costly moves by playing them out.");
}

/** An earlier release's check could leave the first opinion standing. @param {AnyReview} made */
function needsChecking(made) {
  if (!("checked" in made)) return true;
  if (!made.checked) return mistakesIn(made).length > 0;
  return made.decisions.some(({ check, moves }) => check && !isRolledOut(moves[0]));
}

/** @param {AnyReview} first @param {(review: AnyReview) => void} show @param {string | null} matchId Null in a shared replay. */
async function checkMistakes(first, show, matchId) {
  const [doing, failed] =
    "overview" in first
      ? [
          _("Checking the biggest mistakes by playing each one out many times. Their grades may change…"),
          _("The biggest mistakes could not be played out just now."),
        ]
      : [
          _("An earlier coach gave these grades. Today’s is on its way, with reasons…"),
          _("An earlier coach gave these grades. Reload later for today’s, with reasons."),
        ];
  byId("checking").textContent = doing;
  try {
    show(await whenReady(() => quietly("GET", `${route}?checked=true`)));
  } catch (error) {
    byId("checking").textContent = failed;
    if (!(error instanceof Refusal)) throw error;
    return;
  }
  // Asking has its mistakes kept as puzzles, so that Home can count them. If it fails, Home offers the search.
  if (matchId) quietly("GET", `/api/puzzles/mistakes?match=${matchId}`).catch(() => {});
}

/** @param {Place} place @returns {Promise<AnyReview>} */
async function lookedDeeper({ hand_number, step }) {
  const places = [...(hand ? lookedAt : []), `${hand_number}.${step}`];
  const query = new URLSearchParams([...(hand ? [["hand", hand]] : []), ...places.map((place) => ["deeper", place])]);
  /** @type {AnyReview} */
  const found = await whenReady(() => request("GET", `${route}?${query}`));
  lookedAt.push(`${hand_number}.${step}`);
  return found;
}

/** @param {Opened<Replay>} opened */
export async function connectChecking({ match, viewer, panel, first, show }) {
  /** @type {Place | null} */
  let lookingAt = null;
  /** @param {AnyReview} review */
  function showChecked(review) {
    show(review);
    byId("checking").textContent = outcomeOfChecks(review);
  }
  function showCheck() {
    const decision = /** @type {AnyDecision | undefined} */ (panel.decision);
    if (!decision) return;
    const check = checkInWords(decision, (move) => viewer.game.inWords(move, decision, viewer.hand));
    const isLooking = lookingAt && !comparePlaces(lookingAt, decision);
    write(byId("check"), panel.isAsking ? "" : isLooking ? _("Playing it out…") : check);
    byId("look-deeper").hidden = panel.isAsking || isRolledOut(decision.moves[0]);
  }
  panel.addEventListener("changed", showCheck);
  onPress("#look-deeper", async () => {
    viewer.touch();
    lookingAt = viewer.place;
    showCheck();
    try {
      showChecked(await lookedDeeper(lookingAt));
    } finally {
      lookingAt = null;
      showCheck();
    }
  });
  /** @type {AnyReview} */
  const made = await first;
  byId("checking").textContent = outcomeOfChecks(made);
  if (!hand && needsChecking(made)) await checkMistakes(made, showChecked, match.id);
}
