// Which action each tap, drag, key and button is.

import { isCard } from "../../logic/cards.js";
/** @import {Gestures} from "../../board/gestures.js" */
/** @import {Keys} from "../../table/keyboard.js" */
/** @import {Session} from "./types.js" */
import { refused } from "../../melding/refusing.js";
import { drop, tapPlays, whenReady } from "../../table/ready.js";
import { all, byId, part } from "../../ui/dom.js";
import { draw, lay, pick, stage, take, tapMeld, throwChosen, undo } from "./actions.js";
import { isWild, ofRank, rankOf } from "./pack.js";
import { whyNotYet } from "./rules.js";
import { turnOf } from "./turn.js";

const NEAR_PX = 36;

/** @param {Session} session @param {string} card @param {boolean} [isDoubleClick] */
function tapCard(session, card, isDoubleClick) {
  const [{ draft, match }, { hand, melds, staged }] = [session, turnOf(session)];
  if (!hand.includes(card) || (!match.view.phase && refused(whyNotYet(match.view)))) return;
  // With more of a rank, a second tap puts one back.
  const isLone = !isWild(card) && ofRank(hand, rankOf(card)).length === 1 && !draft.some(isWild);
  const isWeighty = rankOf(card) in melds || staged.length > 0;
  if (!isLone || match.view.phase !== "play" || !(isDoubleClick || tapPlays(session, card, isWeighty)))
    return pick(session, card);
  session.choose([card]);
  return throwChosen(session);
}

/** @param {Session} session @param {string} source @param {boolean} [isDoubleClick] */
function tap(session, source, isDoubleClick) {
  const { draft, match, isInHand } = session;
  if (!isInHand) return;
  if (source === "stock") return draw(session);
  if (source === "pile") return match.view.phase === "play" && draft.length ? throwChosen(session) : take(session);
  if (source === "melds-you") return draft.length && stage(session, draft);
  return tapCard(session, source, isDoubleClick);
}

/** @param {Element} node @param {{x: number, y: number}} point @param {number} [margin] */
function isOver(node, { x, y }, margin = 0) {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) <= margin;
}

/** On the pile a card is thrown. On the melds it brings the others chosen with it, or else its rank. @param {Session} session @param {string} card @param {{x: number, y: number}} point */
function letGo(session, card, point) {
  const { draft } = session;
  if (isOver(part(document, ".melds.you"), point, NEAR_PX / 3) && !isOver(byId("pile"), point)) {
    const under = all("button.stack").find((node) => isOver(node, point, 2))?.dataset.rank;
    const cards = draft.includes(card) ? draft : isWild(card) ? [card] : ofRank(turnOf(session).hand, rankOf(card));
    return stage(session, cards, cards.every(isWild) ? under : undefined);
  }
  if (!isOver(byId("pile"), point, NEAR_PX)) return;
  session.draft = [card];
  return throwChosen(session);
}

/** @param {Session} session @returns {Gestures} */
export function gesturesFor(session) {
  const lifted = { x: 0, y: 0 };
  addEventListener("pointerup", ({ x, y }) => Object.assign(lifted, { x, y }), { capture: true });
  /** @param {string} card @param {typeof lifted} point */
  const dropAt = (card, point) => drop(session, () => letGo(session, card, point));
  return {
    onTap: (source, isDoubleClick) => whenReady(session, () => tap(session, source, isDoubleClick)),
    drags: {
      mayLift: (source) => session.legal.length > 0 && (isCard(source) || session.match.view.phase === "pick-up"),
      mayThrow: () => turnOf(session).mayMeld,
      onThrow: (card) => dropAt(card, { ...lifted }),
      onPull: (source) => drop(session, () => tap(session, source)),
      onCancel: () => session.stage.cards.redraw(),
    },
  };
}

/** @param {Session} session @returns {Keys} */
export const keyboardOf = (session) => ({
  letters: { d: "stock", t: "take", p: "pass", l: "lay", u: "undo" },
  reach() {},
  enter(card) {
    const isChosen = session.draft.some((key) => rankOf(key) === rankOf(card));
    if (!isChosen || session.match.view.phase !== "play") return false;
    throwChosen(session);
    return true;
  },
  pressed({ id }) {
    // Wild cards alone are waiting to be told their meld.
    const meld = id === "lay" && session.draft.length && session.draft.every(isWild) && all("button.stack")[0];
    if (meld) meld.focus();
  },
  refocus(isLost) {
    const { board } = session.stage;
    if (isLost && board.hand.length) board.focus(board.hand[0]);
  },
});

/** @param {Session} session */
export function connectButtons(session) {
  const actions = { draw, take, lay, undo, throw: throwChosen, pass: () => session.play("pass") };
  for (const [id, act] of Object.entries(actions))
    byId(id).addEventListener("click", () => whenReady(session, () => session.isInHand && act(session)));
  part(document, ".stacks").addEventListener("click", ({ target }) => {
    const rank = target instanceof Element && target.closest("button")?.dataset.rank;
    if (rank) whenReady(session, () => rank in turnOf(session).melds && tapMeld(session, rank));
  });
}
