// How each event of a hand changes what lies on the table. A tile keeps its key for as long as it is in sight.

/** @import {GameEvent, Table, View} from "./types.js" */
import { backs, dealtOf, keysFor, leaving, newKeys, turning, without } from "../../melding/keys.js";
import { extended, jokerFor } from "./melds.js";
import { byColour, DEALT, JOKER, PACK } from "./tiles.js";

/** The stock's top tiles, the first of which a draw turns into its own. */
export const STOCK_KEYS = ["stock", "stock-2", "stock-3"];

/** If the opponent's tiles are named, it is played face up. @param {{you: string[], opponent?: string[]}} hands @returns {Table} */
export function dealt({ you, opponent }) {
  const named = {};
  const theirs = opponent ?? backs(you.length && 2 * DEALT + 1 - you.length);
  return {
    isFaceUp: Boolean(opponent),
    hands: { you: newKeys(you.toSorted(byColour), named), opponent: newKeys(theirs, named) },
    melds: [],
    row: [],
    stock: PACK.length - you.length - theirs.length,
    atu: "",
    twin: null,
    laid: { you: 0, opponent: 0 },
    step: 0,
    thrown: 0,
    fresh: [],
    named,
    turned: [],
  };
}

/** The tiles that an event takes from a rack, in the order of its move. @param {GameEvent} event */
export function spentBy({ move, card = "", melds = [] }) {
  const [laid, borrowed] = [melds.flat(), move === "take" ? card : move === "swap" ? JOKER : ""];
  const own = laid.filter((_tile, place) => place !== laid.indexOf(borrowed));
  return ["discard", "add", "swap"].includes(move) ? [card, ...own] : own;
}

/** @param {Table} table Its `named` is added to. @param {GameEvent} event @param {string[]} meant Which of two twins. @returns {Partial<Table>} */
function changeOf(table, event, meant) {
  const { move, card = "", place = 0, end = "set", points = 0 } = event;
  const [by, { named, row, stock, hands }] = [event.by ?? "you", table];
  const isHidden = by === "opponent" && !table.isFaceUp;
  if (move === "twin") return { twin: by, fresh: by === "you" ? keysFor([card], hands.you) : [] };
  if (move === "atu" || move === "draw") {
    const keys = newKeys(card ? [card] : backs(1), named);
    const drawn = { hands: { ...hands, [by]: [...hands[by], ...keys] }, fresh: isHidden ? [] : keys };
    return { ...(move === "atu" ? { atu: keys[0] } : drawn), stock: stock - 1, turned: turning(STOCK_KEYS, keys) };
  }
  const held = [...new Set([...meant.filter((key) => hands[by].includes(key)), ...hands[by]])];
  const { keys, left, turned } = leaving(spentBy(event), held, isHidden, named);
  if (move === "discard")
    return {
      hands: { ...hands, [by]: left },
      row: [...row, ...keys],
      thrown: table.thrown + Number(by === "you"),
      turned,
    };

  const [melds, unplaced, coming] = [[...table.melds], [...keys], move === "take" ? row.slice(place + 1) : []];
  const borrowed = move === "take" ? [row[place]] : [];
  if (move === "add" || move === "swap") {
    const [{ tiles }, tile] = [melds[place], unplaced.splice(0, 1)[0]];
    if (move === "swap") borrowed.push(tiles[jokerFor(tiles, tile)]);
    melds[place] = { ...melds[place], tiles: extended(tiles, tile, move === "swap" ? move : end) };
  }
  const shown = [...keys, ...borrowed];
  const lent = move === "take" ? card : JOKER;
  for (const faces of event.melds ?? [])
    melds.push({
      by,
      tiles: faces.flatMap((face) => (face === lent && borrowed[0] ? borrowed : unplaced).splice(0, 1)),
    });
  const gained = isHidden ? newKeys(backs(coming.length), named) : coming;
  return {
    hands: { ...hands, [by]: [...left, ...gained] },
    melds,
    row: move === "take" ? row.slice(0, place) : row,
    laid: { ...table.laid, [by]: table.laid[by] + points },
    fresh: [...(move === "take" ? gained : without(table.fresh, shown)), ...(by === "you" ? [] : shown)],
    turned: [...turned, ...turning(coming, gained)],
  };
}

/** @param {Table} before @param {GameEvent} event @param {string[]} [meant] The keys that the player made the move with. @returns {Table} */
export function advance(before, event, meant = []) {
  const table = { ...before, named: { ...before.named }, turned: [], step: before.step + 1 };
  return { ...table, ...changeOf(table, event, meant) };
}

/** The hand that a view is of, as it was dealt. @param {Pick<View, "cards" | "events">} view */
export function dealtFor({ cards, events }) {
  const own = events.filter(({ by }) => by === "you");
  const gained = own.flatMap(({ move, card = "", cards: coming = [] }) => (move === "draw" ? [card] : coming));
  return dealt({ you: dealtOf([...cards, ...own.flatMap(spentBy)], gained) });
}

/** @param {Pick<View, "cards" | "events">} view @param {Record<number, string[]>} [meant] By event. @returns {Table} */
export const tableOf = (view, meant = {}) =>
  view.events.reduce((table, event, step) => advance(table, event, meant[step]), dealtFor(view));
