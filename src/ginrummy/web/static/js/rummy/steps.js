// The difference between two views, as steps that the table can show one at a time.

/** @import {GameEvent, View} from "./types.js" */
import { endsHand, isPickUp } from "./moves.js";

/**
 * What lies on the table at one moment.
 * @typedef {{cards: string[], melds: string[][], pile: string[], stock: number, theirs: number, reshuffles: number}} Table
 * @typedef {{event: GameEvent | null, table: Table}} Step The deal has no event.
 */

/** @param {GameEvent[]} events */
export const reshufflesIn = (events) => events.filter(({ move }) => move === "reshuffle").length;

/** @param {View} view @param {number} dealt @returns {Table} */
export function tableOf({ cards, melds, pile, stock, events }, dealt) {
  const last = events.at(-1);
  const holdsOneMore = last?.by === "opponent" && (isPickUp(last) || (endsHand(last) && !last.card));
  const theirs = cards.length ? dealt + Number(holdsOneMore) : 0;
  return { cards, melds, pile, stock, theirs, reshuffles: reshufflesIn(events) };
}

/** @param {string} upcard @param {GameEvent[]} events */
function pileAfter(upcard, events) {
  const pile = [upcard];
  for (const { move, card } of events) {
    if (move === "take") pile.pop();
    else if (move === "reshuffle") pile.splice(0, pile.length - 1);
    else if (move === "discard" && card) pile.push(card);
  }
  return pile;
}

/**
 * The table just before an event.
 * @param {Table} table @param {GameEvent} event
 * @returns {Table}
 */
function undo(table, { by, move, card }) {
  const before = { ...table };
  const pickedUp = isPickUp({ by, move });
  if (!pickedUp && !card) return before;
  if (by === "opponent") before.theirs += pickedUp ? -1 : 1;
  else if (card) before.cards = pickedUp ? table.cards.filter((held) => held !== card) : [...table.cards, card];
  if (move === "draw") before.stock += 1;
  else if (card) before.pile = pickedUp ? [...table.pile, card] : table.pile.slice(0, -1);
  before.melds = table.melds.filter((meld) => meld.every((held) => before.cards.includes(held)));
  return before;
}

/**
 * Worked backwards from the later view, so the last step is always exactly what the server sent.
 * @param {View} before @param {View} after @param {number} dealt
 * @returns {Step[]}
 */
export function stepsBetween(before, after, dealt) {
  const isNewHand = after.hand_number !== before.hand_number;
  /** @type {Step[]} */
  const steps = [];
  let table = tableOf(after, dealt);
  for (const event of after.events.slice(isNewHand ? 0 : before.events.length).reverse()) {
    steps.unshift({ event, table });
    table = undo(table, event);
    if (event.move !== "reshuffle") continue;
    const pile = pileAfter(after.upcard ?? "", after.events.slice(0, -steps.length));
    table = { ...table, pile, stock: 0, reshuffles: table.reshuffles - 1 };
  }
  return isNewHand ? [{ event: null, table }, ...steps] : steps;
}
