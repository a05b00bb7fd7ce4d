// What Cribbage's table says, and calls.

import { listed, printed } from "../../logic/cards.js";
import { DEAL, resultOnShow } from "../../logic/intents.js";
import { _, ngettext, pgettext } from "../../logic/language.js";
/** @import {Combination, GameEvent, Match, Peg, Row, Scene, View} from "./types.js" */
/** @import {Side, Turn} from "../../logic/types.js" */
import { opponent } from "../../logic/opponent.js";
import { waitingInWords } from "../../logic/words.js";
import { rowOf, valueOfCard } from "./steps.js";

// Translators: the numbers from 0 to 29, as they are called aloud, with a comma and a space between them.
const NUMBERS = _(
  "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty-one, twenty-two, twenty-three, twenty-four, twenty-five, twenty-six, twenty-seven, twenty-eight, twenty-nine",
).split(", ");

/** @param {number} number */
const spelled = (number) => NUMBERS[number] ?? String(number);

/** @param {Combination[]} combinations */
export const totalOf = (combinations) => combinations.reduce((total, { points }) => total + points, 0);

/** @param {string} move */
export const cardsOf = (move) => (move.startsWith("claim") ? [] : move.split(" ").slice(1));

/** @param {Side} dealer */
export const cribOf = (dealer) => (dealer === "you" ? _("Your crib") : _("%(name)s’s crib", { name: opponent.label }));

/** @param {Row} row @param {Side} dealer */
export const rowName = (row, dealer) =>
  row === "crib" ? cribOf(dealer) : row === "you" ? _("Your hand") : _("%(name)s’s hand", { name: opponent.label });

/** @param {Peg} peg */
function callOfPeg({ for: what, worth }) {
  /** @type {Record<string, string>} */
  const calls = {
    heels: _("Two for his heels"),
    fifteen: _("Fifteen two"),
    "thirty-one": _("Thirty-one for two"),
    pair:
      worth === 2 ? _("A pair for two") : worth === 6 ? _("Three of a kind for six") : _("Four of a kind for twelve"),
    run: _("Run of %(length)s", { length: spelled(worth) }),
    go: _("One for the go"),
    "last-card": _("One for last card"),
  };
  return calls[what] ?? [];
}

/** What is called aloud in the play. @param {GameEvent} event @returns {Scene["calls"]} */
export function callsOf({ by, move, pegs = [] }) {
  const words = move === "go" ? [pgettext("Cribbage", "Go")] : pegs.flatMap(callOfPeg);
  return by && words.length ? { by, words } : undefined;
}

/** The last of these as it is called in the show, with the score so far. @param {Combination[]} called */
export function callOfShow(called) {
  const [last, total] = [called.at(-1), spelled(totalOf(called))];
  if (!last) return _("No points");
  return {
    // Translators: this and the next four call a combination, and `total` is the hand's score so far, in words.
    fifteen: _("Fifteen %(total)s", { total }),
    pair: _("A pair is %(total)s", { total }),
    run: _("A run of %(length)s is %(total)s", { length: spelled(last.cards.length), total }),
    flush: _("A flush is %(total)s", { total }),
    nobs: _("His nobs is %(total)s", { total }),
  }[last.for];
}

/** @type {Record<Combination["for"], (count: number, places: {points: number}) => string>} */
const BREAKDOWN = {
  // Translators: this and the next four say what a hand's combinations of one kind score, in a narrow column.
  fifteen: (count, places) => ngettext("Fifteen %(points)s", "Fifteens %(points)s", count, places),
  pair: (count, places) => ngettext("Pair %(points)s", "Pairs %(points)s", count, places),
  run: (count, places) => ngettext("Run %(points)s", "Runs %(points)s", count, places),
  flush: (_count, places) => _("Flush %(points)s", places),
  nobs: (_count, places) => _("His nobs %(points)s", places),
};

/** What each kind of combination comes to. @param {Combination[]} combinations */
export const breakdownOf = (combinations) =>
  Object.entries(BREAKDOWN).flatMap(([kind, inWords]) => {
    const some = combinations.filter((combination) => combination.for === kind);
    return some.length ? [inWords(some.length, { points: totalOf(some) })] : [];
  });

