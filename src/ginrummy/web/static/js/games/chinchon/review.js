// Chinchón's review page.

/** @import {ReplayedHand, View} from "./types.js" */
import { useFaces } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
import { handInWords } from "../../logic/words.js";
import { runReview } from "../../review/page.js";
import { showStanding } from "../../review/standing.js";
import { parseMove } from "../../rummy/moves.js";
import { reviewing } from "../../rummy/review.js";
import { byId, write } from "../../ui/dom.js";
import { boardFor } from "./board.js";
import { keyedReplay } from "./jokers.js";
import { SPANISH } from "./pack.js";
import { looseIn, moveInWords, namedIn } from "./words.js";

/** @param {ReplayedHand} hand @param {number} step */
function showWords(hand, step) {
  const scores = step === hand.frames.length - 1 ? hand.scores_after : hand.scores_before;
  showStanding(handInWords(hand.number), opponent.label, scores, hand);
  write(byId("terms"), _("Close at %(value)s", { value: hand.close_limit }));
}

/** @param {{hands: ReplayedHand[], rules: View["rules"]}} match @param {(source: string) => void} onTap */
const reviewerOf = ({ hands, rules }, onTap) => ({
  ...reviewing(hands.map(keyedReplay), onTap, {
    ...boardFor(rules, hands[0].wild),
    count: looseIn,
    inWords: (move, { step }, { frames }) => moveInWords(parseMove(move), frames[step].pile),
    showWords,
  }),
  named: namedIn,
});

useFaces(SPANISH);
runReview(reviewerOf, () => {});
