// A position of the analysis board as a link, and back.

/** @import {Both, GameEvent, Side, View} from "./types.js" */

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
    score: scores && scores.you + scores.opponent > 0 ? `${scores.you}-${scores.opponent}` : "",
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

/** @param {string[]} words @param {Side} dealer */
function eventsOf(words, dealer) {
  let isYours = dealer !== "you";
  return words.map((word) => {
    const [move, card] = [MOVES[word[0].toLowerCase()] ?? word, word.slice(1).toUpperCase()];
    const event = /** @type {GameEvent} */ ({ by: isYours ? "you" : "opponent", move, ...(card && { card }) });
    if (move === "discard" || move === "pass") isYours = !isYours;
    return event;
  });
}

/** @param {string} text */
const ruleValue = (text) => (/^(true|false|0|[1-9]\d{0,8})$/.test(text) ? JSON.parse(text) : text);

/**
 * What is wrong with a link is passed on as it stands, for the server to name.
 * @param {string} query @returns {Position}
 */
export function positionIn(query) {
  const fields = new URLSearchParams(query);
  const text = (/** @type {string} */ name) => fields.get(name)?.trim() ?? "";
  const words = (/** @type {string} */ name) => text(name).match(/[^\s.,]+/g) ?? [];
  const cards = (/** @type {string} */ name) => words(name).map((card) => card.toUpperCase().replace("10", "T"));
  const [you = 0, opponent = 0] = (text("score").match(/\d+/g) ?? []).map(Number);
  const dealer = /** @type {Side} */ (text("dealer").toLowerCase());
  const rules = words("rules").map((rule) => rule.toLowerCase().split("-"));
  return {
    hand: cards("hand"),
    pile: cards("pile"),
    opponent_took: cards("took"),
    just_took: cards("just")[0] ?? null,
    upcard: cards("upcard")[0] ?? null,
    stock: /^\d+$/.test(text("stock")) ? Number(text("stock")) : null,
    scores: { you, opponent },
    rules: Object.fromEntries(rules.map(([name, value = "true"]) => [name, ruleValue(value)])),
    history: dealer
      ? { hand_number: Number(text("number")) || 1, dealer, events: eventsOf(words("play"), dealer) }
      : null,
  };
}
