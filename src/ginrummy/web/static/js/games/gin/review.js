// Gin Rummy's review page.

import { boardLink } from "../../logic/board-link.js";
import { _, pgettext } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
/** @import {Opened} from "../../review/page.js" */
/** @import {Reviewer} from "../../review/types.js" */
/** @import {AnyDecision, Held, Replay, ReplayedHand} from "./types.js" */
import { runReview } from "../../review/page.js";
import { showStanding } from "../../review/standing.js";
import { byId, write } from "../../ui/dom.js";
import { siteBoard } from "../../ui/site-board.js";
import { LAYOUT } from "./board.js";
import { connectChecking } from "./checking.js";
import { choiceInWords, eventsSeen, lookAt, questionInWords, takenBy, viewAt, withLook } from "./decisions.js";
import { keyOf, parseMove } from "./moves.js";
import { byMelds, FULL_HAND } from "./ordering.js";
import { likelyItem, showSeen, showTerms } from "./position.js";
import { showdownScene } from "./showdown.js";
import { handSoFar } from "./turns.js";
import { headline, turns } from "./words.js";

const EXPECTED_SHOWN = 10;

/** @param {Held} held */
const spreadOf = (held) => ({ groups: byMelds(held, String(held.deadwood)), spaced: true, slots: FULL_HAND });

/** @param {Replay} match @param {ReplayedHand} hand @param {number} step */
function showWords({ games }, hand, step) {
  const { number, game, frames } = hand;
  const heading = [_("Hand %(number)s", { number }), ...(games ? [_("Game %(number)s", { number: game })] : [])];
  const scores = step === frames.length - 1 ? hand.scores_after : hand.scores_before;
  showStanding(heading.join(" · "), games ? "" : opponent.label, scores, hand.target);
  showTerms(hand);
  showSeen(frames[step].pile, takenBy("opponent", eventsSeen(hand, step)));
}

/** @param {Replay} match @param {(source: string) => void} onTap @returns {Reviewer<ReplayedHand, AnyDecision>} */
function reviewerOf(match, onTap) {
  const board = siteBoard(byId("table"), LAYOUT, { onTap });
  return {
    hands: match.hands,
    history: (hand, step) => handSoFar({ upcard: hand.frames[0].pile[0], events: eventsSeen(hand, step) }),
    held: ({ frames }, step) => frames[step].you.cards,
    cardsOf: (move) => [parseMove(move).card ?? []].flat(),
    keysOf: (move, { frames }, step) => [keyOf(parseMove(move), frames[step].pile) ?? []].flat(),
    prompt: (_decision, chosen) =>
      chosen.length ? _("That card was just taken, and cannot be thrown.") : _("Tap the card that you would throw."),
    inWords: choiceInWords,
    label: (move, ...where) => (move === "draw" ? pgettext("from the stock", "Draw") : choiceInWords(move, ...where)),
    topic: questionInWords,

    draw(hand, step, { marks, hidesTheirs }) {
      const { frames, result } = hand;
      const [{ you, opponent: theirs, pile, stock, event }, isShowdown] = [frames[step], step === frames.length - 1];
      const events = hidesTheirs
        ? eventsSeen(hand, step)
        : frames.slice(1, step + 1).flatMap((each) => each.event ?? []);
      showWords(match, hand, step);
      write(byId("news"), isShowdown ? headline(result) : (turns(events).at(-1)?.text ?? _("The deal")));
      if (isShowdown) return board.show(showdownScene(result, result.layoffs.length, stock));
      const opponent = hidesTheirs ? theirs.cards.length : spreadOf(theirs);
      board.show(
        { you: spreadOf(you), opponent, pile, stock, marks },
        { becomes: event?.move === "draw" && event.card && !hidesTheirs ? [["stock", event.card]] : [] },
      );
    },
  };
}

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
