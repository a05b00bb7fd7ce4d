// The score sheet and the list of this hand's moves.

/** @import {Both, HandResult, Match} from "../logic/types.js" */
import { printed } from "../logic/cards.js";
import { opponent } from "../logic/opponent.js";
import { nameOf, turns } from "../logic/words.js";
import { all, byId, html, withCards, write } from "../ui/dom.js";

const OUTCOMES = { knock: "Knock", undercut: "Undercut", gin: "Gin", "big-gin": "Big Gin", void: "Void" };

/** @param {(Node | string)[]} heading @param {Both<number | string>} amounts @param {string} [style] */
const line = (heading, amounts, style = "") =>
  html(
    "tr",
    { class: style },
    html("th", { scope: "row" }, ...heading),
    html("td", {}, `${amounts.you}`),
    html("td", {}, `${amounts.opponent}`),
  );

/** @param {HandResult["winner"]} side @param {number} amount */
const awarded = (side, amount) => ({ you: side === "you" ? amount : "", opponent: side === "opponent" ? amount : "" });

/** @param {Match} match */
export function resultTitle({ result }) {
  if (!result) return "Score sheet";
  const hasWon = result.winner === "you";
  if (result.resigned) return `${hasWon ? opponent.subject : "You"} gave up`;
  if (result.claimed) return hasWon ? "You win on time" : `${opponent.subject} wins on time`;
  return hasWon ? "You win the match!" : `${opponent.subject} wins`;
}

/** @param {Match} match */
export function showScoreSheet(match) {
  const { hands, view, result } = match;
  const lines = hands.map((hand, place) =>
    line(
      [html("span", { class: "number" }, `${place + 1}`), ` ${OUTCOMES[hand.outcome]}`],
      awarded(hand.winner, hand.points),
    ),
  );
  const totals = [line([result ? "Points" : `Points, to ${view.target}`], view.scores, "subtotal")];
  if (result) {
    const won = html("span", { class: "muted" }, ` (${view.hands_won.you}–${view.hands_won.opponent})`);
    totals.push(
      line(["Game bonus"], awarded(result.winner, result.game_bonus)),
      line(["Hands won", won], result.hand_bonuses),
      line(["Total"], result.totals, "total"),
    );
  }
  write(byId("sheet-title"), resultTitle(match));
  byId("sheet").dataset.winner = result?.winner ?? "";
  byId("sheet-lines").replaceChildren(...lines);
  byId("sheet-totals").replaceChildren(...totals);
  for (const action of all("[data-needs-a-hand]")) action.hidden = !hands.length;
  byId("sheet-actions").hidden = result === null;
  byId("sheet").classList.toggle("final", result !== null);
}

/** @param {Match} match */
export function showMoves({ view }) {
  const deal = view.upcard ? [`${nameOf(view.dealer)} dealt, and turned up ${printed(view.upcard)}`] : [];
  const lines = [...deal, ...turns(view.events).map((turn) => turn.text)];
  byId("moves-list").replaceChildren(...lines.reverse().map((text) => html("li", {}, ...withCards(text))));
}
