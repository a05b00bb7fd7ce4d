// What this browser saw of each deal, kept so that it can be checked when the secret is shown.

/** @import {Match} from "../logic/types.js" */
/** @import {DealCheck, Deals, Seen} from "../logic/fairness.js" */
import { checkDeal } from "../logic/fairness.js";
import { _ } from "../logic/language.js";
import { randomText } from "./random.js";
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

/**
 * A cut is known to be this browser's only once its deal was accepted: until then another device may have made it.
 * @param {string} id @param {number} handNumber @returns {Seen}
 */
const seenOf = (id, handNumber) => ({
  isCutUnanswered: true,
  ...witnessedMatches().find((match) => match.id === id)?.hands[handNumber],
});

/**
 * Note the coming hand's seal, and only then choose the cut.
 * @param {Match} match
 */
export function cutFor(match) {
  if (match.board) return randomText();
  const handNumber = match.view.hand_number + 1;
  witness(match, handNumber, { seal: match.seal ?? "", cut: match.cut ?? randomText() });
  return seenOf(match.id, handNumber).cut;
}

/** @param {string} id @param {number} handNumber @param {string} cut */
export const cutAccepted = (id, handNumber, cut) =>
  update(id, ({ hands }) => {
    hands[handNumber] = { ...hands[handNumber], cut, isCutUnanswered: false };
  });

/** For a page that is no one game's. @param {Match} match @returns {Promise<Deals>} */
export const dealsOf = async ({ game }) => (await import(`../games/${game}/deals.js`)).DEALS;

/** @param {Match} match @param {number} handNumber @param {Deals} deals @returns {DealCheck} */
export function checkOf(match, handNumber, deals) {
  const { view } = match;
  if (match.mode.guided)
    return {
      state: "chosen",
      detail: _("We chose this deal to teach with, so it was not shuffled. Those of a match are."),
    };
  if (match.board)
    return {
      state: "unsealed",
      detail: _("This match began from a position on the analysis board, so it has no seals and no record."),
    };
  if (view.hand_number === handNumber) witness(match, handNumber, deals.witness(view));
  return checkDeal(handNumber, match.hands[handNumber - 1], seenOf(match.id, handNumber), match, deals);
}

/** @param {string} id */
export const markChecked = (id) => update(id, (witnessed) => delete witnessed.checkAfter);
