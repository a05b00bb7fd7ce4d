// Checking a finished hand against its seal, its cut, and the cards that this browser was shown.

/** @import {GameEvent, HandResult, Match, Side} from "./types.js" */
import { PACK } from "./cards.js";
import { otherThan } from "./opponent.js";
import { sha256 } from "./sha256.js";

/** @typedef {{seal?: string, cut?: string, isCutUnanswered?: boolean, upcard?: string | null, events?: GameEvent[]}} Seen What this browser saw. */
/** @typedef {Pick<Match, "mode" | "first_dealer" | "view" | "hands">} Seating */
/** @typedef {{state: "fair" | "partly" | "sealed" | "chosen" | "unsealed" | "fault", detail: string}} DealCheck */

/** @param {string} secret @param {string} cut */
export function deckOf(secret, cut) {
  const digests = PACK.map((card) => sha256(`${secret}:${cut}:${card}`) + card);
  return digests.sort().map((digest) => digest.slice(-2));
}

/**
 * Worked out from the rules, and not taken from the server, which could otherwise choose who gets which ten cards.
 * @param {number} handNumber @param {Seating} seating @returns {Side}
 */
export function dealerOf(handNumber, { first_dealer, view, hands }) {
  const rule = view.rules.next_dealer;
  if (!rule) return handNumber % 2 ? first_dealer : otherThan(first_dealer);
  const winner = hands.slice(0, handNumber - 1).findLast((hand) => hand.winner)?.winner;
  return !winner ? first_dealer : rule === "winner" ? winner : otherThan(winner);
}

/** @param {string[]} deck @param {Side} dealer */
export function dealFrom(deck, dealer) {
  const [first, second] = [deck.slice(0, 10), deck.slice(10, 20)];
  const [you, opponent] = dealer === "opponent" ? [first, second] : [second, first];
  return { you, opponent, upcard: deck[20], stock: deck.slice(21) };
}

/**
 * Whether the hand's events, played on this deck, give the cards that were seen.
 * @param {ReturnType<typeof dealFrom>} dealt @param {HandResult} result @param {Seen} seen
 */
function cameFromDeck(dealt, result, { upcard, events = [] }) {
  const held = { you: new Set(dealt.you), opponent: new Set(dealt.opponent) };
  const pile = [dealt.upcard];
  for (const { by, move, card } of events) {
    if (move === "draw" || move === "take") {
      const due = move === "draw" ? dealt.stock.shift() : pile.pop();
      if (!due || (card && card !== due)) return false;
      held[by].add(due);
    } else if (card) {
      if (!held[by].delete(card)) return false;
      pile.push(card);
    }
  }
  const same = (/** @type {"you" | "opponent"} */ side) =>
    `${[...held[side]].sort()}` === `${result.cards[side].toSorted()}`;
  return upcard === dealt.upcard && same("you") && same("opponent");
}

/** Between friends the cut is the first dealer's and then the other's. @param {string} cut @param {string} own @param {Seating} seating */
function holdsCut(cut, own, { mode, first_dealer }) {
  if (!mode.between_people) return cut === own;
  return first_dealer === "you" ? cut.startsWith(own) : cut.endsWith(own);
}

/** @param {number} handNumber @param {HandResult} result @param {Seen} seen @param {Seating} seating @returns {DealCheck} */
export function checkDeal(handNumber, result, seen, seating) {
  const fault = (/** @type {string} */ detail) => /** @type {DealCheck} */ ({ state: "fault", detail });
  if (seen.seal !== undefined && seen.seal !== result.seal)
    return fault("The seal is not the one shown before the deal.");
  const isOwnCut = seen.cut !== undefined && holdsCut(result.cut, seen.cut, seating);
  if (seen.cut !== undefined && !isOwnCut && !seen.isCutUnanswered)
    return fault("The cut is not the one that you made.");
  if (result.secret === null) return { state: "sealed", detail: "The secret is kept while others play these deals." };
  if (sha256(result.secret) !== result.seal) return fault("The secret does not match the seal.");
  const dealt = dealFrom(deckOf(result.secret, result.cut), dealerOf(handNumber, seating));
  if (seen.events && !cameFromDeck(dealt, result, seen)) {
    return fault("The cards played are not those of the sealed deck.");
  }
  if (seen.seal === undefined || !seen.events) {
    const detail =
      "No fault was found. Some checks could not be made, since this browser has no record of the whole hand. That is usual if you played it on another device.";
    return { state: "partly", detail };
  }
  // Each browser sees only its own half, so anything put between the two would give the server a say in the deck.
  if (isOwnCut && seating.mode.between_people && result.cut.length !== 2 * (seen.cut ?? "").length) {
    const detail = "The seal, your cut and the cards match, but the rest of the cut is not as a browser makes it.";
    return { state: "partly", detail };
  }
  return isOwnCut
    ? { state: "fair", detail: "The seal, the cut and every card match what this browser saw." }
    : {
        state: "partly",
        detail: "The seal and the cards match, but the cut is not this browser’s. Did you deal on another device?",
      };
}
