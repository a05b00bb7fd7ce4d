// The order of the cards in a hand, and the groups that it falls into.

/** @import {Group, Spread} from "../../logic/types.js" */
/** @import {Held} from "./types.js" */
import { rankOf } from "../../logic/cards.js";
import { _, pgettext } from "../../logic/language.js";

/** @typedef {"melds" | "suit" | "rank"} Sort */

export const FULL_HAND = 11;
/** @type {Sort[]} */
export const SORTS = ["melds", "suit", "rank"];
const COLOURS_IN_TURN = "SHCD";

/** @param {string} card */
const suitOf = (card) => COLOURS_IN_TURN.indexOf(card[1]);
/** @type {(a: string, b: string) => number} */
export const byRank = (a, b) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b);
/** @type {(a: string, b: string) => number} */
const bySuit = (a, b) => suitOf(a) - suitOf(b) || rankOf(a) - rankOf(b);

/** @param {string[]} meld */
export const isSet = (meld) => meld[0][0] === meld[1][0];

/** @param {string[]} meld @returns {Group} */
export function meldGroup(meld) {
  const name = isSet(meld) ? pgettext("meld", "Set") : pgettext("meld", "Run");
  return { cards: meld.toSorted(byRank), meld: true, name, caption: name };
}

/**
 * Melds first, low to high, and then the deadwood.
 * @param {Pick<Held, "cards" | "melds">} held
 * @param {string} [total] Shown under the deadwood.
 * @returns {Group[]}
 */
export function byMelds({ cards, melds }, total = "") {
  const melded = new Set(melds.flat());
  const loose = cards.filter((card) => !melded.has(card)).sort(byRank);
  const groups = melds.map(meldGroup).sort((a, b) => byRank(a.cards[0], b.cards[0]));
  const name = _("Deadwood");
  const deadwood = {
    cards: loose,
    meld: false,
    name,
    caption: total ? _("Deadwood %(points)s", { points: total }) : name,
  };
  return loose.length ? [...groups, deadwood] : groups;
}

/**
 * Cards in a fixed order, with the melds marked wherever they lie.
 * @param {string[]} order
 * @param {string[][]} melds
 */
function inOrder(order, melds) {
  /** @type {Group[]} */
  const groups = [];
  /** @type {string[] | undefined | null} */
  let previous = null;
  for (const card of order) {
    const meld = melds.find((some) => some.includes(card));
    if (meld !== previous) groups.push({ cards: [], meld: Boolean(meld), name: "", caption: "" });
    const group = groups[groups.length - 1];
    group.cards.push(card);
    if (meld && group.cards.length === meld.length) group.name = group.caption = meldGroup(meld).name;
    previous = meld;
  }
  return groups;
}

/**
 * The player's own order for the cards now held: nothing moves, and a new card comes last.
 * @param {string[]} own
 * @param {string[]} cards
 */
export const keepOrder = (own, cards) => [
  ...own.filter((card) => cards.includes(card)),
  ...cards.filter((card) => !own.includes(card)),
];

/**
 * @param {Pick<Held, "cards" | "melds">} held
 * @param {Sort | string[]} sort A sort, or the player's own order.
 * @returns {Spread}
 */
export function arrange(held, sort) {
  if (sort === "melds") return { groups: byMelds(held), spaced: true, slots: FULL_HAND };
  const order = Array.isArray(sort)
    ? keepOrder(sort, held.cards)
    : held.cards.toSorted(sort === "suit" ? bySuit : byRank);
  return { groups: inOrder(order, held.melds), spaced: false, slots: FULL_HAND };
}

/** @param {Spread} spread */
export const orderOf = (spread) => spread.groups.flatMap((group) => group.cards);

/** @param {string[]} order @param {string} card @param {number} place */
export const movedTo = (order, card, place) =>
  order.filter((other) => other !== card).toSpliced(Math.max(place, 0), 0, card);
