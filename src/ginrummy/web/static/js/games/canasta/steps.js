// How each event of a hand changes what lies on the table. A card keeps its key for as long as it is in sight.

/** @import {Groups} from "../../table/staging.js" */
/** @import {GameEvent, Table, View} from "./types.js" */
import { faceOf } from "../../logic/cards.js";
import { DEALT, inOrder, isRedThree, keysFor, PACK_SIZE, without } from "./pack.js";

/** The stock's top cards, which a draw turns into its own. */
export const STOCK_KEYS = ["stock", "stock-2", "stock-3"];
const BACK = "theirs";

/** New keys, which are noted in `named`. @param {string[]} faces @param {Table["named"]} named */
function name(faces, named) {
  return faces.map((face) => {
    named[face] = (named[face] ?? 0) + 1;
    return named[face] > 1 || face === BACK ? `${face}#${named[face]}` : face;
  });
}

/** @param {number} count */
const backs = (count) => Array(count).fill(BACK);

/** @param {string[]} from @param {string[]} to @returns {[string, string][]} */
const paired = (from, to) => to.map((key, place) => [from[place], key]);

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
    hands: { you: name(inOrder(you), named), opponent: name(opponent ?? backs(you.length), named) },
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
  function fromHand(faces) {
    const gone = isHidden ? held.slice(held.length - faces.length) : keysFor(faces, held);
    const keys = isHidden ? name(faces, named) : gone;
    return { keys, left: without(held, gone), turned: paired(gone, keys) };
  }
  switch (move) {
    case "turn": {
      const keys = name([card], named);
      return { pile: [...pile, ...keys], stock: stock - 1, turned: paired(STOCK_KEYS, keys) };
    }
    case "three": {
      // A take leaves the pile's red threes behind, for the events that follow it.
      const taken = pile.every(isRedThree) ? keysFor([card], pile) : [];
      const keys = taken.length ? taken : name([card], named);
      const source = taken.length
        ? { pile: without(pile, taken) }
        : { stock: stock - 1, turned: paired(STOCK_KEYS, keys) };
      return {
        ...source,
        threes: { ...table.threes, [by]: [...table.threes[by], ...keys] },
        fresh: [...table.fresh, ...keys],
      };
    }
    case "draw": {
      const keys = name(isHidden ? backs(count) : cards, named);
      const hands = { ...table.hands, [by]: [...held, ...keys] };
      return { hands, stock: stock - count, fresh: isHidden ? [] : keys, turned: paired(STOCK_KEYS, keys) };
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
      const [gained, unplaced] = [isHidden ? name(backs(rest.length), named) : rest, [...laid]];
      const groups = Object.entries(melds).map(([rank, { length }]) => [rank, unplaced.splice(0, length)]);
      return {
        hands: { ...table.hands, [by]: [...left, ...gained] },
        melds: { ...table.melds, [by]: joined(table.melds[by], Object.fromEntries(groups)) },
        pile: isTake ? pile.filter(isRedThree) : pile,
        fresh:
          by === "you" ? (isTake ? gained : without(table.fresh, laid)) : [...(isTake ? gained : table.fresh), ...laid],
        turned: [...turned, ...paired(rest, gained)],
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

/** With the opponent's hand turned over. @param {Table} table @param {string[]} faces @returns {Table} */
export function revealed(table, faces) {
  if (table.isFaceUp) return table;
  const named = { ...table.named };
  const opponent = name(faces, named);
  const turned = paired(table.hands.opponent, opponent);
  return { ...table, isFaceUp: true, hands: { ...table.hands, opponent }, named, turned };
}

/** The hand that a view is of, as it was dealt: all that the player has held, less what came later. @param {View} view */
function dealtFor({ cards, events, melds }) {
  const own = events.filter(({ by }) => by === "you");
  const thrown = own.flatMap(({ move, card = "" }) => (move === "discard" ? [card] : []));
  const gained = own.flatMap(({ move, card = "", cards = [] }) => (move === "take" ? [card, ...cards] : cards));
  const held = name([...cards, ...thrown, ...Object.values(melds.you).flat()], {});
  return dealt({ you: without(held, keysFor(gained, held)).map(faceOf) });
}

/** @param {View} view @returns {Table} */
export const tableOf = (view) => view.events.reduce(advance, dealtFor(view));

/**
 * What has happened between two views, each event with the table after it. The deal has no event.
 * @param {View} earlier @param {View} view
 * @returns {{event: GameEvent | null, after: Table}[]}
 */
export function stepsBetween(earlier, view) {
  let table = dealtFor(view);
  const deal = { event: null, after: table };
  const steps = view.events.map((event) => {
    table = advance(table, event);
    return { event, after: table };
  });
  return view.hand_number === earlier.hand_number ? steps.slice(earlier.events.length) : [deal, ...steps];
}
