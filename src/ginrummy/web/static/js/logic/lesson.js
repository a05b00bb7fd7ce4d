// The guide's words in the first hand. They follow the position, so they hold if the player strays from the advice.

/** @import {HandResult, View} from "./types.js" */
import { listed, printed } from "./cards.js";

/** @param {HandResult} result */
function afterTheHand({ outcome, winner, points }) {
  const next = "A match is played to 100. You are ready!";
  if (outcome === "void") return `Nobody knocked before the cards ran out, so nobody scores. ${next}`;
  if (outcome === "undercut") return `The knocker did not have the lower deadwood: that is an undercut. ${next}`;
  const score = outcome === "knock" ? "the difference in deadwood" : "the other hand’s deadwood and a bonus for gin";
  return `${winner === "you" ? "You score" : "The computer scores"} ${score}: ${points}. ${next}`;
}

/** @param {View} view @param {string | null} advice @param {HandResult} [result] */
export function lessonText(view, advice, result) {
  if (result) return afterTheHand(result);
  const [action, card] = (advice ?? "").split(" ");
  const top = printed(view.pile.at(-1) ?? "AS");
  const turn = view.events.filter((event) => event.by === "you" && event.move === "discard").length;
  if (action === "take")
    return `You may take the computer’s discard instead of drawing. ${top} makes a meld, so take it.`;
  if (action === "draw" && turn) return `${top} makes no meld for you, so draw from the stock.`;
  if (action === "draw") {
    const example = view.melds.length ? `, like your ${listed(view.melds[0])}` : "";
    return `Collect melds: three or more of a rank, or in a row in one suit${example}. Start by tapping the stock.`;
  }
  if (action === "knock") {
    return `Without ${printed(card)} your deadwood is ${view.deadwood_after[card]}. With 10 or less you may knock and end the hand: tap that card, then Knock.`;
  }
  if (!card) return "";
  return turn
    ? `Each meld takes its cards out of your deadwood. Now throw ${printed(card)}: you can also drag it up to the pile.`
    : `Cards outside melds are deadwood: aces count 1, pictures 10. Keep it low: tap ${printed(card)}, then Throw.`;
}
