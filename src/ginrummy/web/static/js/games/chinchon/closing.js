// Closing: the button, what a press of it means, and the rule that forbids it.

/** @import {Close, Session, View} from "./types.js" */
/** @import {Move} from "../../rummy/moves.js" */
import { _, pgettext } from "../../logic/language.js";
import { signed } from "../../logic/numbers.js";
import { endTurn } from "../../rummy/actions.js";
import { keyOf } from "../../rummy/moves.js";
import { offer } from "../../table/status.js";
import { announceAll, withCards } from "../../ui/dom.js";
import { note } from "../../ui/notices.js";
import { bestClose, chosenInWords, closeWith, looseIn, moveInWords, whyNot, worthOf } from "./words.js";

/** @param {View} view */
const leastLoose = ({ loose_after }) => Math.min(...Object.values(loose_after));

/** With no card chosen, the first press only picks out the best, so that one stray tap ends no hand. @param {Session} session */
export function close(session) {
  const { selected, isThrowing, match } = session;
  const [{ view }, best] = [match, bestClose(match.view)];
  if (!isThrowing) return;
  if (selected && closeWith(view, selected)) return endTurn(session, { action: "close", card: selected });
  if (selected || !best) return note(whyNot(view, selected ? looseIn(view, selected) : leastLoose(view)));
  session.arm([keyOf({ action: "close", card: best }, view.pile, view.cards) ?? best]);
  announceAll([chosenInWords(view, best), _("Press again to confirm")]);
}

/** @param {Close | undefined} close */
function labelOf(close) {
  if (!close) return pgettext("end a hand", "Close");
  return close.outcome === "chinchon"
    ? _("Chinchón!")
    : pgettext("end a hand", "Close %(points)s", { points: signed(close.points) });
}

/** It shows for any hand that is low enough, so that it can say what else stands in the way. @param {Session} session */
export function showClose({ selected, isThrowing, match: { view } }) {
  const close = closeWith(view, selected ?? bestClose(view) ?? "");
  offer("close", isThrowing && leastLoose(view) <= view.close_limit, Boolean(close), labelOf(close));
}

/** @param {Session} session */
export function askToConfirm({ selected, match }) {
  const close = closeWith(match.view, selected ?? "");
  if (!close || close.outcome === "chinchon") return _("Press again to win the match");
  return _("Press again to close for %(points)s", { points: signed(close.points) });
}

/** @param {Session} session @param {Move} move */
export function doubt({ match: { view } }, move) {
  const best = closeWith(view, bestClose(view) ?? "");
  const made = move.action === "close" && closeWith(view, move.card ?? "");
  if (!best || best.outcome === "close" || (made && worthOf(made) === worthOf(best))) return null;
  const yes = withCards(moveInWords(move, view.pile));
  if (best.outcome === "chinchon")
    return {
      title: _("Throw away your chinchón?"),
      text: _("You can close with a run of seven now, and win the match."),
      yes,
    };
  return {
    title: _("Pass up %(points)s?", { points: signed(best.points) }),
    text: _("You can close with all seven melded now, and take %(points)s off your score.", { points: -best.points }),
    yes,
  };
}
