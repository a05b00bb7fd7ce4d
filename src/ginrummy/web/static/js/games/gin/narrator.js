// What a screen reader hears as the match goes on.

/** @import {Match} from "./types.js" */
/** @import {Choices} from "./moves.js" */
import { listed } from "../../logic/cards.js";
import { progressOf, resultOnShow } from "../../logic/intents.js";
import { opponent } from "../../logic/opponent.js";
import { counted, nameOf, resultTitle } from "../../logic/words.js";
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
  const lines = isNewHand ? [`Hand ${view.hand_number}. You hold ${inWords(view.cards, view.melds)}`] : [];
  if (before && !isNewHand && view.events.length < before.view.events.length) lines.push("Your throw is taken back");
  lines.push(
    ...turns(view.events.slice(before && !isNewHand ? before.view.events.length : -2), result).map((turn) => turn.text),
  );
  if (result) {
    lines.push(headline(result), `${opponent.subject} held ${inWords(result.cards.opponent, result.melds.opponent)}`);
    lines.push(
      footnote(result, view.stock),
      `Your deadwood ${result.deadwood.you}, ${opponent.possessive} ${result.deadwood.opponent}`,
    );
    if (result.winner) lines.push(`${nameOf(result.winner)}: ${counted(result.points, "point")}`);
    if (!match.games)
      lines.push(`The score is ${view.scores.you} to you, ${view.scores.opponent} to ${opponent.object}`);
  }
  if (match.result) lines.push(resultTitle(match));
  else if (!result) lines.push(`Deadwood ${view.deadwood}`, instruction(view, choices, null));
  announceAll(lines);
}
