// Canasta's review page. A decision is asked as a choice among the coach's best few moves and the one played.

/** @import {Api} from "../../logic/types.js" */
/** @import {Reviewer} from "../../review/types.js" */
import { useFaces } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
import { handInWords } from "../../logic/words.js";
import { runReview } from "../../review/page.js";
import { showStanding } from "../../review/standing.js";
import { byId, write } from "../../ui/dom.js";
import { siteBoard } from "../../ui/site-board.js";
import { layoutOn } from "./board.js";
import { keysOf, wordOf } from "./moves.js";
import { WITH_JOKERS } from "./pack.js";
import { advance, dealt } from "./steps.js";
import { historyOf, moveInFull, moveLabel, newsOf } from "./words.js";

/** @typedef {Api["CanastaReplayedHand"]} Hand */
/** @typedef {Api["CanastaDecision"]} Decision */

/** @param {Hand} hand @param {number} step */
const eventsTo = ({ frames }, step) => frames.slice(0, step + 1).flatMap(({ events }) => events);

/** While the opponent's hand is hidden, so is what they drew. @param {Hand} hand @param {number} step @param {boolean} hidesTheirs */
const seenTo = (hand, step, hidesTheirs) =>
  eventsTo(hand, step).map((event) => (hidesTheirs && event.by === "opponent" ? { ...event, cards: [] } : event));

/** @param {Hand} hand @param {number} step */
function tableAt(hand, step, hidesTheirs = false) {
  const [{ cards }] = hand.frames;
  return eventsTo(hand, step).reduce(advance, dealt(hidesTheirs ? { you: cards.you } : cards));
}

/** @param {{hands: Hand[]}} match @returns {Reviewer<Hand, Decision>} */
function reviewerOf({ hands }) {
  const board = siteBoard(byId("table"), layoutOn(byId("table")), { onTap() {} });
  let isAsking = false;
  return {
    hands,
    held: (hand, step) => tableAt(hand, step).hands.you,
    cardsOf: () => [],
    keysOf: (move, hand, step) => keysOf(move, tableAt(hand, step)),
    prompt: () => "",
    inWords: moveInFull,
    label: moveLabel,
    topic: ({ played }) =>
      ["meld", "discard"].includes(wordOf(played)) ? _("Meld or throw") : _("The stock or the pile"),

    history: (hand, step) =>
      historyOf({ events: seenTo(hand, step, isAsking), dealer: hand.dealer, hand_number: hand.number }).map(
        ({ text }) => text,
      ),

    draw(hand, step, { marks, hidesTheirs }) {
      const result = step === hand.frames.length - 1 ? hand.result : undefined;
      const last = seenTo(hand, step, hidesTheirs).findLast(({ move }) => move !== "three");
      isAsking = hidesTheirs;
      byId("table").toggleAttribute("data-hides-theirs", hidesTheirs);
      showStanding(handInWords(hand.number), opponent.label, result ? hand.scores_after : hand.scores_before, hand);
      write(byId("news"), last ? newsOf(last) : "");
      board.show({ ...tableAt(hand, step, hidesTheirs), minimums: hand.frames[step].minimums, marks, result });
    },
  };
}

useFaces(WITH_JOKERS);
runReview(reviewerOf, () => {});
