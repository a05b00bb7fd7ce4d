// The buttons and the prompt, as they follow from the match and the cards chosen.

import { listed } from "../../logic/cards.js";
import { DEAL, progressOf, resultOnShow } from "../../logic/intents.js";
import { _, pgettext } from "../../logic/language.js";
import { goalInWords, handInWords, resultTitle, scoreInWords } from "../../logic/words.js";
/** @import {Match, Scene, Session} from "./types.js" */
import { offer, say, setReady, showFacts, showTurn } from "../../table/status.js";
import { announceAll, byId } from "../../ui/dom.js";
import { DEALT, inOrder } from "./steps.js";
import { historyOf, instruction, latestNews, moveLabel } from "./words.js";

/** @param {Match} match */
export const showTerms = (match) => showFacts(match, [goalInWords(match.view)]);

/** The move that the main button makes, once there is one. @param {Session} session */
export function draftedMove({ match: { view }, draft }) {
  if (view.phase === "crib") return draft.length === 2 ? `crib ${inOrder(draft).join(" ")}` : "";
  if (view.phase === "play") return draft.length ? `play ${draft[0]}` : "";
  const { value } = byId("points", HTMLSelectElement);
  return value && `claim ${value}`;
}

/** @param {Session} session @param {Scene} scene What is on the table, which may be ahead of the match. */
export function showControls(session, scene) {
  const { match, draft, isBusy, isInHand, legal } = session;
  const { view } = match;
  // A friend's throw must not take the button from under the player's finger.
  const isStillThrowing = isBusy && view.phase === "crib" && scene.hands.you.length === DEALT;
  const [isAsked, move] = [(legal.length > 0 && !legal.includes(DEAL)) || isStillThrowing, draftedMove(session)];
  const labels = {
    crib: _("Put in the crib"),
    play: move ? moveLabel(move) : pgettext("a card", "Play"),
    show: move ? moveLabel(move) : pgettext("points", "Claim"),
    over: "",
  };
  showTurn(session, view.phase);
  offer("lay", isAsked, Boolean(move), labels[view.phase]);
  byId("points").hidden = !isAsked || view.phase !== "show";
  for (const heap of ["crib", "play"]) setReady(`to-${heap}`, isAsked && view.phase === heap && Boolean(move));
  byId("table").toggleAttribute("data-checked", !isBusy && Boolean(resultOnShow(match)));
  if (!isBusy) say(latestNews(match), isInHand ? instruction(view, draft) : _("The match is over"));
}

/** What a screen reader hears as the match goes on. @param {Match | null} before @param {Match} match */
export function narrate(before, match) {
  const { view } = match;
  if ((before && progressOf(before) === progressOf(match)) || !view.hand_number) return;
  const isNewHand = before?.view.hand_number !== view.hand_number;
  const told = historyOf(match).map(({ text }) => text.replaceAll(" · ", ". "));
  const lines = isNewHand ? [handInWords(view.hand_number), ...told] : told.slice(before.view.events.length + 1);
  if (isNewHand && view.cards.length) lines.push(_("You hold %(cards)s", { cards: listed(view.cards) }));
  if (`${Object.values(view.scores)}` !== `${Object.values(before?.view.scores ?? {})}`)
    lines.push(scoreInWords(view.scores));
  if (match.result) lines.push(resultTitle(match));
  else if (!resultOnShow(match)) lines.push(instruction(view, []));
  announceAll(lines);
}
