// The buttons and the prompt, as they follow from the match and the card selected.

/** @import {Session} from "./session.js" */
/** @import {Match} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { resultOnShow } from "../../logic/intents.js";
import { _, pgettext } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
import { offer, say, setReady, showFacts, showScores, showTurn } from "../../table/status.js";
import { byId, write } from "../../ui/dom.js";
import { settings } from "../../ui/settings.js";
import { gameOnShow } from "./showdown.js";
import { instruction, knockLabel, latestNews } from "./words.js";

const CLASSIC_LIMIT = 10;
const SORT_NAMES = {
  melds: pgettext("order of a hand", "Melds"),
  suit: pgettext("order of a hand", "Suit"),
  rank: pgettext("order of a hand", "Rank"),
  own: pgettext("order of a hand", "Yours"),
};

/** @param {Session} session */
function showKnock({ selected, isArmed, choices }) {
  // Its first press turns it into another control, which a double tap must not reach.
  if (isArmed) byId("knock").dataset.means = `confirm ${selected}`;
  else if (!selected) byId("knock").dataset.means = "";
  if (choices.offersBigGin && !selected) return offer("knock", true, true, isArmed ? _("Confirm") : _("Big Gin"));
  const isGin = selected ? choices.gins.includes(selected) : choices.gins.length > 0;
  const canKnock = selected !== null && choices.allows("knock", selected);
  const label = knockLabel(isGin, canKnock ? selected : null);
  offer("knock", choices.knocks.length > 0, !selected || canKnock, label);
}

/** @param {Session} session */
function askToConfirm({ selected, choices }) {
  if (!selected) return _("Press Confirm to go Big Gin");
  return choices.gins.includes(selected) ? _("Press Gin again to confirm") : _("Press Knock again to confirm");
}

/** @param {Match} match */
export function showTerms(match) {
  const { knock_limit, multiplier } = match.view;
  const limit = knock_limit ? _("Knock at %(limit)s", { limit: knock_limit }) : _("Gin only");
  const [usual, unusual] = knock_limit < CLASSIC_LIMIT ? [[], [limit]] : [[limit], []];
  showFacts(match, usual, multiplier > 1 ? [...unusual, _("Scores double")] : unusual);
}

/** @param {Match} match */
export function showHeading(match) {
  showScores((gameOnShow(match) ?? match.view).scores, match.view.target);
  showTerms(match);
}

/** @param {Session} session */
export function showControls(session) {
  const { match, selected, choices, isThrowing, isBusy } = session;
  const { view } = match;
  const isOver = !isBusy && !session.isInHand;
  const top = view.pile.at(-1);
  showTurn(session, isThrowing ? "throw" : "draw");
  offer("draw", choices.allows("draw"));
  offer("take", choices.allows("take"), true, top && _("Take %(card)s", { card: printed(top) }));
  offer("pass", choices.allows("pass"));
  offer(
    "throw",
    isThrowing,
    selected !== null,
    selected ? _("Throw %(card)s", { card: printed(selected) }) : pgettext("button", "Throw"),
  );
  showKnock(session);
  setReady("stock", choices.allows("draw"));
  setReady("pile", choices.allows("take") || (isThrowing && selected !== null));

  write(byId("sort-name"), SORT_NAMES[session.stage.ownOrder ? "own" : settings.sort]);
  const after = isThrowing && selected ? view.deadwood_after[selected] : undefined;
  // While the table is busy the last count stands, which after a throw is the one that it left.
  if (!isBusy && view.cards.length) write(byId("deadwood"), String(after ?? view.deadwood));
  else if (!session.isInHand) write(byId("deadwood"), "–");
  write(byId("deadwood-label"), after === undefined ? _("deadwood") : _("if thrown"));

  if (isBusy) return;
  if (document.getElementById("take-back")) setReady("take-back", match.can_take_back);
  const deal = view.dealer === "you" ? _("You dealt") : _("%(name)s dealt", { name: opponent.subject });
  const news = latestNews(view.events, resultOnShow(match)) || (view.upcard ? deal : "");
  say(
    news,
    isOver ? _("The match is over") : session.isArmed ? askToConfirm(session) : instruction(view, choices, selected),
  );
}
