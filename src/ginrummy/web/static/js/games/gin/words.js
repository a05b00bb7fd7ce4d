// What Gin Rummy's table says.

/** @import {GameEvent, HandResult, Match, View} from "./types.js" */
/** @import {Both, Side} from "../../logic/types.js" */
/** @import {Choices} from "./moves.js" */
/** @import {Move} from "../../rummy/moves.js" */
/** @import {Term} from "../../rummy/board.js" */
import { printed } from "../../logic/cards.js";
import { _, ngettext, pgettext } from "../../logic/language.js";
import { opponent, otherThan } from "../../logic/opponent.js";
import { nameOf, scoreInWords } from "../../logic/words.js";
import { parseMove } from "../../rummy/moves.js";
import { turnsIn } from "../../rummy/turns.js";
import { beforeTheThrow, drawsInWords, layoffsInWords, plainMoveInWords, plainSentInWords } from "../../rummy/words.js";

/** The hand is void when the stock is down to this. It words the warning; the server applies the rule. */
const LAST_STOCK = 2;

/** Each turn that ends a hand. @type {Both<Record<string, string>>} */
const TURN_WORDS = {
  you: {
    knock: _("You threw %(card)s to knock"),
    gin: _("You threw %(card)s to go gin"),
    "big-gin": _("You went Big Gin"),
    "hidden knock": _("You drew and threw %(card)s to knock"),
    "hidden gin": _("You drew and threw %(card)s to go gin"),
    "hidden big-gin": _("You drew and went Big Gin"),
    "draw knock": _("You drew %(picked)s and threw %(card)s to knock"),
    "draw gin": _("You drew %(picked)s and threw %(card)s to go gin"),
    "draw big-gin": _("You drew %(picked)s and went Big Gin"),
    "take knock": _("You took %(picked)s and threw %(card)s to knock"),
    "take gin": _("You took %(picked)s and threw %(card)s to go gin"),
    "take big-gin": _("You took %(picked)s and went Big Gin"),
  },
  opponent: {
    knock: _("%(name)s threw %(card)s to knock"),
    gin: _("%(name)s threw %(card)s to go gin"),
    "big-gin": _("%(name)s went Big Gin"),
    "hidden knock": _("%(name)s drew and threw %(card)s to knock"),
    "hidden gin": _("%(name)s drew and threw %(card)s to go gin"),
    "hidden big-gin": _("%(name)s drew and went Big Gin"),
    "draw knock": _("%(name)s drew %(picked)s and threw %(card)s to knock"),
    "draw gin": _("%(name)s drew %(picked)s and threw %(card)s to go gin"),
    "draw big-gin": _("%(name)s drew %(picked)s and went Big Gin"),
    "take knock": _("%(name)s took %(picked)s and threw %(card)s to knock"),
    "take gin": _("%(name)s took %(picked)s and threw %(card)s to go gin"),
    "take big-gin": _("%(name)s took %(picked)s and went Big Gin"),
  },
};

/**
 * A hand so far, one sentence a turn.
 * @param {GameEvent[]} events @param {HandResult} [result] If the hand has one, to tell a gin from a knock.
 */
export const turns = (events, result) =>
  turnsIn(
    events.map((event) => (event.move === "knock" && result?.outcome === "gin" ? { ...event, move: "gin" } : event)),
    TURN_WORDS,
  );

/** @param {Move} move @param {string[]} pile @param {boolean} [isGin] */
export function moveInWords(move, pile, isGin = false) {
  if (move.action === "big-gin") return _("Go Big Gin");
  if (move.action !== "knock" || !move.card) return plainMoveInWords(move, pile);
  const card = printed(move.card);
  return isGin ? _("Go gin with %(card)s", { card }) : _("Knock with %(card)s", { card });
}

/** For a button. @param {boolean} isGin @param {string | null} card */
export function knockLabel(isGin, card) {
  const word = isGin ? _("Gin") : pgettext("button", "Knock");
  return card ? `${word} ${printed(card)}` : word;
}

