// The difference between two views, as steps that the table can show one at a time.

/** @import {GameEvent, View} from "./types.js" */

/**
 * What lies on the table at one moment.
 * @typedef {{cards: string[], melds: string[][], pile: string[], stock: number, theirs: number}} Table
 * @typedef {{event: GameEvent | null, table: Table}} Step The deal has no event.
 */

const DEALT = 10;

/** @param {GameEvent} event */
export const isPickUp = (event) => event.move === "draw" || event.move === "take";

/** @param {View} view @returns {Table} */
export function tableOf({ cards, melds, pile, stock, events }) {
  const last = events.at(-1);
  const holdsEleven = last?.by === "opponent" && (isPickUp(last) || last.move === "big-gin");
  return { cards, melds, pile, stock, theirs: cards.length ? DEALT + Number(holdsEleven) : 0 };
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
 * @param {View} before @param {View} after
 * @returns {Step[]}
 */
export function stepsBetween(before, after) {
  const isNewHand = after.hand_number !== before.hand_number;
  /** @type {Step[]} */
  const steps = [];
  let table = tableOf(after);
  for (const event of after.events.slice(isNewHand ? 0 : before.events.length).reverse()) {
    steps.unshift({ event, table });
    table = undo(table, event);
  }
  return isNewHand ? [{ event: null, table }, ...steps] : steps;
}
