// Moves, read from the API's text and spelt as it spells them.

import { faceOf } from "../../logic/cards.js";
/** @import {Groups} from "../../table/staging.js" */
/** @import {GameEvent, Table} from "./types.js" */
import { keysFor, without } from "../../melding/keys.js";
import { wordOf } from "../../melding/words.js";
import { inOrder, RANKS, rankOf } from "./pack.js";

/** The cards from the hand that a meld or a take lays, by rank. @param {string} move @returns {[string, string[]][]} */
export const groupsOf = (move) =>
  [...move.matchAll(/(\w):([\w ]*)/g)].map(([, rank, cards]) => [rank, cards.split(" ").filter(Boolean)]);

/** All that it takes from the hand. @param {string} move */
export const cardsOf = (move) =>
  wordOf(move) === "discard" ? move.split(" ").slice(1) : groupsOf(move).flatMap(([, cards]) => cards);

/** @param {Groups} groups @param {string} [top] The pile's card, if it is among them. */
export function spelt(groups, top) {
  const first = top ? [rankOf(top)] : [];
  const ranks = [...first, ...without(RANKS, first).filter((rank) => rank in groups)];
  const parts = ranks.map((rank) => {
    const cards = groups[rank].filter((_, place) => place !== groups[rank].indexOf(top ?? ""));
    return [`${rank}:`, ...inOrder(cards.map(faceOf))].join(" ");
  });
  return `${top ? "take" : "meld"} ${parts.join(" / ")}`;
}

/** @param {GameEvent} event */
export function moveOf({ move, card, melds }) {
  if (melds) return spelt(melds, card);
  return move === "discard" ? `discard ${card}` : move === "draw" || move === "pass" ? move : "";
}

/** A move as the player would have staged it. @param {string} move @param {Table} table @returns {Groups} */
export function stagedFor(move, { hands, pile }) {
  const keys = keysFor(cardsOf(move), hands.you);
  const groups = groupsOf(move).map(([rank, { length }], place) => {
    const top = wordOf(move) === "take" && !place ? pile.slice(-1) : [];
    return [rank, [...top, ...keys.splice(0, length)]];
  });
  return Object.fromEntries(groups);
}

/** What it is made with, on the board. @param {string} move @param {Table} table */
export function keysOf(move, table) {
  if (move === "draw") return ["stock"];
  return [...(wordOf(move) === "take" ? table.pile.slice(-1) : []), ...keysFor(cardsOf(move), table.hands.you)];
}
