// What a screen reader hears as the match goes on.

/** @import {Held, Match} from "./types.js" */
/** @import {Session} from "./session.js" */
import { listed } from "../logic/cards.js";
import { progressOf, resultOnShow } from "../logic/intents.js";
import { _ } from "../logic/language.js";
import { opponent } from "../logic/opponent.js";
import { handInWords, resultTitle } from "../logic/words.js";
import { announceAll } from "../ui/dom.js";

/** @param {Match | null} before @param {Session} session */
export function narrate(before, { match, choices, rummy }) {
  const { view } = match;
  if ((before && progressOf(before) === progressOf(match)) || !view.upcard) return;
  /** @param {Held} held */
  const inWords = (held) =>
    rummy.ordering
      .byMelds(held)
      .map((group) => `${group.name}: ${listed(group.cards)}`)
      .join(". ");
  const result = resultOnShow(match);
  const isNewHand = before?.view.hand_number !== view.hand_number;
  const lines = isNewHand ? [handInWords(view.hand_number), _("You hold %(cards)s", { cards: inWords(view) })] : [];
  if (before && !isNewHand && view.events.length < before.view.events.length) lines.push(_("Your throw is taken back"));
  const events = view.events.slice(before && !isNewHand ? before.view.events.length : -2);
  lines.push(...rummy.turns(events, result).map((turn) => turn.text));
  if (result) {
    const cards = inWords({ cards: result.cards.opponent, melds: result.melds.opponent });
    const held = _("%(name)s held %(cards)s", { name: opponent.subject, cards });
    lines.push(rummy.headline(result), held, ...rummy.scoring(result, match));
  }
  if (match.result) lines.push(resultTitle(match));
  else if (!result) lines.push(rummy.countInWords(view), rummy.instruction(view, choices, null));
  announceAll(lines);
}
