// What the player's presses mean: choosing a card, throwing it, and sorting the hand.

/** @import {Session} from "./session.js" */
/** @import {Gestures} from "../board/gestures.js" */
/** @import {Move} from "./moves.js" */
import { printed } from "../logic/cards.js";
import { _ } from "../logic/language.js";
import { mayHelp } from "../table/coach.js";
import { drop, tapPlays, whenReady } from "../table/ready.js";
import { confirmed } from "../ui/dialogs.js";
import { announce, byId, withCards } from "../ui/dom.js";
import { note } from "../ui/notices.js";
import { changeSettings, settings } from "../ui/settings.js";
import { moveText } from "./moves.js";
import { movedTo, SORTS } from "./ordering.js";

const SORTED = { melds: _("Sorted by melds."), suit: _("Sorted by suit."), rank: _("Sorted by rank.") };

/** @param {Session} session */
function remind(session) {
  if (!session.isBusy && session.isInHand)
    note(withCards(session.rummy.instruction(session.match.view, session.choices, null).replace(/[^!]$/u, "$&.")));
}

/** Whether this card may be thrown now. If not, the player is told why. @param {Session} session @param {string} card */
function mayThrow(session, card) {
  if (session.choices.allows("discard", card)) return true;
  if (session.isThrowing)
    note(
      withCards(
        _("You just took %(card)s from the pile, so you cannot throw it back this turn.", { card: printed(card) }),
      ),
    );
  else remind(session);
  return false;
}

/** @param {Session} session @param {string | null} card */
export function select(session, card) {
  if (card && !mayThrow(session, card)) return;
  session.choose(card ? [card] : []);
  if (card) announce(session.rummy.leaves(session.match.view, card));
}

/** @param {Session} session @param {"draw" | "take" | "pass"} action */
function pickUp(session, action) {
  return session.choices.allows(action) ? session.play(action) : remind(session);
}

/** Throw a card or end the hand with it, asking first if a better ending is there for the taking. @param {Session} session @param {Move} move */
export async function endTurn(session, move) {
  const { match, rummy } = session;
  const doubt = rummy.doubt(session, move);
  if (doubt) {
    select(session, move.card ?? null);
    if (!(await confirmed({ ...doubt, no: _("Go back") }))) return select(session, null);
  }
  await session.play(moveText(move), match);
}

/** @param {Session} session @param {string | null} card */
export function throwCard(session, card = session.selected) {
  if (!card) return remind(session);
  return mayThrow(session, card) ? endTurn(session, { action: "discard", card }) : session.render();
}

/** @param {Session} session */
async function takeBack(session) {
  const { match } = session;
  const thrown = match.view.events.findLast(({ by, move }) => by === "you" && move === "discard")?.card;
  if (!match.can_take_back || !thrown) return note(_("There is no throw of yours to take back in this hand."));
  const title = withCards(_("Take back %(card)s?", { card: printed(thrown) }));
  const question = { title, yes: _("Take it back"), no: _("Leave it") };
  if (await mayHelp(session, question)) await session.takeBack(match);
}

/** The three sorts in turn, and then the player's own order if they have made one. @param {Session} session */
function nextSort(session) {
  const { stage } = session;
  const next = SORTS[stage.ownOrder ? 0 : SORTS.indexOf(settings.sort) + 1];
  stage.useOwnOrder(next === undefined);
  changeSettings({ sort: next ?? SORTS[0] });
  announce(stage.ownOrder ? _("In your own order.") : SORTED[settings.sort]);
}

/** @param {Session} session @param {string} card @param {number} place */
export function moveCard(session, card, place) {
  session.stage.setOwnOrder(movedTo(session.stage.order, card, place));
  session.render();
}

/** One tap must not throw away the chance to end the hand. @param {Session} session @param {string} card */
const tapThrows = (session, card) =>
  !session.isArmed && tapPlays(session, card, session.choices.allows(session.rummy.ender, card));

/** @param {Session} session @param {string} source @param {boolean} [isDoubleClick] */
function tap(session, source, isDoubleClick) {
  if (source === "stock") return pickUp(session, "draw");
  if (source === "pile") return session.isThrowing ? throwCard(session) : pickUp(session, "take");
  if (session.isThrowing && (isDoubleClick || tapThrows(session, source))) return throwCard(session, source);
  if (session.isInHand) select(session, source === session.selected ? null : source);
}

/** @param {Session} session @returns {Gestures} */
export const gesturesFor = (session) => ({
  onTap: (source, isDoubleClick) => whenReady(session, () => tap(session, source, isDoubleClick)),
  drags: {
    mayLift(source) {
      const { choices, isBusy, isInHand } = session;
      if (source !== "stock" && source !== "pile") return isInHand;
      return isBusy || choices.allows(source === "stock" ? "draw" : "take");
    },
    mayThrow: (card) => session.choices.allows("discard", card),
    onHover: (card, place) => session.stage.previewMove(card, place),
    onReorder: (card, place) => moveCard(session, card, place),
    onThrow: (card) => drop(session, () => throwCard(session, card)),
    onPull: (source) => drop(session, () => pickUp(session, source === "stock" ? "draw" : "take")),
    onCancel: () => session.render(),
  },
});

/** @param {Session} session */
export function connectButtons(session) {
  const actions = {
    draw: () => pickUp(session, "draw"),
    take: () => pickUp(session, "take"),
    pass: () => pickUp(session, "pass"),
    throw: () => throwCard(session),
    [session.rummy.ender]: () => session.rummy.end(session),
    "take-back": () => takeBack(session),
  };
  for (const [id, action] of Object.entries(actions))
    document.getElementById(id)?.addEventListener("click", () => whenReady(session, action));
  byId("sort").addEventListener("click", () => nextSort(session));
}
