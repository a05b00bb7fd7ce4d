// Checking a finished hand against its seal, its cut, and the cards that this browser was shown.

import { _ } from "./language.js";
/** @import {Both, Match, Side} from "./types.js" */
import { otherThan } from "./opponent.js";
import { sha256 } from "./sha256.js";

/**
 * What this browser saw. The rest is whatever the game's `Deals.witness` gave.
 * @typedef {{seal?: string, cut?: string, isCutUnanswered?: boolean, events?: unknown[]}} Seen
 */
/** @typedef {{state: "fair" | "partly" | "sealed" | "chosen" | "unsealed" | "fault", detail: string}} DealCheck */
/**
 * How a game deals: each has one in its `deals.js`. Who dealt is worked out from the rules, and not taken from the
 * server, which could otherwise choose who gets which cards.
 * @template {Match} [M=Match]
 * @typedef {{
 *   pack(match: M): string[],
 *   faces?: typeof import("./cards.js").faces,
 *   witness(view: M["view"]): Seen,
 *   parts(deck: string[], handNumber: number, match: M): Both<string[]> & {rest: Record<string, string[]>},
 *   cameFrom(deck: string[], handNumber: number, match: M, result: M["hands"][number], seen: any): boolean,
 * }} Deals `parts` is what each was dealt, and the rest under headings. `faces` is for a pack other than the French.
 */

/** A second copy of a card is hashed as `7H#2`. @param {string} secret @param {string} cut @param {string[]} pack */
export function deckOf(secret, cut, pack) {
  const digests = pack.map((card, place) => {
    const copy = pack.slice(0, place + 1).filter((other) => other === card).length;
    return `${sha256(`${secret}:${cut}:${card}${copy > 1 ? `#${copy}` : ""}`)} ${card}`;
  });
  return digests.sort().map((digest) => digest.split(" ")[1]);
}

/** Where the deal alternates. @param {number} handNumber @param {Pick<Match, "first_dealer">} match */
export const inTurn = (handNumber, { first_dealer }) => (handNumber % 2 ? first_dealer : otherThan(first_dealer));

/** The same number to each, the dealer's last. @param {string[]} deck @param {number} count @param {Side} dealer */
export function handsFrom(deck, count, dealer) {
  const [first, second] = [deck.slice(0, count), deck.slice(count, 2 * count)];
  return dealer === "opponent" ? { you: first, opponent: second } : { you: second, opponent: first };
}

/** @param {Iterable<string>} some @param {Iterable<string>} others */
export const areSameCards = (some, others) => `${[...some].sort()}` === `${[...others].sort()}`;

/** Between friends the cut is the first dealer's and then the other's. @param {string} cut @param {string} own @param {Match} seating */
function holdsCut(cut, own, { mode, first_dealer }) {
  if (!mode.between_people) return cut === own;
  return first_dealer === "you" ? cut.startsWith(own) : cut.endsWith(own);
}

/** @param {number} handNumber @param {Match["hands"][number]} result @param {Seen} seen @param {Match} seating @param {Deals} deals @returns {DealCheck} */
export function checkDeal(handNumber, result, seen, seating, deals) {
  const fault = (/** @type {string} */ detail) => /** @type {DealCheck} */ ({ state: "fault", detail });
  if (seen.seal !== undefined && seen.seal !== result.seal)
    return fault(_("The seal is not the one shown before the deal."));
  const isOwnCut = seen.cut !== undefined && holdsCut(result.cut, seen.cut, seating);
  if (seen.cut !== undefined && !isOwnCut && !seen.isCutUnanswered)
    return fault(_("The cut is not the one that you made."));
  if (result.secret === null)
    return { state: "sealed", detail: _("The secret is kept while others play these deals.") };
  if (sha256(result.secret) !== result.seal) return fault(_("The secret does not match the seal."));
  const deck = deckOf(result.secret, result.cut, deals.pack(seating));
  if (seen.events && !deals.cameFrom(deck, handNumber, seating, result, seen)) {
    return fault(_("What was played is not what was sealed."));
  }
  if (seen.seal === undefined || !seen.events) {
    const detail = _(
      "No fault was found. Some checks could not be made, since this browser has no record of the whole hand. That is usual if you played it on another device.",
    );
    return { state: "partly", detail };
  }
  // Each browser sees only its own half, so anything put between the two would give the server a say in the deck.
  if (isOwnCut && seating.mode.between_people && result.cut.length !== 2 * (seen.cut ?? "").length) {
    const detail = _("The seal, your cut and the deal match, but the rest of the cut is not as a browser makes it.");
    return { state: "partly", detail };
  }
  return isOwnCut
    ? { state: "fair", detail: _("The seal, the cut and the whole deal match what this browser saw.") }
    : {
        state: "partly",
        detail: _("The seal and the deal match, but the cut is not this browser’s. Did you deal on another device?"),
      };
}
