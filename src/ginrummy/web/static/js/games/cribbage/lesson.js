// The guide's words in a first game of Cribbage. They follow the position, so they hold if the player strays from the advice.

/** @import {Match, View} from "./types.js" */
import { listed, printed } from "../../logic/cards.js";
import { DEAL, resultOnShow } from "../../logic/intents.js";
import { opponent } from "../../logic/opponent.js";
import { MOST_COUNT, valueOfCard } from "./steps.js";
import { cardsOf } from "./words.js";

/** @param {View} view @param {string} card */
function inThePlay({ count, run, played }, card) {
  const [name, makes] = [printed(card), count + valueOfCard(card)];
  if (makes === 15) return `${name} makes the count 15, which pegs 2. Tap it, then Play.`;
  if (makes === MOST_COUNT) return `${name} makes the count exactly 31, which pegs 2. Tap it, then Play.`;
  if (run.at(-1)?.[0] === card[0])
    return `Lay cards in turn, adding them up. ${name} pairs the last one, and pairs peg points: tap it, then Play.`;
  if (!played.you.length)
    return `Lay cards in turn, adding them up. Aces count 1, and pictures 10. Tap ${name}, then Play.`;
  if (!count) return `At 31, or when nobody can play, the count starts again. Lead ${name}.`;
  return `The count may not pass 31. If you cannot play, it is a “go”, and the last card pegs 1. Play ${name}.`;
}

/** @param {Match} match */
function advise(match) {
  const { view, advice, result } = match;
  const cards = cardsOf(advice ?? DEAL);
  if (result?.resigned) return "You gave up the guided game. It does not count, and a match is one tap away.";
  if (result) return "That is the whole game: throw, peg, and count. A full match is to 121. You are ready!";
  if (resultOnShow(match)) {
    return view.hand_number === 1
      ? "Each hand, and then the crib, scores its fifteens, pairs and runs with the starter. Tap a score to see how."
      : `That is all there is to it. Play on to ${view.target} here, or skip to a full match.`;
  }
  if (!cards.length) return "The cards are about to be dealt.";
  if (view.phase === "play") return inThePlay(view, cards[0]);
  return view.dealer === "you"
    ? `You each put two cards in the crib, an extra hand for the dealer: you. Tap ${listed(cards)}, then the button.`
    : `Now the crib is ${opponent.label}’s, so give it little. Keep fifteens, pairs and runs: tap ${listed(cards)}.`;
}

/** @param {Match} match */
export const lessonPages = (match) => [{ text: advise(match) }];
