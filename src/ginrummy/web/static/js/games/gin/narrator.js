// What a screen reader hears as the match goes on.

/** @import {Match} from "./types.js" */
/** @import {Choices} from "./moves.js" */
import { listed } from "../../logic/cards.js";
import { progressOf, resultOnShow } from "../../logic/intents.js";
import { _, ngettext } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
import { handInWords, nameOf, resultTitle, scoreInWords } from "../../logic/words.js";
import { announceAll } from "../../ui/dom.js";
import { byMelds } from "./ordering.js";
import { footnote, headline, instruction, turns } from "./words.js";

/** @param {string[]} cards @param {string[][]} melds */
const inWords = (cards, melds) =>
  byMelds({ cards, melds })
    .map((group) => `${group.name}: ${listed(group.cards)}`)
    .join(". ");

/** @param {Match | null} before @param {Match} match @param {Choices} choices */
export function narrate(before, match, choices) {
  const { view } = match;
  if ((before && progressOf(before) === progressOf(match)) || !view.upcard) return;
  const result = resultOnShow(match);
  const isNewHand = before?.view.hand_number !== view.hand_number;
  const held = _("You hold %(cards)s", { cards: inWords(view.cards, view.melds) });
  const lines = isNewHand ? [handInWords(view.hand_number), held] : [];
  if (before && !isNewHand && view.events.length < before.view.events.length) lines.push(_("Your throw is taken back"));
  lines.push(
    ...turns(view.events.slice(before && !isNewHand ? before.view.events.length : -2), result).map((turn) => turn.text),
  );
  if (result) {
    const { cards, melds, deadwood, winner, points } = result;
    lines.push(
      headline(result),
      _("%(name)s held %(cards)s", { name: opponent.subject, cards: inWords(cards.opponent, melds.opponent) }),
      footnote(result, view.stock),
      _("Your deadwood %(yours)s, their %(theirs)s", { yours: deadwood.you, theirs: deadwood.opponent }),
    );
    if (winner)
      lines.push(ngettext("%(name)s: %(num)s point", "%(name)s: %(num)s points", points, { name: nameOf(winner) }));
    if (!match.games) lines.push(scoreInWords(view.scores));
  }
  if (match.result) lines.push(resultTitle(match));
  else if (!result) lines.push(_("Deadwood %(points)s", { points: view.deadwood }), instruction(view, choices, null));
  announceAll(lines);
}
