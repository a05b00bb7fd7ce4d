// What Chinchón's table says.

/** @import {Close, GameEvent, HandResult, Match, RatedMove, View} from "./types.js" */
/** @import {Both} from "../../logic/types.js" */
/** @import {Term} from "../../rummy/board.js" */
/** @import {Choices, Move} from "../../rummy/moves.js" */
import { faceOf, printed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { signed } from "../../logic/numbers.js";
import { opponent } from "../../logic/opponent.js";
import { scoreInWords } from "../../logic/words.js";
import { parseMove, throwsMade } from "../../rummy/moves.js";
import { reshufflesIn } from "../../rummy/steps.js";
import { turnsIn } from "../../rummy/turns.js";
import { beforeTheThrow, drawsInWords, layoffsInWords, plainMoveInWords, plainSentInWords } from "../../rummy/words.js";

/** The hand is void if the stock runs out after so many. It words the warning; the server applies the rule. */
const MOST_RESHUFFLES = 3;

/** @type {Both<Record<string, string>>} */
const TURN_WORDS = {
  you: {
    close: _("You closed with %(card)s"),
    "hidden close": _("You drew and closed with %(card)s"),
    "draw close": _("You drew %(picked)s and closed with %(card)s"),
    "take close": _("You took %(picked)s and closed with %(card)s"),
  },
  opponent: {
    close: _("%(name)s closed with %(card)s"),
    "hidden close": _("%(name)s drew and closed with %(card)s"),
    "draw close": _("%(name)s drew %(picked)s and closed with %(card)s"),
    "take close": _("%(name)s took %(picked)s and closed with %(card)s"),
  },
};

/** @param {GameEvent[]} events */
export const turns = (events) => turnsIn(events, TURN_WORDS);

/** @param {Move} move @param {string[]} pile */
export const moveInWords = (move, pile) =>
  move.action === "close" && move.card
    ? _("Close with %(card)s", { card: printed(move.card) })
    : plainMoveInWords(move, pile);

/** A move that is on its way to the server. @param {string} text */
export function sentInWords(text) {
  const move = parseMove(text);
  if (move.action !== "close" || !move.card) return plainSentInWords(move);
  // Translators: this fills the place `move`, as in "Not played: %(move)s."
  return _("your close with %(card)s", { card: printed(move.card) });
}

/** @param {Pick<View, "loose" | "loose_after">} view @param {string} [thrown] */
export const looseIn = (view, thrown) => (thrown ? view.loose_after[faceOf(thrown)] : view.loose);

/** @param {View} view @param {string} card @returns {Close | undefined} */
export const closeWith = (view, card) => view.closes[faceOf(card)];

/** Less is better. @param {Close} close */
export const worthOf = ({ outcome, points }) => (outcome === "chinchon" ? -Infinity : points);

/** The card to close with, if any can. @param {View} view @returns {string | undefined} */
export const bestClose = ({ closes }) =>
  Object.keys(closes).sort((a, b) => Math.sign(worthOf(closes[a]) - worthOf(closes[b])) || 0)[0];

/** What it would score. @param {string} thrown @param {Close} close */
function closingInWords(thrown, { outcome, points }) {
  const places = { card: printed(thrown), points: Math.abs(points) };
  if (outcome === "chinchon") return _("Closing with %(card)s wins the match", places);
  return points < 0
    ? _("Closing with %(card)s takes off %(points)s", places)
    : _("Closing with %(card)s adds %(points)s", places);
}

/** What a chosen card would do. @param {View} view @param {string} card */
export function chosenInWords(view, card) {
  const [close, places] = [closeWith(view, card), { card: printed(card), loose: looseIn(view, card) }];
  return close ? closingInWords(card, close) : _("Throwing %(card)s leaves %(loose)s loose", places);
}

/** For a throw that cannot close, in the server's own words. @param {View} view @param {number} loose What it leaves. */
export function whyNot({ events, close_limit: most, scores, limit }, loose) {
  if (!throwsMade(events)) return _("Nobody may close on their first turn.");
  if (loose > most) return _("That leaves %(loose)s loose, and a close may leave %(most)s at most.", { loose, most });
  const places = { loose, score: scores.you, limit };
  return scores.you + loose > limit
    ? _("Closing with %(loose)s loose would take you from %(score)s to over %(limit)s.", places)
    : _("At this table a close may leave only one card loose.");
}

/** What the player may do now. @param {View} view @param {Choices} choices @param {string | null} selected */
export function instruction(view, choices, selected) {
  if (!choices.allows("discard")) return beforeTheThrow(view.pile, choices);
  if (selected) return chosenInWords(view, selected);
  const best = closeWith(view, bestClose(view) ?? "");
  if (best?.outcome === "chinchon") return _("You have chinchón!");
  if (best?.outcome === "all-melded") return _("Seven melded: close for %(points)s", { points: signed(best.points) });
  if (!view.stock && reshufflesIn(view.events) === MOST_RESHUFFLES)
    return best ? _("Last turn: close, or nobody scores") : _("Last throw of the hand");
  return best ? _("Throw a card, or close") : _("Choose a card to throw");
}

/** @param {{stock: number, reshuffles?: number}} scene */
export const stockWarning = ({ stock, reshuffles }) => (reshuffles === MOST_RESHUFFLES ? drawsInWords(stock) : "");

/** @param {HandResult} result */
export function headline({ outcome, closer }) {
  if (!closer) return _("Nobody wins this hand");
  const [isYours, name] = [closer === "you", opponent.subject];
  if (outcome === "chinchon") return isYours ? _("You have chinchón!") : _("%(name)s has chinchón", { name });
  if (outcome === "close") return isYours ? _("You close the hand") : _("%(name)s closes the hand", { name });
  return isYours ? _("You meld all seven!") : _("%(name)s melds all seven", { name });
}

/** What each adds. @param {HandResult} result @returns {Term[]} */
export function sum({ outcome, points }) {
  if (outcome === "void" || outcome === "chinchon") return [];
  return [
    { sign: "", amount: signed(points.you), label: _("to your score") },
    { sign: "", amount: signed(points.opponent), label: _("to their score") },
  ];
}

/** @param {HandResult} result */
export function footnote({ outcome, closer, layoffs }) {
  if (outcome === "void") return _("Nobody closed in time.");
  if (outcome === "chinchon") return _("A run of seven wins the match.");
  return outcome === "close" ? layoffsInWords(layoffs, closer) : _("Nothing can be laid off.");
}

/** For a screen reader. @param {HandResult} result @param {Match} match */
export function scoring(result, { view }) {
  const [yours, theirs] = sum(result).map(({ amount }) => amount);
  const added = yours ? _("%(yours)s to your score, and %(theirs)s to theirs", { yours, theirs }) : "";
  return [footnote(result), added, scoreInWords(view.scores)];
}

/** The coach's reasons name these in words. @param {RatedMove} rated */
export const namedIn = ({ facts }) =>
  facts.flatMap(({ kind, card = [], cards = [] }) => [card, kind === "melds" ? cards : []].flat());
