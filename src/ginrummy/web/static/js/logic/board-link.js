// A position of the analysis board as a link, and back.

/** @import {Both, Side} from "./types.js" */
/** @import {GameEvent, View} from "../games/gin/types.js" */
import { readCards } from "./typed-cards.js";

/** @typedef {Record<string, number | boolean | string>} Rules */
/**
 * As the server takes it. With `history` the pile and what the opponent took follow from that.
 * @typedef {object} Position
 * @property {string[]} hand
 * @property {string[]} [pile] The top card last.
 * @property {string[]} [opponent_took]
 * @property {string | null} [just_took]
 * @property {string | null} [upcard]
 * @property {number | null} [stock]
 * @property {Both<number>} [scores]
 * @property {Rules} [rules]
 * @property {{hand_number: number, dealer: Side, events: GameEvent[]} | null} [history]
 */

const APART = ".";
// What a sentence leaves on a link that ends it.
const AROUND = /^\s+|[\s\p{P}>]+$/gu;
const LETTERS = { draw: "d", take: "t", pass: "p", discard: "x" };
const MOVES = Object.fromEntries(Object.entries(LETTERS).map(([move, letter]) => [letter, move]));

/** @param {Position} position */
export function positionLink({ hand, pile, opponent_took, just_took, upcard, stock, scores, rules = {}, history }) {
  const fields = {
    hand: hand.join(APART),
    pile: pile?.join(APART),
    took: opponent_took?.join(APART),
    just: just_took,
    upcard,
    stock,
    score: scores?.you || scores?.opponent ? `${scores.you}-${scores.opponent}` : "",
    rules: Object.entries(rules)
      .map((rule) => rule.join("-"))
      .join(APART),
    number: history?.hand_number,
    dealer: history?.dealer,
    play: history?.events.map(({ move, card = "" }) => LETTERS[/** @type {"draw"} */ (move)] + card).join(APART),
  };
  const given = Object.entries(fields).filter(([, value]) => (value ?? "") !== "");
  return `/analysis${given.length ? "?" : ""}${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

/**
 * The link to a view in which the player is to move, with all that led to it.
 * @param {Pick<View, "rules" | "hand_number" | "dealer" | "scores" | "cards" | "upcard" | "events">} view
 */
export const boardLink = ({ rules, hand_number, dealer, scores, cards, upcard, events }) =>
  positionLink({ hand: cards, upcard, scores, rules, history: { hand_number, dealer, events } });

/** @param {string} word */
function cardsOrWord(word) {
  const { cards, fault } = readCards(word);
  return fault ? [word] : cards;
}

/** @param {string[]} words @param {Side} dealer */
function eventsOf(words, dealer) {
  let isYours = dealer !== "you";
  return words.map((word) => {
    const [move, card] = [MOVES[word[0]] ?? word, cardsOrWord(word.slice(1)).join("")];
    const event = /** @type {GameEvent} */ ({ by: isYours ? "you" : "opponent", move, ...(card && { card }) });
    if (move === "discard" || move === "pass") isYours = !isYours;
    return event;
  });
}

/** @param {string} text */
const valueIn = (text) => (/^(true|false|0|[1-9]\d{0,8})$/.test(text) ? JSON.parse(text) : text);

/**
 * What is wrong with a link is passed on as it stands, for the server to name.
 * @param {string} query @returns {Position}
 */
export function positionIn(query) {
  // Mail and forums change the case of a link, and escape it as if it were HTML.
  const fields = new URLSearchParams(query.replaceAll(/&amp;/gi, "&").toLowerCase());
  const text = (/** @type {string} */ name) => fields.get(name)?.replace(AROUND, "") ?? "";
  const words = (/** @type {string} */ name) => text(name).match(/[^\s.,]+/g) ?? [];
  const cards = (/** @type {string} */ name) => words(name).flatMap(cardsOrWord);
  const [you, ...opponent] = (text("score") || "0-0").split(/\s*[-–:,]\s*/);
  const dealer = /** @type {Side} */ (text("dealer"));
  const rules = words("rules").map((rule) => rule.split("-"));
  return {
    hand: cards("hand"),
    pile: cards("pile"),
    opponent_took: cards("took"),
    just_took: cards("just")[0] ?? null,
    upcard: cards("upcard")[0] ?? null,
    stock: text("stock") ? valueIn(text("stock")) : null,
    scores: { you: valueIn(you), opponent: valueIn(opponent.join("-")) },
    rules: Object.fromEntries(rules.map(([name, value = "true"]) => [name, valueIn(value)])),
    history: dealer
      ? { hand_number: Number(text("number")) || 1, dealer, events: eventsOf(words("play"), dealer) }
      : null,
  };
}
