// How each event of a hand changes what lies on the table.

/** @import {GameEvent, Row, Table, View} from "./types.js" */
/** @import {Both, Side} from "../../logic/types.js" */
import { rankOf } from "../../logic/cards.js";

export const DEALT = 6;
export const MOST_COUNT = 31;

/** @param {string} card */
export const valueOfCard = (card) => Math.min(rankOf(card) + 1, 10);

/** @param {string[]} cards */
export const inOrder = (cards) => cards.toSorted((a, b) => rankOf(a) - rankOf(b) || a.localeCompare(b));

/** @param {Pick<GameEvent, "by" | "of">} event @returns {Row} */
export const rowOf = ({ by, of }) => (of === "crib" ? "crib" : (by ?? "you"));

/**
 * A hand as it is dealt. With the opponent's cards named, it is played face up.
 * @param {Side} dealer @param {{you: string[], opponent?: string[]}} hands @param {Both<number>} scores
 * @returns {Table}
 */
export const dealt = (dealer, { you, opponent }, scores) => ({
  phase: "crib",
  dealer,
  isFaceUp: Boolean(opponent),
  hands: { you: inOrder(you), opponent: opponent ? inOrder(opponent) : you.map((_, place) => `theirs-${place}`) },
  crib: [],
  starter: null,
  run: [],
  count: 0,
  isSpent: false,
  spent: { you: [], opponent: [] },
  shows: {},
  scores,
  backPegs: scores,
  turned: [],
});

/** With a count that is over cleared away. @param {Table} table @returns {Table} */
export function swept(table) {
  if (!table.isSpent) return table;
  /** @param {Side} side */
  const all = (side) => [...table.spent[side], ...table.run.flatMap(({ by, card }) => (by === side ? [card] : []))];
  return { ...table, run: [], count: 0, isSpent: false, spent: { you: all("you"), opponent: all("opponent") } };
}

/** @param {string[]} from @param {string[]} to @returns {[string, string][]} */
const paired = (from, to) => from.map((key, place) => [key, to[place]]);

/** @param {Table} table @param {GameEvent} event @returns {Partial<Table>} */
function changeOf(table, event) {
  const { move, card = "", cards = [], count = 0, combinations, claimed } = event;
  const by = event.by ?? "you";
  const [held, isHidden] = [table.hands[by], by === "opponent" && !table.isFaceUp];
  /** @param {string[]} gone */
  const without = (gone) => ({ ...table.hands, [by]: held.filter((key) => !gone.includes(key)) });
  switch (move) {
    case "crib": {
      const gone = isHidden ? held.slice(-2) : cards;
      const keys = table.isFaceUp ? gone : [`crib-${by}-0`, `crib-${by}-1`];
      return { hands: without(gone), crib: [...table.crib, ...keys], turned: paired(gone, keys) };
    }
    case "starter":
      return { phase: "play", starter: card, turned: [["stock", card]] };
    case "play": {
      const gone = isHidden ? held.slice(-1) : [card];
      const run = [...table.run, { by, card }];
      return { hands: without(gone), run, count, isSpent: count === MOST_COUNT, turned: paired(gone, [card]) };
    }
    case "last":
      return { isSpent: true };
    case "lay":
    case "show": {
      const shows = { ...table.shows, [rowOf(event)]: { combinations, claimed } };
      const crib = event.of === "crib" ? inOrder(cards) : table.crib;
      return { phase: "show", shows, crib, turned: paired(table.crib, crib) };
    }
    default:
      return {};
  }
}

/** @param {Table} before @param {GameEvent} event @returns {Table} */
export function advance(before, event) {
  const table = swept(before);
  const after = { ...table, turned: [], ...changeOf(table, event) };
  const { by, scores } = event;
  return by && scores ? { ...after, scores, backPegs: { ...table.backPegs, [by]: table.scores[by] } } : after;
}

/** The hand that a view is of, as it was dealt. @param {View} view */
function dealtFor({ dealer, cards, thrown, played, events, scores }) {
  const { by, scores: first = scores, pegs = [] } = events.find((event) => event.scores) ?? {};
  const before = by ? { ...first, [by]: pegs.reduce((score, { points }) => score - points, first[by]) } : first;
  return dealt(dealer, { you: [...cards, ...thrown, ...played.you] }, before);
}

/** The card that wins a game stays where it was played. @param {View} view @returns {Table} */
export function tableOf(view) {
  const table = view.events.reduce(advance, dealtFor(view));
  return { ...(view.phase === "over" ? table : swept(table)), scores: view.scores, backPegs: view.back_pegs };
}

/**
 * What has happened between two views, each event with the table before and after it. The deal has no event.
 * @param {View} earlier @param {View} view
 * @returns {{event: GameEvent | null, before: Table, after: Table}[]}
 */
export function stepsBetween(earlier, view) {
  let table = dealtFor(view);
  const deal = { event: null, before: table, after: table };
  const steps = view.events.map((event) => {
    const before = table;
    table = advance(table, event);
    return { event, before, after: table };
  });
  return view.hand_number === earlier.hand_number ? steps.slice(earlier.events.length) : [deal, ...steps];
}
