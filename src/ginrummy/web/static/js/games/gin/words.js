// What Gin Rummy's table says.

/** @import {GameEvent, HandResult, Match, View} from "./types.js" */
/** @import {Side} from "../../logic/types.js" */
/** @import {Choices, Move} from "./moves.js" */
import { printed } from "../../logic/cards.js";
import { resultOnShow } from "../../logic/intents.js";
import { _, filled, ngettext, pgettext } from "../../logic/language.js";
import { opponent, otherThan } from "../../logic/opponent.js";
import { waitingInWords } from "../../logic/words.js";
import { parseMove } from "./moves.js";
import { isPickUp } from "./steps.js";
import { TURN_WORDS } from "./turn-words.js";

/** The hand is void when the stock is down to this. It words the warning; the server applies the rule. */
const LAST_STOCK = 2;
const WARN_AT_DRAWS = 4;

/** @param {GameEvent[]} turn One or both of its halves. @param {boolean} isGin */
function turnInWords(turn, isGin) {
  const kinds = turn.map(({ move, card }) =>
    move === "draw" && !card ? "hidden" : move === "knock" && isGin ? "gin" : move,
  );
  const [picked, card] = [turn[0], turn[turn.length - 1]].map((event) => event.card && printed(event.card));
  return filled(TURN_WORDS[turn[0].by][kinds.join(" ")], { name: opponent.label, picked, card });
}

/**
 * A hand so far, one sentence a turn.
 * @param {GameEvent[]} events @param {HandResult} [result] If the hand has one, to tell a gin from a knock.
 */
export function turns(events, result) {
  /** @type {GameEvent[][]} */
  const found = [];
  for (const event of events) {
    const [first, second] = found.at(-1) ?? [];
    if (first?.by === event.by && isPickUp(first) && !second && !isPickUp(event)) found.at(-1)?.push(event);
    else found.push([event]);
  }
  return found.map((turn) => ({ by: turn[0].by, text: turnInWords(turn, result?.outcome === "gin") }));
}

/** @param {Move} move @param {string[]} pile @param {boolean} [isGin] */
export function moveInWords(move, pile, isGin = false) {
  const card = printed(move.card ?? pile.at(-1) ?? "AS");
  return {
    deal: pgettext("button", "Deal"),
    draw: _("Draw from the stock"),
    take: _("Take %(card)s", { card }),
    pass: _("Pass"),
    discard: _("Throw %(card)s", { card }),
    knock: isGin ? _("Go gin with %(card)s", { card }) : _("Knock with %(card)s", { card }),
    "big-gin": _("Go Big Gin"),
  }[move.action];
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
  const card = printed(selected ?? view.pile.at(-1) ?? "AS");
  if (!choices.moves.length) return waitingInWords();
  if (choices.allows("deal")) return _("Ready to deal");
  if (choices.allows("pass")) return _("Your turn: take %(card)s or pass", { card });
  if (choices.allows("take")) return _("Your turn: draw, or take %(card)s", { card });
  if (choices.allows("draw")) return _("Both passed: draw from the stock");
  if (selected)
    return _("Throwing %(card)s leaves %(deadwood)s deadwood", { card, deadwood: view.deadwood_after[selected] });
  if (choices.offersBigGin) return _("All eleven melded: Big Gin!");
  if (choices.gins.length) return _("You have gin!");
  const mayKnock = choices.allows("knock");
  if (view.stock === LAST_STOCK)
    return mayKnock ? _("Last turn: knock, or nobody scores") : _("Last throw of the hand");
  return mayKnock ? _("Throw a card, or knock") : _("Choose a card to throw");
}

/** Empty while there are plenty. @param {number} stock */
export function stockWarning(stock) {
  const draws = stock - LAST_STOCK;
  if (draws > WARN_AT_DRAWS || draws < 0) return "";
  return [_("No draws left"), _("Last draw")][draws] ?? ngettext("%(num)s draw left", "%(num)s draws left", draws);
}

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

/** @typedef {{sign: string, amount: number, label: string, opens?: boolean, closes?: boolean}} Term Brackets open and close round what is doubled. */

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
  if (!layoffs.length) return "";
  const [name, cards] = [opponent.subject, layoffs.map(printed).join(" ")];
  return knocker === "you" ? _("%(name)s lays off %(cards)s", { name, cards }) : _("You lay off %(cards)s", { cards });
}

/** The deal, and then each turn. @param {Match} match */
export function historyOf(match) {
  const { dealer, upcard, events } = match.view;
  if (!upcard) return [];
  const [name, card] = [opponent.label, printed(upcard)];
  const text =
    dealer === "you"
      ? _("You dealt, and turned up %(card)s", { card })
      : _("%(name)s dealt, and turned up %(card)s", { name, card });
  return [{ by: dealer, text }, ...turns(events, resultOnShow(match))];
}

/** A move that is on its way to the server. @param {string} text */
export function sentInWords(text) {
  const move = parseMove(text);
  const card = move.card && printed(move.card);
  return {
    // Translators: this and the next six fill the place `move`, as in "Not played: %(move)s."
    deal: _("the deal"),
    draw: _("your draw"),
    take: _("your take from the pile"),
    pass: _("your pass"),
    discard: _("your throw of %(card)s", { card }),
    knock: _("your knock with %(card)s", { card }),
    "big-gin": _("your Big Gin"),
  }[move.action];
}

/**
 * The latest turn. At a showdown it stands over the opponent's cards, and is the opponent's last.
 * @param {GameEvent[]} events @param {HandResult} [result]
 */
export function latestNews(events, result) {
  const told = turns(events, result).findLast(({ by }) => !result || by === "opponent");
  return told?.text ?? (result ? _("%(name)s had no turn", { name: opponent.label }) : "");
}
