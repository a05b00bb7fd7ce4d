// How Canasta deals, for the browser's check: the whole hand is followed from the deck, card by card.

import { PACK } from "../../logic/cards.js";
import { areSameCards, handsFrom, inTurn } from "../../logic/fairness.js";
/** @import {Deals} from "../../logic/fairness.js" */
/** @import {Both, Side} from "../../logic/types.js" */
/** @import {GameEvent, Match, View} from "./types.js" */
import { _ } from "../../logic/language.js";
import { otherThan, SIDES } from "../../logic/opponent.js";
import { DEALT, freezes, isRedThree, JOKER, WITH_JOKERS } from "./pack.js";

/** @param {string[]} deck */
const turnedFrom = (deck) =>
  deck.slice(2 * DEALT, deck.findIndex((card, place) => place >= 2 * DEALT && !freezes(card)) + 1);

/** Takes them out, and says whether all were there. @param {string[]} from @param {string[]} cards */
const remove = (from, cards) => cards.every((card) => from.includes(card) && from.splice(from.indexOf(card), 1));

/**
 * Where the events leave each side's cards, or nothing if one of them does not fit the deck.
 * @param {string[]} deck @param {Side} dealer @param {number} draw @param {GameEvent[]} events
 */
function follow(deck, dealer, draw, events) {
  const [dealt, pile] = [handsFrom(deck, DEALT, dealer), turnedFrom(deck)];
  const stock = deck.slice(2 * DEALT + pile.length);
  /** @type {Both<string[]>[]} */
  const [hands, threes, melded] = [0, 1, 2].map(() => ({ you: [], opponent: [] }));
  /** @param {Side} side @param {string[]} cards @param {number} wanted So many are made up from the stock. */
  function give(side, cards, wanted) {
    const kept = cards.filter((card) => !isRedThree(card));
    threes[side].push(...cards.filter(isRedThree));
    while (kept.length < wanted && stock.length)
      (isRedThree(stock[0]) ? threes[side] : kept).push(...stock.splice(0, 1));
    hands[side].push(...kept);
    return kept;
  }
  /** @param {GameEvent} event */
  function fits({ by, move, card = "", cards = [], count, melds = {} }) {
    if (!by || move === "three" || move === "pass") return true;
    if (move === "discard") return remove(hands[by], [card]) && pile.push(card);
    const laid = Object.values(melds).flat();
    melded[by].push(...laid);
    if (move === "meld") return remove(hands[by], laid);
    if (
      move === "take" &&
      !(count === pile.length && pile.pop() === card && remove(laid, [card]) && remove(hands[by], laid))
    )
      return false;
    const gained = move === "take" ? give(by, pile.splice(0), 0) : give(by, [], draw);
    return (by !== "you" || areSameCards(cards, gained)) && (move === "take" || count === gained.length);
  }
  for (const side of [otherThan(dealer), dealer]) give(side, dealt[side], DEALT);
  return events.every(fits) ? { hands, threes, melded } : null;
}

/** @type {Deals<Match>} */
export const DEALS = {
  faces: WITH_JOKERS,
  pack: () => [...PACK, ...PACK, ...Array(4).fill(JOKER)],
  witness: ({ cards, events }) => ({ cards, events }),

  parts(deck, handNumber, match) {
    const turned = turnedFrom(deck);
    const rest = { [_("Turned up")]: turned, [_("The stock, from the top")]: deck.slice(2 * DEALT + turned.length) };
    return { ...handsFrom(deck, DEALT, inTurn(handNumber, match)), rest };
  },

  cameFrom(deck, handNumber, match, result, /** @type {Pick<View, "cards" | "events">} */ { cards, events }) {
    const dealer = inTurn(handNumber, match);
    const ended = follow(deck, dealer, match.view.draw, events);
    /** @param {Side | null} side */
    const laidOut = (side) =>
      events.flatMap(({ by, move, card = "" }) => (by === side && /turn|three/.test(move) ? [card] : []));
    if (!ended || result.dealer !== dealer || `${laidOut(null)}` !== `${turnedFrom(deck)}`) return false;
    /** @param {Side} side */
    const agrees = (side) =>
      areSameCards(ended.hands[side], result.cards[side]) &&
      areSameCards(ended.melded[side], Object.values(result.melds[side]).flat()) &&
      areSameCards(ended.threes[side], laidOut(side)) &&
      ended.threes[side].length === result.red_threes[side];
    return SIDES.every(agrees) && areSameCards(cards, result.cards.you);
  },
};
