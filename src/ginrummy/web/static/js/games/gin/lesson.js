// The guide's words in the first hand. They follow the position, so they hold if the player strays from the advice.

/** @import {HandResult, Match} from "./types.js" */
/** @import {Session} from "./session.js" */
import { listed, printed } from "../../logic/cards.js";
import { resultOnShow } from "../../logic/intents.js";
import { opponent } from "../../logic/opponent.js";
import { EXAMPLES } from "./lesson-examples.js";
import { parseMove } from "./moves.js";
import { showdownScene } from "./showdown.js";

/** @typedef {{text: string, example?: HandResult}} Page One thing to read, with the hands that show it if these do not. */

const READY =
  "That is the whole game: make melds, then knock at 10 deadwood or less. The first to 100 points wins. You are ready!";
const WHAT_A_KNOCK_IS = "A knock ends the hand. It needs 10 or less in deadwood: the cards outside melds.";

/** @param {HandResult} result */
function whatHappened({ outcome, winner, points, layoffs, knocker }) {
  const [scorer, youKnocked] = [winner === "you" ? "You score" : `${opponent.subject} scores`, knocker === "you"];
  if (outcome === "gin") return `Gin: no deadwood at all. ${scorer} the other hand’s deadwood and a bonus of 25.`;
  const laying = youKnocked
    ? `${opponent.subject} lays off ${listed(layoffs)} on your melds`
    : `You lay off ${listed(layoffs)} on ${opponent.object}’s melds`;
  const laid = layoffs.length ? `${laying}, which lowers ${youKnocked ? "its" : "your"} deadwood. ` : "";
  if (outcome === "knock") return `${laid}${scorer} the difference in deadwood: ${points}.`;
  return `${laid}The knocker’s deadwood was matched or beaten: an undercut. ${scorer} the difference and 25.`;
}

/** What the hand showed, and then an example of each ending that it did not. @param {HandResult} result @returns {Page[]} */
function afterTheHand(result) {
  const unseen = [
    !result.layoffs.length && {
      text: "An example of laying off: cards that fit the knocker’s melds go onto them, and no longer count.",
      example: EXAMPLES.layoff,
    },
    result.outcome !== "gin" && {
      text: "An example of gin: a knock with no deadwood at all. It earns a bonus of 25, and nothing can be laid off.",
      example: EXAMPLES.gin,
    },
    result.outcome !== "undercut" && {
      text: "An example of an undercut: whoever matches or beats the knocker’s deadwood scores the difference, plus 25.",
      example: EXAMPLES.undercut,
    },
  ];
  // A player who has strayed from the advice may not have heard of knocking.
  const knock = `${result.knocker === "you" ? "You" : opponent.subject} knocked. ${WHAT_A_KNOCK_IS}`;
  return [{ text: knock }, { text: whatHappened(result) }, ...unseen.filter((page) => page !== false), { text: READY }];
}

/** @param {Match} match @returns {Page[]} */
export function lessonPages(match) {
  const result = resultOnShow(match);
  if (match.result?.resigned)
    return [{ text: "You gave up the guided hand. It does not count, and a match is one tap away." }];
  if (result?.outcome === "void")
    return [{ text: "Nobody knocked in time, so nobody scores. Deal again for another try." }];
  return result ? afterTheHand(result) : [{ text: nextMove(match) }];
}

/** @param {Match} match */
function nextMove({ view, advice }) {
  const { action, card } = parseMove(advice ?? "deal");
  const top = printed(view.pile.at(-1) ?? "AS");
  const turn = view.events.filter((event) => event.by === "you" && event.move === "discard").length;
  if (action === "take")
    return `You may take ${opponent.object}’s discard instead of drawing. ${top} makes a meld, so take it.`;
  // The card may well make a meld, at the price of breaking one that is as good.
  if (action === "draw" && turn)
    return `${top} would not improve your melds (a card can be in only one), so draw from the stock.`;
  if (action === "draw") {
    const example = view.melds.length ? `, like your ${listed(view.melds[0])}` : "";
    return `Collect melds${example}: three or more of a rank, or in a row in one suit. Start by tapping the stock.`;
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

/** @param {Session} session @param {HandResult} [example] */
export function showExample({ match, stage }, example = resultOnShow(match)) {
  if (example) stage.board.show(showdownScene(example), { ms: 420 });
}