/** One line, short enough for a phone. @param {GameEvent} event @param {Side} dealer */
export function newsOf(event, dealer) {
  const { by, move, card, cards = [], count, claimed, total, pegs = [] } = event;
  const [isYours, points] = [by === "you", claimed ?? pegs[0]?.worth];
  const places = { name: opponent.label, card: card && printed(card), count, points };
  const hand = rowName(rowOf(event), dealer);
  switch (move) {
    case "crib":
      return isYours
        ? _("You put %(cards)s in the crib", { cards: listed(cards) })
        : _("%(name)s put two in the crib", places);
    case "starter":
      return _("The starter is %(card)s", places);
    case "heels":
      return isYours ? _("You pegged 2 for his heels") : _("%(name)s pegged 2 for his heels", places);
    case "play":
      return isYours
        ? _("You played %(card)s, making %(count)s", places)
        : _("%(name)s played %(card)s, making %(count)s", places);
    case "go":
      return isYours ? _("You could not play") : _("%(name)s could not play", places);
    case "last":
      if (pegs[0]?.for === "go")
        return isYours ? _("You pegged 1 for the go") : _("%(name)s pegged 1 for the go", places);
      return isYours ? _("You pegged 1 for last card") : _("%(name)s pegged 1 for last card", places);
    case "lay":
      return _("%(hand)s is to be counted", { hand });
    case "claim":
      return isYours ? _("You claimed %(points)s", places) : _("%(name)s claimed %(points)s", places);
    case "show":
      return _("%(hand)s counts %(points)s", { hand, points: total });
    case "muggins":
      return isYours
        ? _("Muggins! You pegged the %(points)s missed", places)
        : _("Muggins! %(name)s pegged the %(points)s missed", places);
    case "excess":
      return isYours
        ? _("You pegged the %(points)s overclaimed", places)
        : _("%(name)s pegged the %(points)s overclaimed", places);
  }
}

/** @param {Side} dealer */
const dealInWords = (dealer) =>
  dealer === "you"
    ? _("You dealt: the crib is yours")
    : _("%(name)s dealt, and has the crib", { name: opponent.label });

/** What stands over the prompt while the table is at rest. @param {Match} match */
export function latestNews(match) {
  const [{ events, dealer, hand_number, target }, result] = [match.view, resultOnShow(match)];
  const [last, name] = [events.at(-1), opponent.label];
  if (!last) return hand_number ? dealInWords(dealer) : "";
  if (result?.went_out)
    return result.went_out === "you"
      ? _("You reached %(target)s", { target })
      : _("%(name)s reached %(target)s", { name, target });
  // A miscount of the crib would otherwise go unexplained.
  if (result && last.move === "show")
    return _("This hand: you %(yours)s, %(name)s %(theirs)s", {
      name,
      yours: result.points.you,
      theirs: result.points.opponent,
    });
  const earlier = last.move === "lay" && events.at(-2);
  return newsOf(earlier && ["muggins", "excess"].includes(earlier.move) ? earlier : last, dealer);
}

/** The deal, and then each event in full. @param {Match} match @returns {Turn[]} */
export function historyOf({ view: { events, dealer, hand_number } }) {
  const told = events.map((event) => {
    const { by, move, combinations = [] } = event;
    const more = move === "play" ? (callsOf(event)?.words ?? []) : breakdownOf(combinations);
    return { by, text: [newsOf(event, dealer), ...more].join(" · ") };
  });
  return hand_number ? [{ by: dealer, text: dealInWords(dealer) }, ...told] : [];
}

/** What the player may do now. @param {View} view @param {string[]} draft */
export function instruction({ legal, phase, dealer, count, counting }, draft) {
  if (!legal.length) return waitingInWords();
  if (legal.includes(DEAL)) return _("Ready to deal");
  if (phase === "show") return counting?.of === "crib" ? _("Count your crib") : _("Count your hand");
  if (phase === "play") {
    const [card] = draft;
    if (card) return _("%(card)s makes %(count)s", { card: printed(card), count: count + valueOfCard(card) });
    return count ? _("Your turn: play a card") : _("Your lead: play a card");
  }
  const [isYours, name] = [dealer === "you", opponent.label];
  if (draft.length === 2)
    return isYours ? _("These two go to your crib") : _("These two go to %(name)s’s crib", { name });
  if (draft.length) return isYours ? _("One more for your crib") : _("One more for %(name)s’s crib", { name });
  return isYours ? _("Choose two for your crib") : _("Choose two for %(name)s’s crib", { name });
}

/** The rule that keeps this card from being played now, if any. @param {View} view @param {string} card */
export function whyNot({ legal, phase, count }, card) {
  if (legal.some((move) => cardsOf(move).includes(card))) return "";
  if (phase === "crib") return _("No card is played until both players have put two in the crib.");
  if (!legal.length) return _("It is not your turn.");
  const places = { card: printed(card), count, sum: count + valueOfCard(card) };
  return _("The count may not pass 31, and %(card)s would take it from %(count)s to %(sum)s.", places);
}

/** As its button has it. @param {string} move */
export function moveLabel(move) {
  const [[word, points], cards] = [move.split(" "), listed(cardsOf(move))];
  if (word === "crib") return _("Throw %(cards)s", { cards });
  return word === "play" ? _("Play %(card)s", { card: cards }) : _("Claim %(points)s", { points });
}
