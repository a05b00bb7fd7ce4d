// The guide's words in the first hand. They follow the position, so they hold if the player strays from the advice.

/** @import {HandResult, Match} from "./types.js" */
import { listed, printed } from "./cards.js";
import { parseMove } from "./moves.js";
import { resultOnShow } from "./showdown.js";

const READY = "A match is played to 100. You are ready!";

/** @param {HandResult} result */
function afterTheHand({ outcome, winner, points }) {
  if (outcome === "void") return "Nobody knocked in time, so nobody scores. Deal again for another try.";
  if (outcome === "undercut") return `The knocker did not have the lower deadwood: that is an undercut. ${READY}`;
  const score = outcome === "knock" ? "the difference in deadwood" : "the other hand’s deadwood and a bonus for gin";
  return `${winner === "you" ? "You score" : "The computer scores"} ${score}: ${points}. ${READY}`;
}

/** @param {Match} match */
export function lessonText(match) {
  const { view, advice } = match;
  const result = resultOnShow(match);
  if (match.result?.resigned) return "You gave up the guided hand. It does not count, and a match is one tap away.";
  if (result) return afterTheHand(result);
  const { action, card } = parseMove(advice ?? "deal");
  const top = printed(view.pile.at(-1) ?? "AS");
  const turn = view.events.filter((event) => event.by === "you" && event.move === "discard").length;
  if (action === "take")
    return `You may take the computer’s discard instead of drawing. ${top} makes a meld, so take it.`;
  // The card may well make a meld, at the price of breaking one that is as good.
  if (action === "draw" && turn)
    return `${top} would not improve your melds (a card can be in only one), so draw from the stock.`;
  if (action === "draw") {
    const example = view.melds.length ? `, like your ${listed(view.melds[0])}` : "";
    return `Collect melds: three or more of a rank, or in a row in one suit${example}. Start by tapping the stock.`;
  }
  if (!card) return "The cards are about to be dealt.";
  const left = view.deadwood_after[card];
  if (action === "knock" && left === 0)
    return `Without ${printed(card)} you have no deadwood at all. That is gin, and earns a bonus: tap that card, then Gin.`;
  if (action === "knock")
    return `Without ${printed(card)} your deadwood is ${left}. With 10 or less you may knock and end the hand: tap that card, then Knock.`;
  return turn
    ? `Each meld takes its cards out of your deadwood. Now throw ${printed(card)}: you can also drag it up to the pile.`
    : `Cards outside melds are deadwood: aces count 1, pictures 10. Keep it low: tap ${printed(card)}, then Throw.`;
}
