// What the player can do in a turn: choose cards, stage and confirm melds, pick up, and throw.

import { listed, printed } from "../../logic/cards.js";
import { _, pgettext } from "../../logic/language.js";
/** @import {Session} from "./types.js" */
import { without } from "../../melding/keys.js";
import { refused } from "../../melding/refusing.js";
import { confirmed } from "../../ui/dialogs.js";
import { announceAll, withCards } from "../../ui/dom.js";
import { note } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";
import { instruction } from "./controls.js";
import { moveOf, stagedFor } from "./moves.js";
import { isNatural, isWild, ofRank, rankOf } from "./pack.js";
import { whyNoPickUp, whyNoTake, whyNotYet } from "./rules.js";
import { turnOf } from "./turn.js";
import { meldInWords, RANK_NAMES } from "./words.js";

/** @param {Session} session */
const whyNoMeld = (session) => (turnOf(session).mayMeld ? "" : whyNotYet(session.match.view));

/**
 * A tap picks a rank's cards, and each one after it puts one back. Wild cards are picked one at a time.
 * @param {Session} session @param {string} card
 */
export function pick(session, card) {
  const [{ draft }, { hand, melds }, rank] = [session, turnOf(session), rankOf(card)];
  const [group, chosen] = [[...without(ofRank(hand, rank), [card]), card], ofRank(draft, rank)];
  const count = isWild(card)
    ? (chosen.length + 1) % (group.length + 1)
    : chosen.length
      ? chosen.length - 1
      : group.length;
  const picked = group.slice(group.length - count);
  const others = isWild(card) || chosen.length || draft.every(isWild) ? without(draft, chosen) : [];
  // Wild and natural cards stay chosen together only where they could meld.
  const naturals = [...others, ...picked].filter(isNatural);
  const partners = [
    ...Object.keys(melds),
    ...(session.match.view.phase === "pick-up" ? [session.match.view.upcard?.[0]] : []),
  ];
  const isKept = naturals.length !== 1 || partners.includes(rankOf(naturals[0])) || !count;
  session.choose([...(isKept ? others : []), ...picked]);
  announceAll([
    session.draft.length ? _("Chosen: %(cards)s", { cards: listed(session.draft) }) : _("Nothing is chosen"),
  ]);
}

/** @param {Session} session @param {() => void} change */
function restage(session, change) {
  const before = turnOf(session).melds;
  change();
  playSound("place");
  session.choose([]);
  const changed = Object.entries(turnOf(session).melds).filter(
    ([rank, cards]) => cards.length !== before[rank]?.length,
  );
  announceAll([...changed.map(([rank, cards]) => meldInWords(rank, cards)), instruction(session)]);
}

/** @param {Session} session @param {string[]} cards @param {string} [rank] Of the meld that they were put on. */
export function stage(session, cards, rank = cards.filter(isNatural).map(rankOf)[0]) {
  const { melds, faultOf } = turnOf(session);
  if (refused(whyNoMeld(session))) return;
  if (!rank)
    refused(
      Object.keys(melds).length
        ? _("Tap the meld that the wild card goes on.")
        : _("Wild cards make no meld of their own."),
    );
  else if (!refused(faultOf(rank, cards))) restage(session, () => session.stage.staging.put(rank, cards));
}

/** @param {Session} session */
export function undo(session) {
  const { staging } = session.stage;
  if (!refused(staging.canUndo ? "" : _("Only melds that are not yet confirmed can be undone.")))
    restage(session, () => staging.undo());
}

/** A tap on a meld of the player's own adds to it, or else takes back what was staged there. @param {Session} session @param {string} rank */
export function tapMeld(session, rank) {
  const [{ draft, match }, { staging }, { hand, melds, mayMeld, isTaking }] = [session, session.stage, turnOf(session)];
  const [cards, isTop] = [draft.length ? draft : ofRank(hand, rank), rankOf(match.view.upcard ?? "") === rank];
  if (match.view.phase === "pick-up" && !isTaking && isTop) return take(session);
  if (cards.length && (mayMeld || draft.length)) return stage(session, cards, rank);
  if (!staging.groups[rank]) return note(withCards(melds[rank].map(printed).join(" ")));
  // The other melds of a take stand on its top card.
  restage(session, () => staging.takeBack(isTaking && isTop ? staging.cards : staging.groups[rank]));
}