/**
 * What the player may do now.
 * @param {View} view @param {Choices} choices @param {string | null} selected
 */
export function instruction(view, choices, selected) {
  if (!choices.allows("discard")) return beforeTheThrow(view.pile, choices);
  if (selected) {
    const places = { card: printed(selected), deadwood: view.deadwood_after[selected] };
    return _("Throwing %(card)s leaves %(deadwood)s deadwood", places);
  }
  if (choices.offersBigGin) return _("All eleven melded: Big Gin!");
  if (choices.gins.length) return _("You have gin!");
  const mayKnock = choices.allows("knock");
  if (view.stock === LAST_STOCK)
    return mayKnock ? _("Last turn: knock, or nobody scores") : _("Last throw of the hand");
  return mayKnock ? _("Throw a card, or knock") : _("Choose a card to throw");
}

/** @param {{stock: number}} scene */
export const stockWarning = ({ stock }) => drawsInWords(stock - LAST_STOCK);

/** @param {HandResult} result */
export function headline({ outcome, knocker, winner, points }) {
  if (!winner) return _("Nobody wins this hand");
  const [yours, name] = [winner === "you", opponent.subject];
  if (outcome === "undercut")
    return knocker === "you" ? _("%(name)s undercuts you", { name }) : _("Undercut! You win the hand");
  if (outcome === "knock" && !points)
    return yours ? _("A tie: you win the hand") : _("A tie: %(name)s wins the hand", { name: opponent.object });
  if (outcome === "knock") return yours ? _("You knock and win the hand") : _("%(name)s knocks and wins", { name });
  if (outcome === "gin") return yours ? _("You go gin!") : _("%(name)s goes gin", { name });
  return yours ? _("You go Big Gin!") : _("%(name)s goes Big Gin", { name });
}

/**
 * The score of a hand as a sum.
 * @param {HandResult} result
 * @returns {Term[]}
 */
export function sum({ outcome, winner, deadwood, bonus, multiplier, points }) {
  if (!winner) return [];
  const whose = (/** @type {Side} */ side) => (side === "you" ? _("your deadwood") : _("their deadwood"));
  const loser = otherThan(winner);
  /** @type {Term[]} */
  const terms = [{ sign: "", amount: deadwood[loser], label: whose(loser) }];
  if (outcome === "knock" || outcome === "undercut")
    terms.push({ sign: "−", amount: deadwood[winner], label: whose(winner) });
  if (bonus) terms.push({ sign: "+", amount: bonus, label: _("bonus") });
  if (multiplier > 1 && terms.length > 1) {
    terms[0].opens = true;
    terms[terms.length - 1].closes = true;
  }
  if (multiplier > 1) terms.push({ sign: "×", amount: multiplier, label: _("doubled") });
  return [...terms, { sign: "=", amount: points, label: winner === "you" ? _("you score") : _("they score") }];
}

/** @param {HandResult} result @param {number} stock */
export function footnote({ outcome, knocker, layoffs }, stock) {
  if (outcome === "void")
    return stock === LAST_STOCK ? _("The stock ran down to two cards.") : _("It reached 100 throws.");
  return layoffsInWords(layoffs, knocker);
}

/** For a screen reader. @param {HandResult} result @param {Match} match */
export function scoring(result, { view, games }) {
  const { deadwood, winner, points } = result;
  return [
    footnote(result, view.stock),
    _("Your deadwood %(yours)s, their %(theirs)s", { yours: deadwood.you, theirs: deadwood.opponent }),
    winner ? ngettext("%(name)s: %(num)s point", "%(name)s: %(num)s points", points, { name: nameOf(winner) }) : "",
    games ? "" : scoreInWords(view.scores),
  ];
}

/** A move that is on its way to the server. @param {string} text */
export function sentInWords(text) {
  const move = parseMove(text);
  // Translators: this and the next fill the place `move`, as in "Not played: %(move)s."
  if (move.action === "big-gin") return _("your Big Gin");
  const card = move.card && printed(move.card);
  return move.action === "knock" ? _("your knock with %(card)s", { card }) : plainSentInWords(move);
}
