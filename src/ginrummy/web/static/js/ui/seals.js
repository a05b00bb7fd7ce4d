// What this browser saw of each deal, kept so that it can be checked when the secret is shown.

/** @import {Match} from "../logic/types.js" */
/** @import {Seen} from "../logic/fairness.js" */
import { checkDeal } from "../logic/fairness.js";
import { recall, remember } from "./storage.js";

/** @typedef {{id: string, hands: Record<number, Seen>, checkAfter?: string | null}} Witnessed */

const MATCHES_KEPT = 30;

export const witnessedMatches = () => recall("deals", /** @type {Witnessed[]} */ ([]));

/** @param {string} id @param {(witnessed: Witnessed) => void} change */
function update(id, change) {
  const matches = witnessedMatches();
  const witnessed = matches.find((match) => match.id === id) ?? { id, hands: {} };
  change(witnessed);
  remember("deals", [...matches.filter((match) => match.id !== id), witnessed].slice(-MATCHES_KEPT));
}

/** What was seen first stands: a later answer cannot overwrite it. @param {Match} match @param {number} handNumber @param {Seen} seen */
function witness(match, handNumber, seen) {
  update(match.id, (witnessed) => {
    witnessed.hands[handNumber] = { ...seen, ...witnessed.hands[handNumber] };
    witnessed.checkAfter = match.sealed_until;
  });
}

/** @param {string} id @param {number} handNumber @returns {Seen} */
const seenOf = (id, handNumber) => witnessedMatches().find((match) => match.id === id)?.hands[handNumber] ?? {};

/**
 * Note the coming hand's seal, and only then choose the cut.
 * @param {Match} match
 */
export function cutFor(match) {
  const handNumber = match.view.hand_number + 1;
  const random = [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join("");
  witness(match, handNumber, { seal: match.seal ?? "", cut: match.cut ?? random });
  return seenOf(match.id, handNumber).cut;
}

/** The deal was refused as stale, so another device may have made the cut. @param {Match} match */
export const doubtCut = (match) => witness(match, match.view.hand_number + 1, { isCutUnanswered: true });

/** @param {Match} match @param {number} handNumber */
export function verdictOn(match, handNumber) {
  const { view } = match;
  if (view.hand_number === handNumber) witness(match, handNumber, { upcard: view.upcard, events: view.events });
  return checkDeal(handNumber, match.hands[handNumber - 1], seenOf(match.id, handNumber));
}

/** @param {string} id */
export const markChecked = (id) => update(id, (witnessed) => delete witnessed.checkAfter);
