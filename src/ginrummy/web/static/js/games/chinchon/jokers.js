// The two jokers are alike to the server. The board needs a key for each, which it keeps while it is in sight.

/** @import {HandResult, Match, ReplayedHand, View} from "./types.js" */
/** @import {Held} from "../../rummy/types.js" */
import { resultOnShow } from "../../logic/intents.js";
import { isPickUp } from "../../rummy/moves.js";
import { JOKER } from "./pack.js";

const KEYS = [JOKER, `${JOKER}#2`];

/** @param {string[]} inUse */
const freeKeys = (inUse) => KEYS.filter((key) => !inUse.includes(key));

/** Each joker takes the next of the keys, which is used up. @param {string[]} cards @param {string[]} keys */
const taking = (cards, keys) => cards.map((card) => (card === JOKER ? (keys.shift() ?? card) : card));

/** @param {Held} held @param {string[]} keys @param {string[]} [layoffs] */
function keyedHand({ cards, melds }, keys, layoffs = []) {
  const left = [...keys];
  return {
    cards: taking(cards, [...keys]),
    melds: melds.map((meld) => taking(meld, left)),
    layoffs: taking(layoffs, left),
  };
}

/** @param {HandResult} result @param {string[]} yours The keys of the player's own. @returns {HandResult} */
function keyedResult(result, yours) {
  const [you, opponent] = /** @type {const} */ (["you", "opponent"]).map((side) =>
    keyedHand(
      { cards: result.cards[side], melds: result.melds[side] },
      side === "you" ? yours : freeKeys(yours),
      side === result.closer ? [] : result.layoffs,
    ),
  );
  return {
    ...result,
    cards: { you: you.cards, opponent: opponent.cards },
    melds: { you: you.melds, opponent: opponent.melds },
    layoffs: [...you.layoffs, ...opponent.layoffs],
  };
}

/** Follows each joker through the hand's events. @param {View} view @returns {View} */
function keyedView(view) {
  const own = view.events.filter(({ by, card }) => by === "you" && card === JOKER);
  const gained = own.reduce((sum, event) => sum + (isPickUp(event) ? 1 : -1), 0);
  const held = KEYS.slice(0, view.cards.filter((card) => card === JOKER).length - gained);
  const [upcard = null] = taking(view.upcard ? [view.upcard] : [], freeKeys(held));
  const pile = upcard ? [upcard] : [];
  const events = view.events.map((event) => {
    const { by, move, card } = event;
    if (!by) pile.splice(0, pile.length - 1);
    if (!card) return event;
    const [isOwnJoker, unseen] = [by === "you" && card === JOKER, freeKeys([...held, ...pile])];
    const from = move === "take" ? pile : isOwnJoker && move !== "draw" ? held : taking([card], unseen);
    const key = from.pop() ?? card;
    if (!isPickUp(event)) pile.push(key);
    else if (isOwnJoker) held.push(key);
    return { ...event, card: key };
  });
  const { cards, melds } = keyedHand(view, held);
  return { ...view, upcard, pile, events, cards, melds };
}

/** @param {Match} match @returns {Match} */
export function keyed(match) {
  if (match.view.wild !== JOKER) return match;
  const [view, result] = [keyedView(match.view), resultOnShow(match)];
  const yours = view.cards.filter((card) => KEYS.includes(card));
  return { ...match, view, hands: result ? match.hands.with(-1, keyedResult(result, yours)) : match.hands };
}

/** A replay is stepped through in any order, so each frame has keys of its own. @param {ReplayedHand} hand @returns {ReplayedHand} */
export function keyedReplay(hand) {
  const frames = hand.frames.map((frame) => {
    const you = { ...frame.you, ...keyedHand(frame.you, KEYS) };
    const opponent = { ...frame.opponent, ...keyedHand(frame.opponent, freeKeys(you.cards)) };
    return { ...frame, you, opponent, pile: taking(frame.pile, freeKeys([...you.cards, ...opponent.cards])) };
  });
  const yours = KEYS.filter((key) => frames.at(-1)?.you.cards.includes(key));
  return { ...hand, frames, result: keyedResult(hand.result, yours) };
}
