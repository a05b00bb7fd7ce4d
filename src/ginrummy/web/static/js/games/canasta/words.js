// What Canasta's table says.

import { listed, printed } from "../../logic/cards.js";
import { _, listed as inAList, ngettext, pgettext } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
/** @import {Turn} from "../../logic/types.js" */
/** @import {GameEvent, HandResult, View} from "./types.js" */
import { dealInWords, endInWords, inGroups, wordOf } from "../../melding/words.js";
import { cardsOf, groupsOf } from "./moves.js";
import { isWild, kindOf } from "./pack.js";

/** @type {Record<string, string>} */
export const RANK_NAMES = {
  A: pgettext("rank", "aces"),
  K: pgettext("rank", "kings"),
  Q: pgettext("rank", "queens"),
  J: pgettext("rank", "jacks"),
  T: pgettext("rank", "tens"),
  9: pgettext("rank", "nines"),
  8: pgettext("rank", "eights"),
  7: pgettext("rank", "sevens"),
  6: pgettext("rank", "sixes"),
  5: pgettext("rank", "fives"),
  4: pgettext("rank", "fours"),
  3: pgettext("rank", "black threes"),
};

/** @param {string} rank @param {string[]} cards */
export function meldInWords(rank, cards) {
  const [places, wilds] = [{ rank: RANK_NAMES[rank], count: cards.length }, cards.filter(isWild).length];
  const size = {
    open: _("Meld of %(rank)s: %(count)s", places),
    mixed: _("Mixed canasta of %(rank)s: %(count)s", places),
    natural: _("Natural canasta of %(rank)s: %(count)s", places),
  }[kindOf(cards)];
  return wilds ? `${size}. ${ngettext("%(num)s wild card", "%(num)s wild cards", wilds)}` : size;
}

/** One line, short enough for a phone. @param {GameEvent} event */
export function newsOf({ by, move, card, cards = [], count = 0, melds = {} }) {
  const [isYours, laid] = [by === "you", Object.values(melds).flat().length];
  const places = { name: opponent.label, card: card && printed(card), picked: listed(cards), count };
  switch (move) {
    case "turn":
      return _("%(card)s was turned up", places);
    case "three":
      return isYours
        ? _("You laid out a red three, %(card)s", places)
        : _("%(name)s laid out a red three, %(card)s", places);
    case "draw":
      if (!count) return _("The stock had only red threes left");
      if (cards.length) return isYours ? _("You drew %(picked)s", places) : _("%(name)s drew %(picked)s", places);
      return ngettext("%(name)s drew %(num)s card", "%(name)s drew %(num)s cards", count, places);
    case "take":
      return isYours ? _("You took a pile of %(count)s", places) : _("%(name)s took a pile of %(count)s", places);
    case "meld":
      return isYours
        ? ngettext("You melded %(num)s card", "You melded %(num)s cards", laid)
        : ngettext("%(name)s melded %(num)s card", "%(name)s melded %(num)s cards", laid, places);
    case "discard":
      return isYours ? _("You threw %(card)s", places) : _("%(name)s threw %(card)s", places);
    case "pass":
      return isYours ? _("You passed") : _("%(name)s passed", places);
  }
}

/** What stands over the prompt. Once the opponent has thrown, it is their whole turn. @param {View} view */
export function latestNews({ events, dealer, hand_number }) {
  const moves = events.filter(({ move }) => move !== "turn" && move !== "three");
  const [last, pickUp] = [moves.at(-1), moves.findLast(({ move }) => move === "draw" || move === "take")];
  if (!last) return hand_number ? dealInWords(dealer) : "";
  if (last.by === "you" || last.move !== "discard") return newsOf(last);
  const places = { name: opponent.label, card: printed(last.card ?? ""), count: pickUp?.count };
  if (pickUp?.move === "take") return _("%(name)s took a pile of %(count)s and threw %(card)s", places);
  return moves.at(-2) === pickUp
    ? _("%(name)s drew and threw %(card)s", places)
    : _("%(name)s drew, melded and threw %(card)s", places);
}

/** The deal, and then each event in full. @param {Pick<View, "events" | "dealer" | "hand_number">} view @returns {Turn[]} */
export function historyOf({ events, dealer, hand_number }) {
  const told = events.map((event) => {
    const laid = event.melds ? [inGroups(Object.values(event.melds))] : [];
    return { by: event.by, text: [newsOf(event), ...laid].join(" · ") };
  });
  return hand_number ? [{ by: dealer, text: dealInWords(dealer) }, ...told] : [];
}

/** @param {HandResult} result */
export function headline(result) {
  if (!result.concealed) return endInWords(result);
  return result.out === "you"
    ? _("You go out concealed!")
    : _("%(name)s goes out concealed", { name: opponent.subject });
}

/** In a few words, as on a tab. @param {string} move */
export function moveLabel(move) {
  const cards = cardsOf(move);
  /** @type {Record<string, string>} */
  const labels = {
    draw: pgettext("button", "Draw"),
    pass: _("Pass"),
    take: _("Take the pile"),
    meld: ngettext("Meld %(num)s card", "Meld %(num)s cards", cards.length),
  };
  return labels[wordOf(move)] ?? _("Throw %(card)s", { card: listed(cards) });
}

/** With every card, and where a lone wild one goes. @param {string} move */
export function moveInFull(move) {
  const groups = groupsOf(move).flatMap(([rank, own]) => {
    const places = { cards: inGroups([own]), rank: RANK_NAMES[rank] };
    return !own.length ? [] : own.every(isWild) ? [_("%(cards)s on the %(rank)s", places)] : [places.cards];
  });
  if (!groups.length) return move === "draw" ? _("Draw from the stock") : moveLabel(move);
  const cards = inAList(groups);
  return wordOf(move) === "take" ? _("Take the pile with %(cards)s", { cards }) : _("Meld %(cards)s", { cards });
}
