// How each event of a hand changes what lies on the table. A card keeps its key for as long as it is in sight.

/** @import {Groups} from "../../table/staging.js" */
/** @import {GameEvent, Table, View} from "./types.js" */
import { backs, dealtOf, keysFor, leaving, newKeys, turning, without } from "../../melding/keys.js";
import { DEALT, inOrder, isRedThree, PACK_SIZE } from "./pack.js";

/** The stock's top cards, which a draw turns into its own. */
export const STOCK_KEYS = ["stock", "stock-2", "stock-3"];

/** @param {Groups} melds @param {Groups} more @returns {Groups} */
export const joined = (melds, more) => ({
  ...melds,
  ...Object.fromEntries(Object.entries(more).map(([rank, cards]) => [rank, [...(melds[rank] ?? []), ...cards]])),
});

/** With its red threes replaced. If the opponent's cards are named, it is played face up. @param {{you: string[], opponent?: string[]}} hands @returns {Table} */
export function dealt({ you, opponent }) {
  const named = {};
  return {
    isFaceUp: Boolean(opponent),
    hands: { you: newKeys(inOrder(you), named), opponent: newKeys(opponent ?? backs(you.length), named) },
    melds: { you: {}, opponent: {} },
    threes: { you: [], opponent: [] },
    pile: [],
    stock: PACK_SIZE - 2 * DEALT,
    fresh: [],
    named,
    turned: [],
  };
}

/** @param {Table} table Its `named` is added to. @param {GameEvent} event @returns {Partial<Table>} */
function changeOf(table, event) {
  const { move, card = "", cards = [], count = 0, melds = {} } = event;
  const [by, { named, pile, stock }] = [event.by ?? "you", table];
  const [held, isHidden] = [table.hands[by], by === "opponent" && !table.isFaceUp];
  /** @param {string[]} faces */
  const fromHand = (faces) => leaving(faces, held, isHidden, named);
  switch (move) {
    case "turn": {
      const keys = newKeys([card], named);
      return { pile: [...pile, ...keys], stock: stock - 1, turned: turning(STOCK_KEYS, keys) };
    }
    case "three": {
      // A take leaves the pile's red threes behind, for the events that follow it.
      const taken = pile.every(isRedThree) ? keysFor([card], pile) : [];
      const keys = taken.length ? taken : newKeys([card], named);
      const source = taken.length
        ? { pile: without(pile, taken) }
        : { stock: stock - 1, turned: turning(STOCK_KEYS, keys) };
      return {
        ...source,
        threes: { ...table.threes, [by]: [...table.threes[by], ...keys] },
        fresh: [...table.fresh, ...keys],
      };
    }
    case "draw": {
      const keys = newKeys(isHidden ? backs(count) : cards, named);
      const hands = { ...table.hands, [by]: [...held, ...keys] };
      return { hands, stock: stock - count, fresh: isHidden ? [] : keys, turned: turning(STOCK_KEYS, keys) };
    }
    case "discard": {
      const { keys, left, turned } = fromHand([card]);
      return { hands: { ...table.hands, [by]: left }, pile: [...pile, ...keys], turned };
    }
    case "meld":
    case "take": {
      const [faces, isTake] = [Object.values(melds).flat(), move === "take"];
      const top = isTake ? faces.indexOf(card) : -1;
      const { keys, left, turned } = fromHand(faces.filter((_, place) => place !== top));
      const laid = isTake ? keys.toSpliced(top, 0, ...pile.slice(-1)) : keys;
      const rest = isTake ? pile.slice(0, -1).filter((key) => !isRedThree(key)) : [];
      const [gained, unplaced] = [isHidden ? newKeys(backs(rest.length), named) : rest, [...laid]];
      const groups = Object.entries(melds).map(([rank, { length }]) => [rank, unplaced.splice(0, length)]);
      return {
        hands: { ...table.hands, [by]: [...left, ...gained] },
        melds: { ...table.melds, [by]: joined(table.melds[by], Object.fromEntries(groups)) },
        pile: isTake ? pile.filter(isRedThree) : pile,
        fresh:
          by === "you" ? (isTake ? gained : without(table.fresh, laid)) : [...(isTake ? gained : table.fresh), ...laid],
        turned: [...turned, ...turning(rest, gained)],
      };
    }
    default:
      return {};
  }
}

/** @param {Table} before @param {GameEvent} event @returns {Table} */
export function advance(before, event) {
  const table = { ...before, named: { ...before.named }, turned: [] };
  return { ...table, ...changeOf(table, event) };
}

/** The hand that a view is of, as it was dealt. @param {View} view */
export function dealtFor({ cards, events, melds }) {
  const own = events.filter(({ by }) => by === "you");
  const thrown = own.flatMap(({ move, card = "" }) => (move === "discard" ? [card] : []));
  const gained = own.flatMap(({ move, card = "", cards = [] }) => (move === "take" ? [card, ...cards] : cards));
  return dealt({ you: dealtOf([...cards, ...thrown, ...Object.values(melds.you).flat()], gained) });
}

/** @param {View} view @returns {Table} */
export const tableOf = (view) => view.events.reduce(advance, dealtFor(view));
