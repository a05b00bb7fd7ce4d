// The guide's words in the first hand. They follow the position, so they hold if the player strays from the advice.

/** @import {HandResult, Match} from "./types.js" */
/** @import {Session} from "./types.js" */
import { listed, printed } from "../../logic/cards.js";
import { resultOnShow } from "../../logic/intents.js";
import { _ } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
import { parseMove } from "../../rummy/moves.js";
import { showdownScene } from "./board.js";
import { EXAMPLES } from "./lesson-examples.js";

/** @typedef {{text: string, example?: HandResult}} Page One thing to read, with the hands that show it if these do not. */

const READY = _(
  "That is the whole game: make melds, then knock at 10 deadwood or less. The first to 100 points wins. You are ready!",
);
const WHAT_A_KNOCK_IS = _("A knock ends the hand. It needs 10 or less in deadwood: the cards outside melds.");

/** @param {HandResult} result */
function scoring({ outcome, winner, points }) {
  const [isYours, name] = [winner === "you", opponent.subject];
  if (outcome === "gin")
    return isYours
      ? _("Gin: no deadwood at all. You score the other hand’s deadwood and a bonus of 25.")
      : _("Gin: no deadwood at all. %(name)s scores the other hand’s deadwood and a bonus of 25.", { name });
  if (outcome === "knock")
    return isYours
      ? _("You score the difference in deadwood: %(points)s.", { points })
      : _("%(name)s scores the difference in deadwood: %(points)s.", { name, points });
  return isYours
    ? _("The knocker’s deadwood was matched or beaten: an undercut. You score the difference and 25.")
    : _("The knocker’s deadwood was matched or beaten: an undercut. %(name)s scores the difference and 25.", { name });
}

/** @param {HandResult} result */
function whatHappened(result) {
  const cards = listed(result.layoffs);
  const laying =
    result.knocker === "you"
      ? _("%(name)s lays off %(cards)s on your melds, which lowers their deadwood.", { name: opponent.subject, cards })
      : _("You lay off %(cards)s on %(name)s’s melds, which lowers your deadwood.", { name: opponent.object, cards });
  return cards ? `${laying} ${scoring(result)}` : scoring(result);
}

/** What the hand showed, and then an example of each ending that it did not. @param {HandResult} result @returns {Page[]} */
function afterTheHand(result) {
  const unseen = [
    !result.layoffs.length && {
      text: _("An example of laying off: cards that fit the knocker’s melds go onto them, and no longer count."),
      example: EXAMPLES.layoff,
    },
    result.outcome !== "gin" && {
      text: _(
        "An example of gin: a knock with no deadwood at all. It earns a bonus of 25, and nothing can be laid off.",
      ),
      example: EXAMPLES.gin,
    },
    result.outcome !== "undercut" && {
      text: _(
        "An example of an undercut: whoever matches or beats the knocker’s deadwood scores the difference, plus 25.",
      ),
      example: EXAMPLES.undercut,
    },
  ];
  // A player who has strayed from the advice may not have heard of knocking.
  const who = result.knocker === "you" ? _("You knocked.") : _("%(name)s knocked.", { name: opponent.subject });
  const knock = `${who} ${WHAT_A_KNOCK_IS}`;
  return [{ text: knock }, { text: whatHappened(result) }, ...unseen.filter((page) => page !== false), { text: READY }];
}

/** @param {Match} match @returns {Page[]} */
export function lessonPages(match) {
  const result = resultOnShow(match);
  if (match.result?.resigned)
    return [{ text: _("You gave up the guided hand. It does not count, and a match is one tap away.") }];
  if (result?.outcome === "void")
    return [{ text: _("Nobody knocked in time, so nobody scores. Deal again for another try.") }];
  return result ? afterTheHand(result) : [{ text: nextMove(match) }];
}

/** @param {Match} match */
function nextMove({ view, advice }) {
  const move = parseMove(advice ?? "deal");
  const card = printed(move.card ?? view.pile.at(-1) ?? "AS");
  const turn = view.events.filter((event) => event.by === "you" && event.move === "discard").length;
  if (move.action === "take")
    return _("You may take %(name)s’s discard instead of drawing. %(card)s makes a meld, so take it.", {
      name: opponent.object,
      card,
    });
  // The card may well make a meld, at the price of breaking one that is as good.
  if (move.action === "draw" && turn)
    return _("%(card)s would not improve your melds (a card can be in only one), so draw from the stock.", { card });
  if (move.action === "draw")
    return view.melds.length
      ? _(
          "Collect melds, like your %(cards)s: three or more of a rank, or in a row in one suit. Start by tapping the stock.",
          { cards: listed(view.melds[0]) },
        )
      : _("Collect melds: three or more of a rank, or in a row in one suit. Start by tapping the stock.");
  if (!move.card) return _("The cards are about to be dealt.");
  const deadwood = view.deadwood_after[move.card];
  if (move.action === "knock")
    return deadwood
      ? _(
          "Without %(card)s your deadwood is %(deadwood)s. With 10 or less you may knock and end the hand: tap that card, then Knock.",
          { card, deadwood },
        )
      : _("Without %(card)s you have no deadwood at all. That is gin, and earns a bonus: tap that card, then Gin.", {
          card,
        });
  return turn
    ? _("Each meld takes its cards out of your deadwood. Now throw %(card)s: you can also drag it up to the pile.", {
        card,
      })
    : _("Cards outside melds are deadwood: aces count 1, pictures 10. Keep it low: tap %(card)s, then Throw.", {
        card,
      });
}

/** @param {Session} session @param {HandResult} [example] */
export function showExample({ match, stage }, example = resultOnShow(match)) {
  if (example) stage.board.show(showdownScene(example), { ms: 420 });
}
