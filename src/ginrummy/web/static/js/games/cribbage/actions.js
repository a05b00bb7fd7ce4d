// What the player's presses and keys mean: choosing two cards for the crib, playing one, and claiming a count.

import { isCard } from "../../logic/cards.js";
import { progressOf } from "../../logic/intents.js";
import { drop, tapPlays, whenReady } from "../../table/ready.js";
import { announce, byId, part, withCards } from "../../ui/dom.js";
import { note } from "../../ui/notices.js";
import { draftedMove } from "./controls.js";
import { ROWS } from "./placement.js";
/** @import {Session} from "./types.js" */
/** @import {Gestures} from "../../board/gestures.js" */
/** @import {Keys} from "../../table/keyboard.js" */
import { cardsOf, instruction, whyNot } from "./words.js";

/** Whether this card may be chosen now. If not, the player is told which rule forbids it. @param {Session} session @param {string} card */
function mayChoose({ match, isInHand }, card) {
  const rule = isInHand && whyNot(match.view, card);
  if (rule) note(withCards(rule));
  return isInHand && !rule;
}

/** A third card for the crib takes the place of the first. @param {Session} session @param {string} card */
function add(session, card) {
  const { draft, match } = session;
  const others = match.view.phase === "crib" ? draft.filter((other) => other !== card).slice(-1) : [];
  session.choose([...others, card]);
  announce(`${instruction(match.view, session.draft)}.`);
}

/** @param {Session} session */
function commit(session) {
  const [{ match, draft, legal }, move] = [session, draftedMove(session)];
  if (move && legal.length) return session.play(move);
  if (session.isInHand) note(withCards(`${instruction(match.view, draft)}.`));
}

/** @param {Session} session @param {string} card */
function addAndCommit(session, card) {
  if (!mayChoose(session, card)) return;
  // Straight from the hand, with nothing drawn in between, so that the card sets off at once.
  if (session.match.view.phase === "play") session.draft = [card];
  else add(session, card);
  if (draftedMove(session)) return commit(session);
}

/** @param {Session} session @param {string} source @param {boolean} [isDoubleClick] */
function tap(session, source, isDoubleClick) {
  const { draft, match, legal } = session;
  if (!isCard(source)) return commit(session);
  if (match.view.phase === "play" && (isDoubleClick || tapPlays(session, source))) return addAndCommit(session, source);
  // The only card that can be played stays chosen.
  if (draft.includes(source) && legal.length > 1) session.choose(draft.filter((card) => card !== source));
  else if (mayChoose(session, source)) add(session, source);
}

/** @param {Session} session @returns {Gestures} */
export const gesturesFor = (session) => ({
  onTap: (source, isDoubleClick) => whenReady(session, () => tap(session, source, isDoubleClick)),
  drags: {
    mayLift: (source) => isCard(source) && session.isInHand,
    mayThrow: (card) => session.stage.mayChoose(card),
    onThrow: (card) => drop(session, () => addAndCommit(session, card)),
    onCancel: () => session.stage.board.redraw(),
  },
});

/** @param {Session} session @returns {Keys} */
export const keysOf = (session) => ({
  letters: { p: "lay" },
  reach(card) {
    if (session.match.view.phase === "play") session.choose(session.stage.mayChoose(card) ? [card] : []);
  },
  enter(card) {
    if (!session.draft.includes(card) || !draftedMove(session)) return false;
    commit(session);
    return true;
  },
  refocus(isLost) {
    const [{ board }, points] = [session.stage, byId("points")];
    // A phone would open the list over the cards that are to be counted.
    if (!points.hidden && document.documentElement.dataset.input === "keys") return points.focus();
    const card = session.draft[0] ?? board.hand.find((held) => session.stage.mayChoose(held));
    if (card && (isLost || session.match.view.phase === "play")) board.focus(card);
  },
});

/** @param {Session} session */
export function connectButtons(session) {
  const points = byId("points", HTMLSelectElement);
  byId("lay").addEventListener("click", () => whenReady(session, () => commit(session)));
  points.addEventListener("change", () => session.render());
  points.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    byId("lay").click();
  });
  for (const row of ROWS) {
    const tally = part(document, `.show[data-row=${row}] .tally`);
    tally.addEventListener("click", () => session.isBusy || session.stage.recount(row));
  }
  session.addEventListener("arrived", (event) => {
    const [{ legal, match }, before] = [session, /** @type {CustomEvent} */ (event).detail];
    // A claim that was refused stays chosen.
    if (before && progressOf(before) === progressOf(match)) return;
    points.value = "";
    if (legal.length === 1) session.draft = cardsOf(legal[0]);
    session.render();
  });
}
