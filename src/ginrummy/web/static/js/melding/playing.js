// Playing out what happened between two states of a match, and telling a screen reader of it.

/** @import {Match, Turn} from "../logic/types.js" */
/** @import {Session} from "../table/session.js" */
import { listed } from "../logic/cards.js";
import { progressOf, resultOnShow } from "../logic/intents.js";
import { _ } from "../logic/language.js";
import { handInWords, resultTitle, scoreInWords } from "../logic/words.js";
import { say } from "../table/status.js";
import { announceAll } from "../ui/dom.js";
import { pause } from "../ui/pace.js";
import { playSound } from "../ui/sound.js";

const DEAL_MS = 1000;

/**
 * @template E, T
 * @param {Session} session @param {Match} earlier @param {Match & {view: {events: E[]}}} match
 * @param {object} own The game's part.
 * @param {T} own.dealt The table before the hand's first event.
 * @param {(table: T, event: E, step: number) => T} own.advance
 * @param {(table: T) => void} own.deal
 * @param {(table: T, event: E) => number} [own.foreshow] With the table as it is before the event. Gives a time, like the next.
 * @param {(table: T, event: E) => number} own.show Gives how long the event stays on show.
 * @param {(table: T) => void} own.score
 */
export async function playOut(session, earlier, match, { dealt, advance, deal, foreshow, show, score }) {
  const isNewHand = match.view.hand_number !== earlier.view.hand_number;
  let [table, wait] = [dealt, 0];
  if (isNewHand) {
    playSound("deal");
    say("", _("Dealing…"));
    deal(table);
    wait = DEAL_MS;
  }
  for (const [step, event] of /** @type {E[]} */ (match.view.events).entries()) {
    const before = table;
    table = advance(table, event, step);
    if (!isNewHand && step < earlier.view.events.length) continue;
    await pause(wait);
    if (foreshow) await pause(foreshow(before, event));
    wait = show(table, event);
  }
  if (!wait || !resultOnShow(match)) return;
  await pause(wait);
  await session.celebrate(match);
  score(table);
}

/**
 * What a screen reader hears as the match goes on.
 * @template {Match & {view: {cards: string[]}}} M
 * @param {M | null} before @param {M} match
 * @param {{history: Turn[], headline: (result: any) => string, instruction: string}} words The history has the deal, and then a line for each event.
 */
export function narrate(before, match, { history, headline, instruction }) {
  const { view } = match;
  if ((before && progressOf(before) === progressOf(match)) || !view.hand_number) return;
  const [isNewHand, result] = [before?.view.hand_number !== view.hand_number, resultOnShow(match)];
  const told = history.map(({ text }) => text.replace(" · ", ": "));
  const lines =
    !before || isNewHand
      ? [handInWords(view.hand_number), ...told.slice(-6)]
      : told.slice(before.view.events.length + 1);
  const hasTaken = view.events
    .slice(before?.view.events.length)
    .some(({ by, move }) => by === "you" && move === "take");
  if ((isNewHand || hasTaken) && view.cards.length) lines.push(_("You hold %(cards)s", { cards: listed(view.cards) }));
  if (result) lines.push(headline(result), scoreInWords(view.scores));
  if (match.result) lines.push(resultTitle(match));
  else if (!result) lines.push(instruction);
  announceAll(lines);
}
