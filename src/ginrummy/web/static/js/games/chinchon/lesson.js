// The guide's words in a first hand of Chinchón. They follow the position, so they hold if the player strays from the advice.

/** @import {HandResult, Match, Session, View} from "./types.js" */
import { listed, printed } from "../../logic/cards.js";
import { resultOnShow } from "../../logic/intents.js";
import { _ } from "../../logic/language.js";
import { signed } from "../../logic/numbers.js";
import { opponent } from "../../logic/opponent.js";
import { parseMove, throwsMade } from "../../rummy/moves.js";
import { numberOf } from "./pack.js";
import { closeWith } from "./words.js";

/** @typedef {{text: string, example?: HandResult}} Page One thing to read, with the hands that show it if these do not. */

/** You close, with these melds. @param {HandResult["outcome"]} outcome @param {string[]} melds @param {HandResult["points"]} points @returns {HandResult} */
function example(outcome, melds, points) {
  const [yours, theirs] = [melds.map((meld) => meld.split(" ")), ["1E", "2E", "3E"]];
  return {
    outcome,
    closer: "you",
    winner: "you",
    dealer: "opponent",
    cards: { you: yours.flat(), opponent: [...theirs, "2B", "4O", "6B", "12E"] },
    melds: { you: yours, opponent: [theirs] },
    loose: { you: 0, opponent: 22 },
    points,
    layoffs: [],
    layoff_melds: [],
    seal: "",
    secret: null,
    cut: "",
  };
}

export const EXAMPLES = [
  {
    text: _("An example: close with all seven melded, and you take 10 off your score. Nothing can be laid off."),
    example: example("all-melded", ["3C 4C 5C 6C", "11O 11C 11B"], { you: -10, opponent: 22 }),
  },
  {
    text: _("An example of chinchón: seven in a row in one suit. It wins the whole match at once."),
    example: example("chinchon", ["4C 5C 6C 7C 10C 11C 12C"], { you: 0, opponent: 0 }),
  },
];

/** @param {HandResult} result */
function whatHappened({ outcome, closer, points }) {
  if (outcome === "void") return _("Nobody closed in time, so nobody scores.");
  if (outcome === "chinchon") return _("A run of seven is chinchón, and wins the match.");
  const places = { name: opponent.subject, yours: signed(points.you), theirs: signed(points.opponent) };
  return closer === "you"
    ? _("You closed, so the hand is scored: %(yours)s to you, and %(theirs)s to them. Points are bad!", places)
    : _("%(name)s closed, so the hand is scored: %(yours)s to you, and %(theirs)s to them. Points are bad!", places);
}

/** @param {HandResult} result @returns {Page[]} */
function layingOff({ closer, layoffs }) {
  const cards = listed(layoffs);
  const text =
    closer === "you"
      ? _("%(name)s lays off %(cards)s: a card that fits the closer’s melds does not count.", {
          name: opponent.subject,
          cards,
        })
      : _("You lay off %(cards)s: a card that fits the closer’s melds does not count.", { cards });
  return cards ? [{ text }] : [];
}

/** Whether the card on the pile would join a 7 to a sota. @param {View} view */
function joinsSevenToSota({ cards, pile }) {
  const top = pile.at(-1) ?? "";
  const numbers = [...cards, top].filter((card) => card.endsWith(top.slice(-1))).map(numberOf);
  const runs = [
    [6, 7, 10],
    [7, 10, 11],
  ];
  return runs.some((run) => run.includes(numberOf(top)) && run.every((number) => numbers.includes(number)));
}

/** @param {View} view @param {string} advice */
function nextMove(view, advice) {
  const [{ action, card: thrown }, turn] = [parseMove(advice), throwsMade(view.events)];
  if (action === "deal") return _("The cards are about to be dealt.");
  const card = printed(thrown ?? view.pile[view.pile.length - 1]);
  if (action === "take")
    return joinsSevenToSota(view)
      ? _("This pack has no 8 or 9, so the 7 joins the sota, the 10. %(card)s fits a run: take it from the pile.", {
          card,
        })
      : _("You may take the top of the pile instead of drawing. %(card)s helps your hand, so take it.", { card });
  if (action === "draw")
    return turn
      ? _("%(card)s is not worth taking, so draw from the stock.", { card })
      : _("Collect melds: three or more of a number, or in a row in one suit. Start by tapping the stock.");
  const close = action === "close" && closeWith(view, thrown ?? "");
  if (close)
    return close.outcome === "close"
      ? _(
          "Without %(card)s you have %(loose)s loose. With 5 or less you may end the hand: tap that card, then Close.",
          { card, loose: close.points },
        )
      : _("Without %(card)s all seven cards are melded. Tap that card, and then the gold button.", { card });
  return turn
    ? _("Cards in a meld count nothing. Now throw %(card)s: you can also drag it up to the pile.", { card })
    : _("Cards outside melds are loose. Each counts its number, and a picture 10. Tap %(card)s, then Throw.", { card });
}

/** @param {Match} match @returns {Page[]} */
export function lessonPages(match) {
  const result = resultOnShow(match);
  if (match.result?.resigned)
    return [{ text: _("You gave up the guided hand. It does not count, and a match is one tap away.") }];
  if (!result) return [{ text: nextMove(match.view, match.advice ?? "deal") }];
  return [
    { text: whatHappened(result) },
    ...layingOff(result),
    ...EXAMPLES.filter(({ example }) => example.outcome !== result.outcome),
    { text: _("Whoever goes over the limit loses. It was 20 here, and in a full match it is 100. You are ready!") },
  ];
}

/** @param {Session} session @param {HandResult} [shown] */
export function showExample({ match, stage, rummy }, shown = resultOnShow(match)) {
  if (shown) stage.board.show(rummy.showdownScene(shown), { ms: 420 });
}
