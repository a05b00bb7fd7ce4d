// What the cards on the board do not show: the score, the terms of the hand, the pile, and what the opponent has taken.

/** @import {Both} from "../logic/types.js" */
/** @import {Replay} from "../games/gin/types.js" */
/** @import {Viewer} from "./viewer.js" */
import { printed } from "../logic/cards.js";
import { opponent } from "../logic/opponent.js";
import { eventsSeen, takenBy } from "../logic/review.js";
import { targetInWords } from "../logic/words.js";
import { byId, html, withCards, write } from "../ui/dom.js";

/** @param {string[]} cards */
const inARow = (cards) => cards.map(printed).join(" ");

/**
 * @param {{heading: string, them: string, scores: Both<number>, target: number, knock_limit: number, multiplier: number,
 *   pile: string[], taken: string[]}} table
 */
export function showTable({ heading, them, scores, target, knock_limit, multiplier, pile, taken }) {
  byId("standing").replaceChildren(
    html("span", {}, heading),
    html("b", {}, ...withCards(`You ${scores.you} – ${scores.opponent} ${them}`.trim())),
    html("span", {}, targetInWords(target)),
  );
  const limit = knock_limit ? `Knock at ${knock_limit}` : "Gin only";
  write(byId("terms"), multiplier > 1 ? `${limit}, scores double` : limit);
  write(byId("taken"), taken.length ? `They took ${inARow(taken)}` : "");
  write(byId("pile-cards"), pile.length ? `Pile, top first: ${inARow(pile.toReversed())}` : "The pile is empty.");
}

/** @param {Viewer} viewer @param {Replay} match */
export const showPosition = ({ hand, frame, step, isShowdown }, match) =>
  showTable({
    ...hand,
    heading: `Hand ${hand.number}${match.games ? ` · Game ${hand.game}` : ""}`,
    them: match.games ? "" : opponent.label,
    scores: isShowdown ? hand.scores_after : hand.scores_before,
    pile: frame.pile,
    taken: takenBy("opponent", eventsSeen(hand, step)),
  });
