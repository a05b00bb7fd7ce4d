// Moves, read from the API's text and spelt as it spells them.

/** @import {GameEvent, Table} from "./types.js" */
import { faceOf } from "../../logic/cards.js";
import { keysFor, without } from "../../melding/keys.js";
import { spentBy } from "./steps.js";

/** @typedef {Pick<GameEvent, "move" | "place" | "end" | "card" | "melds">} Meaning */

/** Keys will do for tiles. @param {Meaning} meaning */
export function moveOf({ move, place, end, card = "", melds = [] }) {
  if (move === "atu" || move === "twin") return "";
  const tile = ["discard", "add", "swap"].includes(move) ? faceOf(card) : "";
  const laid = melds.map((meld) => meld.map(faceOf).join(" ")).join(" / ");
  return [move, `${place ?? ""}`, end, tile, move === "swap" && "/", laid].filter(Boolean).join(" ");
}

/** A take's text does not say which tile it takes. @param {string} text @param {string[]} [row] @returns {Meaning} */
export function meaningOf(text, row = []) {
  const [, move, at, end, rest] = /^(\w+)(?: (\d+)\b)?(?: (low|high))? ?(.*)/.exec(text) ?? [];
  const [place, parts] = [at ? Number(at) : undefined, rest ? rest.split(" / ").map((part) => part.split(" ")) : []];
  const card = ["discard", "add", "swap"].includes(move) ? parts.shift()?.[0] : faceOf(row[place ?? -1] ?? "");
  return /** @type {Meaning} */ ({ move, place, end, card, melds: parts });
}

/** What it is made with, on the board. @param {string} text @param {Table} table @param {string[]} [held] The likeliest twins first. */
export function keysOf(text, { hands, row }, held = hands.you) {
  const meaning = meaningOf(text, row);
  if (meaning.move === "draw") return ["stock"];
  const taken = meaning.move === "take" ? [row[meaning.place ?? 0]] : [];
  return [...taken, ...keysFor(spentBy({ ...meaning, by: "you" }), without(held, taken))];
}
