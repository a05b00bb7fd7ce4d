// The guide's words in a first game of Cribbage. They follow the position, so they hold if the player strays from the advice.

/** @import {Match, View} from "./types.js" */
import { listed, printed } from "../../logic/cards.js";
import { DEAL, resultOnShow } from "../../logic/intents.js";
import { _ } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
import { MOST_COUNT, valueOfCard } from "./steps.js";
import { cardsOf } from "./words.js";

/** @param {View} view @param {string} advised */
function inThePlay({ count, run, played }, advised) {
  const [card, makes] = [printed(advised), count + valueOfCard(advised)];
  if (makes === 15) return _("%(card)s makes the count 15, which pegs 2. Tap it, then Play.", { card });
  if (makes === MOST_COUNT) return _("%(card)s makes the count exactly 31, which pegs 2. Tap it, then Play.", { card });
  if (run.at(-1)?.[0] === advised[0])
    return _(
      "Lay cards in turn, adding them up. %(card)s pairs the last one, and pairs peg points: tap it, then Play.",
      { card },
    );
  if (!played.you.length)
    return _("Lay cards in turn, adding them up. Aces count 1, and pictures 10. Tap %(card)s, then Play.", { card });
  if (!count) return _("At 31, or when nobody can play, the count starts again. Lead %(card)s.", { card });
  return _("The count may not pass 31. If you cannot play, it is a “go”, and the last card pegs 1. Play %(card)s.", {
    card,
  });
}

/** @param {Match} match */
function advise(match) {
  const { view, advice, result } = match;
  const advised = cardsOf(advice ?? DEAL);
  if (result?.resigned) return _("You gave up the guided game. It does not count, and a match is one tap away.");
  if (result) return _("That is the whole game: throw, peg, and count. A full match is to 121. You are ready!");
  if (resultOnShow(match)) {
    return view.hand_number === 1
      ? _("Each hand, and then the crib, scores its fifteens, pairs and runs with the starter. Tap a score to see how.")
      : _("That is all there is to it. Play on to %(target)s here, or skip to a full match.", { target: view.target });
  }
  if (!advised.length) return _("The cards are about to be dealt.");
  if (view.phase === "play") return inThePlay(view, advised[0]);
  const [name, cards] = [opponent.label, listed(advised)];
  return view.dealer === "you"
    ? _("You each put two cards in the crib, an extra hand for the dealer: you. Tap %(cards)s, then the button.", {
        cards,
      })
    : _("Now the crib is %(name)s’s, so give it little. Keep fifteens, pairs and runs: tap %(cards)s.", {
        name,
        cards,
      });
}

/** @param {Match} match */
export const lessonPages = (match) => [{ text: advise(match) }];