/** @param {Session} session @returns {Promise<boolean>} Whether the server has laid what was staged. */
async function confirm(session) {
  const [{ match }, { move, isShort, points }] = [session, turnOf(session)];
  const { minimum } = match.view;
  if (isShort)
    return !refused(_("Those cards are worth %(points)s, and you need %(minimum)s to open.", { points, minimum }));
  await session.play(move);
  const event = session.match.view.events[match.view.events.length];
  return Boolean(event) && moveOf(event) === move;
}

/** Its button stages the chosen cards, and with none chosen confirms. @param {Session} session */
export function lay(session) {
  const [{ draft, match }, { staging, table }] = [session, session.stage];
  const { going_out } = match.view;
  if (refused(whyNoMeld(session))) return;
  if (draft.length) return stage(session, draft);
  if (staging.cards.length) return confirm(session);
  if (going_out) return restage(session, () => staging.replace(stagedFor(going_out, table)));
  refused(_("First tap the cards that you want to meld."));
}

/** @param {Session} session */
export function draw(session) {
  const { view } = session.match;
  const isStaged = turnOf(session).isTaking ? _("To draw instead, first undo taking the pile.") : "";
  if (!refused(whyNoPickUp(view) || (view.stock ? isStaged : whyNotYet(view)))) return session.play("draw");
}

/**
 * The top card goes to the player's melds, with the chosen cards if they will do. That is the whole move, unless it
 * opens or spends cards that the player has not picked.
 * @param {Session} session
 */
export function take(session) {
  const [{ draft, match, legal }, { staging, table }, { hand, isTaking, faultOf }] = [
    session,
    session.stage,
    turnOf(session),
  ];
  const { view } = match;
  if (refused(whyNoPickUp(view) || whyNoTake(view))) return;
  if (isTaking) return confirm(session);
  const top = table.pile[table.pile.length - 1];
  const rank = rankOf(top);
  const willDo = draft.length && !faultOf(rank, [top, ...draft]) && !(view.frozen && ofRank(draft, rank).length < 2);
  const own = willDo ? draft : view.minimum ? ofRank(hand, rank) : null;
  const groups = own ? { [rank]: [top, ...own] } : stagedFor(legal[0], table);
  restage(session, () => staging.replace(groups));
  const isPlain = willDo || staging.cards.every((card) => rankOf(card) === rank);
  if (isPlain && !view.minimum) return confirm(session);
}

/** What the player may not have meant by throwing this card, if anything. @param {Session} session @param {string} card */
function catchOf(session, card) {
  const [{ view }, { hand, melds }] = [session.match, turnOf(session)];
  if (isWild(card) && hand.some(isNatural))
    return view.frozen_by
      ? _("It is wild, and the pile is frozen already.")
      : _("It is wild, and will freeze the pile for both of you.");
  const mayBeAdded = hand.length > 2 || (hand.length === 2 && view.going_out);
  return isNatural(card) && card[0] in melds && mayBeAdded
    ? _("It goes on your meld of %(rank)s.", { rank: RANK_NAMES[card[0]] })
    : "";
}

/** Any melds that are staged go down first. @param {Session} session */
export async function throwChosen(session) {
  const [{ match }, { thrown, staged, isShort }] = [session, turnOf(session)];
  if (refused(whyNotYet(match.view) || (thrown ? "" : _("Choose one card to throw.")))) return;
  const text = !isShort && catchOf(session, thrown);
  const move = _("Throw %(card)s", { card: printed(thrown) });
  const title = withCards(_("%(move)s?", { move }));
  if (text && !(await confirmed({ title, text, yes: pgettext("button", "Throw"), no: pgettext("a card", "Keep it") })))
    return;
  if (!staged.length) return session.play(`discard ${thrown}`, match);
  if (session.match.seq === match.seq && (await confirm(session))) await session.play(`discard ${thrown}`);
}
