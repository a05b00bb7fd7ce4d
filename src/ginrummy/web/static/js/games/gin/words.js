// What Gin Rummy's table says.

/** @import {GameEvent, HandResult, Match, View} from "./types.js" */
/** @import {Side} from "../../logic/types.js" */
/** @import {Choices, Move} from "./moves.js" */
import { printed } from "../../logic/cards.js";
import { resultOnShow } from "../../logic/intents.js";
import { opponent, otherThan } from "../../logic/opponent.js";
import { nameOf } from "../../logic/words.js";
import { parseMove } from "./moves.js";

/** The hand is void when the stock is down to this. It words the warning; the server applies the rule. */
const LAST_STOCK = 2;
const WARN_AT_DRAWS = 4;

/** @param {GameEvent} event @param {boolean} isGin */
function deed({ move, card }, isGin) {
  const name = card ? printed(card) : "";
  /** @type {Record<string, string>} */
  const deeds = {
    draw: name ? `drew ${name}` : "drew a card",
    take: `took ${name}`,
    discard: `threw ${name}`,
    knock: `threw ${name} to ${isGin ? "go gin" : "knock"}`,
    pass: "passed",
    "big-gin": "went Big Gin",
  };
  return deeds[move];
}

/**
 * A hand so far, one sentence a turn.
 * @param {GameEvent[]} events @param {HandResult} [result] If the hand has one, to tell a gin from a knock.
 */
export function turns(events, result) {
  const isGin = result?.outcome === "gin";
  /** @type {{by: Side, text: string}[]} */
  const found = [];
  for (const event of events) {
    const last = found.at(-1);
    if (last?.by === event.by) last.text = `${last.text.replace(/ a card$/, "")} and ${deed(event, isGin)}`;
    else found.push({ by: event.by, text: `${nameOf(event.by)} ${deed(event, isGin)}` });
  }
  return found;
}

/** @param {Move} move @param {string[]} pile @param {boolean} [isGin] */
export function moveInWords({ action, card }, pile, isGin = false) {
  const name = printed(card ?? pile.at(-1) ?? "AS");
  return {
    deal: "Deal",
    draw: "Draw from the stock",
    take: `Take ${name}`,
    pass: "Pass",
    discard: `Throw ${name}`,
    knock: `${isGin ? "Go gin" : "Knock"} with ${name}`,
    "big-gin": "Go Big Gin",
  }[action];
}

/**
 * What the player may do now.
 * @param {View} view @param {Choices} choices @param {string | null} selected
 */
export function instruction(view, choices, selected) {
  const top = printed(view.pile.at(-1) ?? "AS");
  if (!choices.moves.length) return `Waiting for ${opponent.object}`;
  if (choices.allows("deal")) return "Ready to deal";
  if (choices.allows("pass")) return `Your turn: take ${top} or pass`;
  if (choices.allows("take")) return `Your turn: draw, or take ${top}`;
  if (choices.allows("draw")) return "Both passed: draw from the stock";
  if (selected) return `Throwing ${printed(selected)} leaves ${view.deadwood_after[selected]} deadwood`;
  if (choices.offersBigGin) return "All eleven melded: Big Gin!";
  if (choices.gins.length) return "You have gin!";
  const mayKnock = choices.allows("knock");
  if (view.stock === LAST_STOCK) return mayKnock ? "Last turn: knock, or nobody scores" : "Last throw of the hand";
  return mayKnock ? "Throw a card, or knock" : "Choose a card to throw";
}

/** Empty while there are plenty. @param {number} stock */
export function stockWarning(stock) {
  const draws = stock - LAST_STOCK;
  return draws > WARN_AT_DRAWS || draws < 0 ? "" : (["No draws left", "Last draw"][draws] ?? `${draws} draws left`);
}

/** @param {HandResult} result */
export function headline({ outcome, knocker, winner, points }) {
  if (!winner) return "Nobody wins this hand";
  const yours = winner === "you";
  if (outcome === "undercut")
    return knocker === "you" ? `${opponent.subject} undercuts you` : "Undercut! You win the hand";
  if (outcome === "knock" && !points)
    return yours ? "A tie: you win the hand" : `A tie: ${opponent.object} wins the hand`;
  if (outcome === "knock") return yours ? "You knock and win the hand" : `${opponent.subject} knocks and wins`;
  const gin = outcome === "gin" ? "gin" : "Big Gin";
  return yours ? `You go ${gin}!` : `${opponent.subject} goes ${gin}`;
}

/** @typedef {{sign: string, amount: number, label: string, opens?: boolean, closes?: boolean}} Term Brackets open and close round what is doubled. */

/**
 * The score of a hand as a sum.
 * @param {HandResult} result
 * @returns {Term[]}
 */
export function sum({ outcome, winner, deadwood, bonus, multiplier, points }) {
  if (!winner) return [];
  const whose = (/** @type {Side} */ side) => (side === "you" ? "your deadwood" : `${opponent.possessive} deadwood`);
  const loser = otherThan(winner);
  /** @type {Term[]} */
  const terms = [{ sign: "", amount: deadwood[loser], label: whose(loser) }];
  if (outcome === "knock" || outcome === "undercut")
    terms.push({ sign: "−", amount: deadwood[winner], label: whose(winner) });
  if (bonus) terms.push({ sign: "+", amount: bonus, label: "bonus" });
  if (multiplier > 1 && terms.length > 1) {
    terms[0].opens = true;
    terms[terms.length - 1].closes = true;
  }
  if (multiplier > 1) terms.push({ sign: "×", amount: multiplier, label: "doubled" });
  return [...terms, { sign: "=", amount: points, label: winner === "you" ? "you score" : opponent.scores }];
}

/** @param {HandResult} result @param {number} stock */
export function footnote({ outcome, knocker, layoffs }, stock) {
  if (outcome === "void") return stock === LAST_STOCK ? "The stock ran down to two cards." : "It reached 100 throws.";
  if (!layoffs.length) return "";
  return `${knocker === "you" ? `${opponent.subject} lays` : "You lay"} off ${layoffs.map(printed).join(" ")}`;
}

/** The deal, and then each turn. @param {Match} match */
export function historyOf(match) {
  const { dealer, upcard, events } = match.view;
  if (!upcard) return [];
  const deal = { by: dealer, text: `${nameOf(dealer)} dealt, and turned up ${printed(upcard)}` };
  return [deal, ...turns(events, resultOnShow(match))];
}

/** A move that is on its way to the server. @param {string} text */
export function sentInWords(text) {
  const { action, card } = parseMove(text);
  const name = card ? printed(card) : "";
  return {
    deal: "the deal",
    draw: "your draw",
    take: "your take from the pile",
    pass: "your pass",
    discard: `your throw of ${name}`,
    knock: `your knock with ${name}`,
    "big-gin": "your Big Gin",
  }[action];
}

/**
 * The latest turn. At a showdown it stands over the opponent's cards, and is the opponent's last.
 * @param {GameEvent[]} events @param {HandResult} [result]
 */
export function latestNews(events, result) {
  const told = turns(events, result).findLast(({ by }) => !result || by === "opponent");
  return told?.text ?? (result ? `${opponent.label} had no turn` : "");
}
