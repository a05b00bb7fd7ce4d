// Gin Rummy's review page.

import { boardLink } from "../../logic/board-link.js";
import { _ } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
/** @import {Opened} from "../../review/page.js" */
/** @import {AnyDecision, Held, Replay, ReplayedHand} from "./types.js" */
import { runReview } from "../../review/page.js";
import { showStanding } from "../../review/standing.js";
import { reviewing } from "../../rummy/review.js";
import { byId } from "../../ui/dom.js";
import { LAYOUT, showdownScene } from "./board.js";
import { connectChecking } from "./checking.js";
import { choiceInWords, lookAt, viewAt, withLook } from "./decisions.js";
import { ORDERING } from "./ordering.js";
import { likelyItem, showTerms } from "./position.js";
import { headline, turns } from "./words.js";

const EXPECTED_SHOWN = 10;

/** @param {Replay} match @param {ReplayedHand} hand @param {number} step */
function showWords({ games }, hand, step) {
  const { number, game, frames } = hand;
  const heading = [_("Hand %(number)s", { number }), ...(games ? [_("Game %(number)s", { number: game })] : [])];
  const scores = step === frames.length - 1 ? hand.scores_after : hand.scores_before;
  showStanding(heading.join(" · "), games ? "" : opponent.label, scores, hand);
  showTerms(hand);
}

/** @param {Replay} match @param {(source: string) => void} onTap */
const reviewerOf = (match, onTap) =>
  reviewing(match.hands, onTap, {
    ordering: ORDERING,
    layout: LAYOUT,
    showdownScene,
    turns,
    headline,
    count: (/** @type {Held} */ { deadwood }) => deadwood,
    inWords: choiceInWords,
    showWords: (hand, step) => showWords(match, hand, step),
  });

/** What the coach took the opponent to hold, and the way to the analysis board. @param {Opened<Replay>} opened */
function showReading({ match, viewer, panel }) {
  const decision = /** @type {AnyDecision | undefined} */ (panel.decision);
  const hand = /** @type {ReplayedHand} */ (viewer.hand);
  if (!decision) return;
  byId("to-board").hidden = panel.isAsking;
  byId("to-board").setAttribute("href", withLook(boardLink(viewAt(decision, hand, match)), lookAt(decision)));
  byId("reading").hidden = panel.isAsking || !("facts" in decision.moves[0]);
  const [likeliest, held] = [Object.entries(decision.expected), hand.frames[decision.step].opponent.cards];
  byId("expected").replaceChildren(
    ...likeliest.slice(0, EXPECTED_SHOWN).map(([card, chance]) => likelyItem(card, chance, held.includes(card))),
  );
}

runReview(reviewerOf, (opened) => {
  opened.panel.addEventListener("changed", () => showReading(opened));
  return connectChecking(opened);
});
