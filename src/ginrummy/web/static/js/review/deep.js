// A deep look at one decision: its likeliest moves, played out many times.

/** @import {AnyDecision, RatedMove, Replay, ReplayedHand} from "../logic/types.js" */
import { choiceInWords, deepVerdict, eventsSeen, withError } from "../logic/review.js";
import { request } from "../ui/api.js";
import { html, withCards } from "../ui/dom.js";
import { whenReady } from "./polling.js";

/** What the player could see, as the bot protocol has it. @param {AnyDecision} decision @param {ReplayedHand} hand @param {Replay} match */
const viewAt = ({ step, moves }, hand, { rules }) => ({
  rules,
  hand_number: hand.number,
  dealer: hand.dealer,
  scores: hand.scores_before,
  cards: hand.frames[step].you.cards,
  upcard: hand.frames[0].pile[0],
  events: eventsSeen(hand, step),
  stock: hand.frames[step].stock,
  legal: moves.map(({ move }) => move).sort(),
});

/**
 * @param {AnyDecision} decision @param {ReplayedHand} hand @param {Replay} match
 * @param {string[]} also Moves to roll out, however poor they look.
 */
export async function lookDeeply(decision, hand, match, also) {
  const body = { view: viewAt(decision, hand, match), deep: true, also: [...new Set(also)] };
  /** @type {{moves: RatedMove[]}} */
  const { moves } = await whenReady(() => request("POST", "/api/analysis", body));
  const rolledOut = moves.filter(({ error }) => typeof error === "number");
  if (!rolledOut.length) return [html("p", {}, "There is nothing to play out here.")];
  const rows = rolledOut.map(({ move, cost, error = 0 }, rank) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, ...withCards(choiceInWords(move, decision, hand))),
      html("td", {}, rank ? `costs ${withError(cost, error)}` : "best"),
    ),
  );
  return [
    html("h3", {}, "Played out many times"),
    html("table", { class: "figures-table" }, html("tbody", {}, ...rows)),
    html("p", { class: "small" }, deepVerdict(rolledOut, decision.best)),
  ];
}
