// Knocking, and going gin: the button, and what a press of it means.

/** @import {Session} from "./types.js" */
/** @import {Move} from "../../rummy/moves.js" */
import { printed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { endTurn } from "../../rummy/actions.js";
import { offer } from "../../table/status.js";
import { announce, withCards } from "../../ui/dom.js";
import { note } from "../../ui/notices.js";
import { knockLabel, moveInWords } from "./words.js";

const BETTER_ENDINGS = {
  gin: { title: _("Throw away your gin?"), text: _("You can go gin now, and win this hand with its bonus.") },
  "big-gin": {
    title: _("Throw away your Big Gin?"),
    text: _("You can go Big Gin now, and win this hand with its bonus."),
  },
};

/** @param {Session} session @param {Move} move */
export function doubt({ match, choices }, move) {
  const better = choices.betterEnding(move);
  return (
    better && { ...BETTER_ENDINGS[better], yes: withCards(moveInWords(move, match.view.pile, choices.isGin(move))) }
  );
}

/** With no card chosen, the first press only picks out the best, so that one stray tap ends no hand. @param {Session} session */
export function knock(session) {
  const { choices, selected, match } = session;
  if (!choices.knocks.length) return;
  if (selected && choices.allows("knock", selected)) return endTurn(session, { action: "knock", card: selected });
  if (selected) {
    const { knock_limit: limit, deadwood_after } = match.view;
    const places = { card: printed(selected), deadwood: deadwood_after[selected], limit };
    const rule = limit
      ? _("Throwing %(card)s leaves %(deadwood)s deadwood, and a knock needs %(limit)s or less.", places)
      : _("Throwing %(card)s leaves %(deadwood)s deadwood, and this hand needs gin.", places);
    return note(withCards(rule));
  }
  if (session.isArmed) return session.play("big-gin");
  /** @type {Move} */
  const best = choices.offersBigGin ? { action: "big-gin" } : { action: "knock", card: choices.knocks[0] };
  session.arm(best.card ? [best.card] : []);
  if (!best.card) return announce(_("Go Big Gin? Press again to confirm."));
  const places = { card: printed(best.card), deadwood: match.view.deadwood_after[best.card] };
  announce(
    choices.isGin(best)
      ? _("Go gin with %(card)s, leaving %(deadwood)s deadwood? Press again to confirm.", places)
      : _("Knock with %(card)s, leaving %(deadwood)s deadwood? Press again to confirm.", places),
  );
}

/** @param {Session} session */
export function showKnock({ selected, isArmed, choices }) {
  if (choices.offersBigGin && !selected) return offer("knock", true, true, isArmed ? _("Confirm") : _("Big Gin"));
  const isGin = selected ? choices.gins.includes(selected) : choices.gins.length > 0;
  const canKnock = selected !== null && choices.allows("knock", selected);
  const label = knockLabel(isGin, canKnock ? selected : null);
  offer("knock", choices.knocks.length > 0, !selected || canKnock, label);
}

/** @param {Session} session */
export function askToConfirm({ selected, choices }) {
  if (!selected) return _("Press Confirm to go Big Gin");
  return choices.gins.includes(selected) ? _("Press Gin again to confirm") : _("Press Knock again to confirm");
}
