// The guide's words in a first hand of Canasta. They follow the position, so they hold if the player strays from the advice.

import { listed } from "../../logic/cards.js";
import { resultOnShow } from "../../logic/intents.js";
import { _, listed as inAList } from "../../logic/language.js";
/** @import {Match, View} from "./types.js" */
import { wordOf } from "../../melding/words.js";
import { cardsOf, groupsOf } from "./moves.js";
import { CANASTA, isWild } from "./pack.js";
import { RANK_NAMES } from "./words.js";

/** @param {View} view */
function drawing({ events, frozen_by, cannot_take, red_threes, minimum, canastas, canastas_to_go_out }) {
  const turn = events.filter(({ by, move }) => by === "you" && move === "discard").length;
  if (!turn)
    return _("Collect cards of one rank, and lay them down to score. A turn begins with two new cards: tap the stock.");
  if (!cannot_take) return _("You could take the pile, but it may be worth more later. Draw from the stock.");
  if (frozen_by)
    return _("The pile is frozen: it takes a natural pair that matches its top card. Draw from the stock.");
  if (turn < 3 && red_threes.you)
    return _("A red three is laid out for you, and is worth 100 once you have melded. Draw from the stock.");
  if (minimum)
    return _("Until you have melded, only a pair that matches its top card can take the pile. Draw from the stock.");
  return canastas.you < canastas_to_go_out
    ? _("Build your melds up to seven cards, which is a canasta. Draw from the stock.")
    : _("You have the canastas to go out: now get rid of every card. Draw from the stock.");
}

/** @param {View} view @param {string} advice */
function melding({ minimum, melds, cards: held }, advice) {
  const [groups, cards] = [groupsOf(advice), cardsOf(advice)];
  const places = { minimum, ranks: inAList(groups.map(([rank]) => RANK_NAMES[rank])) };
  const [rank, { length }] = groups.find(([, own]) => own.every(isWild)) ?? groups[0];
  if (held.length - cards.length < 2)
    return _("You can get rid of every card, which ends the hand. Press Go out, then Confirm.");
  if (minimum)
    return cards.some(isWild)
      ? _(
          "Open with %(minimum)s or more. Twos and jokers are wild. Meld the blue cards a rank at a time, as %(ranks)s, then Confirm.",
          places,
        )
      : _(
          "Three of a rank are a meld, and your first need %(minimum)s points. Tap and Meld your %(ranks)s, then Confirm.",
          places,
        );
  if (groups.some(([, own]) => own.every(isWild)))
    return (melds.you[rank]?.length ?? 0) + length >= CANASTA
      ? _("Wild cards can finish a canasta, for 300. Tap the blue ones, then your meld of %(rank)s, then Confirm.", {
          rank: RANK_NAMES[rank],
        })
      : _("Twos and jokers are wild. Tap the blue ones, then your meld of %(rank)s, then Confirm.", {
          rank: RANK_NAMES[rank],
        });
  return groups.every(([each]) => each in melds.you)
    ? _("Add to your %(ranks)s: tap the blue cards, then Meld, then Confirm. Seven make a canasta.", places)
    : _("Now any meld will do. Lay down %(ranks)s: tap the blue cards, then Meld, then Confirm.", places);
}

/** @param {Match} match */
function advise(match) {
  const { view, advice, result } = match;
  if (result?.resigned) return _("You gave up the guided game. It does not count, and a match is one tap away.");
  if (result)
    return _(
      "Melded cards and canastas score, and cards in the hand count against you. A match is to 3,000. You are ready!",
    );
  if (resultOnShow(match) || !advice || !view.phase) return _("The cards are about to be dealt.");
  const [word, cards] = [wordOf(advice), cardsOf(advice)];
  if (word === "draw") return drawing(view);
  if (word === "pass") return _("The stock is empty. Pass, and the hand is scored as it stands.");
  if (word === "meld") return melding(view, advice);
  if (word === "take")
    return view.minimum
      ? _(
          "Your pair matches the top card, which wins the whole pile. Tap the pile, meld up to %(minimum)s, and take it.",
          { minimum: view.minimum },
        )
      : _("You can meld the top card, and that wins you the whole pile. Tap the pile.");
  const card = listed(cards);
  if (view.cards.length === 1) return _("Throw %(card)s, your last card, to go out.", { card });
  if (isWild(cards[0])) return _("A wild card freezes the pile. Tap %(card)s, then Throw.", { card });
  if (cards[0][0] === "3")
    return _("A black three keeps your opponent from the pile for a turn. Tap %(card)s, then Throw.", { card });
  return _("A turn ends with a throw. Let go of a card that you can spare: tap %(card)s, then Throw.", { card });
}

/** @param {Match} match */
export const lessonPages = (match) => [{ text: advise(match) }];
