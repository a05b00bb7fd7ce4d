// What the cards on the board do not show: the score, the terms of the hand, the pile, and what the opponent has taken.

/** @import {Replay} from "../logic/types.js" */
/** @import {Viewer} from "./viewer.js" */
import { printed } from "../logic/cards.js";
import { opponent } from "../logic/opponent.js";
import { eventsSeen, takenByOpponent } from "../logic/review.js";
import { byId, html, withCards, write } from "../ui/dom.js";

/** @param {string[]} cards */
const inARow = (cards) => cards.map(printed).join(" ");

/** @param {Viewer} viewer @param {Replay} match */
export function showPosition({ hand, frame, step, isShowdown }, match) {
  const scores = isShowdown ? hand.scores_after : hand.scores_before;
  byId("standing").replaceChildren(
    html("span", {}, `Hand ${hand.number}`, match.games ? ` · Game ${hand.game}` : ""),
    html("b", {}, ...withCards(`You ${scores.you} – ${scores.opponent}${match.games ? "" : ` ${opponent.label}`}`)),
    html("span", {}, `To ${hand.target}`),
  );
  const limit = hand.knock_limit ? `Knock at ${hand.knock_limit}` : "Gin only";
  write(byId("terms"), hand.multiplier > 1 ? `${limit}, scores double` : limit);
  const taken = takenByOpponent(eventsSeen(hand, step));
  write(byId("taken"), taken.length ? `Holds from the pile: ${inARow(taken)}` : "");
  write(
    byId("pile-cards"),
    frame.pile.length ? `Pile, top first: ${inARow(frame.pile.toReversed())}` : "The pile is empty.",
  );
}
