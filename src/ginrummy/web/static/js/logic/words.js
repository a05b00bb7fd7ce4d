// What the table says.

/** @import {GameEvent, HandResult, Side, View} from "./types.js" */
import { listed, printed } from "./cards.js";

/** The hand is void when the stock is down to this. It words the warning; the server applies the rule. */
export const LAST_STOCK = 2;

/** @param {Side} side */
export const nameOf = (side) => (side === "you" ? "You" : "Computer");

/** @param {Side} side @returns {Side} */
export const otherThan = (side) => (side === "you" ? "opponent" : "you");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} chance */
export const percent = (chance) => `${(chance * 100).toFixed(1)}%`;

/** @param {GameEvent} event */
function deed({ move, card }) {
  const name = card ? printed(card) : "";
  /** @type {Record<string, string>} */
  const deeds = {
    draw: name ? `drew ${name}` : "drew a card",
    take: `took ${name}`,
    discard: `threw ${name}`,
    knock: `knocked with ${name}`,
    pass: "passed",
    "big-gin": "went Big Gin",
  };
  return deeds[move];
}

/**
 * A hand so far, one sentence a turn.
 * @param {GameEvent[]} events
 */
export function turns(events) {
  /** @type {{by: Side, text: string}[]} */
  const found = [];
  for (const event of events) {
    const last = found.at(-1);
    if (last?.by === event.by) last.text += ` and ${deed(event)}`;
    else found.push({ by: event.by, text: `${nameOf(event.by)} ${deed(event)}` });
  }
  return found;
}

/** @param {string} move @param {string} [top] The top of the pile. */
export function moveInWords(move, top) {
  const [action, card] = move.split(" ");
  if (card) return `${action === "knock" ? "Knock with" : "Throw"} ${printed(card)}`;
  if (action === "take") return top ? `Take ${printed(top)}` : "Take from the pile";
  return { draw: "Draw from the stock", pass: "Pass", "big-gin": "Go Big Gin" }[action] ?? "Deal";
}

/** @param {Pick<View, "legal">} view */
export const knockingCards = (view) =>
  view.legal.filter((move) => move.startsWith("knock ")).map((move) => move.slice(6));

/** @param {View} view */
export const ginCards = (view) => knockingCards(view).filter((card) => view.deadwood_after[card] === 0);

/** The ending that this throw or knock would pass up, if any. @param {View} view @param {string} move */
export function betterEnding(view, move) {
  if (view.legal.includes("big-gin")) return "Big Gin";
  const gins = ginCards(view);
  return gins.length && !gins.some((card) => move === `knock ${card}`) ? "gin" : null;
}

/**
 * What the player may do now.
 * @param {View} view @param {string | null} selected
 */
export function instruction(view, selected) {
  const top = printed(view.pile.at(-1) ?? "AS");
  if (view.legal.includes("pass")) return `Your turn: take ${top} or pass`;
  if (view.legal.includes("take")) return `Your turn: draw, or take ${top}`;
  if (view.legal.includes("draw")) return "Both passed: draw from the stock";
  if (selected) return `Throwing ${printed(selected)} leaves ${view.deadwood_after[selected]} deadwood`;
  if (view.legal.includes("big-gin")) return "All eleven melded: Big Gin!";
  if (ginCards(view).length) return "You have gin!";
  if (view.stock === LAST_STOCK)
    return knockingCards(view).length ? "Last turn: knock, or nobody scores" : "Last throw of the hand";
  return knockingCards(view).length ? "Throw a card, or knock" : "Choose a card to throw";
}

/** @param {HandResult} result */
export function headline({ outcome, knocker, winner }) {
  if (!winner) return "Nobody wins this hand";
  const yours = winner === "you";
  if (outcome === "undercut") return knocker === "you" ? "The computer undercuts you" : "Undercut! You win the hand";
  if (outcome === "knock") return yours ? "You knock and win the hand" : "The computer knocks and wins";
  const gin = outcome === "gin" ? "gin" : "Big Gin";
  return yours ? `You go ${gin}!` : `The computer goes ${gin}`;
}

/**
 * The score of a hand as a sum.
 * @param {HandResult} result
 * @returns {{sign: string, amount: number, label: string}[]}
 */
export function sum({ outcome, winner, deadwood, bonus, multiplier, points }) {
  if (!winner) return [];
  const whose = (/** @type {Side} */ side) => (side === "you" ? "your deadwood" : "its deadwood");
  const loser = otherThan(winner);
  const terms = [{ sign: "", amount: deadwood[loser], label: whose(loser) }];
  if (!outcome.endsWith("gin")) terms.push({ sign: "−", amount: deadwood[winner], label: whose(winner) });
  if (bonus) terms.push({ sign: "+", amount: bonus, label: "bonus" });
  if (multiplier > 1) terms.push({ sign: "×", amount: multiplier, label: "the total" });
  return [...terms, { sign: "=", amount: points, label: winner === "you" ? "you score" : "it scores" }];
}

/** @param {HandResult} result @param {number} stock */
export function footnote({ outcome, knocker, layoffs }, stock) {
  if (outcome === "void") return stock === LAST_STOCK ? "The stock ran down to two cards." : "It reached 100 throws.";
  if (!layoffs.length) return "";
  return `${knocker === "you" ? "The computer lays" : "You lay"} off ${listed(layoffs)}`;
}
