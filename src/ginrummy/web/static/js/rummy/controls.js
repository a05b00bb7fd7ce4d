// The buttons and the prompt, as they follow from the match and the card selected.

/** @import {Session} from "./session.js" */
import { printed } from "../logic/cards.js";
import { resultOnShow } from "../logic/intents.js";
import { _, pgettext } from "../logic/language.js";
import { opponent } from "../logic/opponent.js";
import { offer, say, setReady, showTurn } from "../table/status.js";
import { byId, part, write } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { latestNews } from "./turns.js";

const SORT_NAMES = {
  melds: pgettext("order of a hand", "Melds"),
  suit: pgettext("order of a hand", "Suit"),
  rank: pgettext("order of a hand", "Rank"),
  own: pgettext("order of a hand", "Yours"),
};

/** @param {Session} session */
export function showControls(session) {
  const { match, selected, choices, isThrowing, isBusy, isArmed, rummy } = session;
  const { view } = match;
  const isOver = !isBusy && !session.isInHand;
  const top = view.pile.at(-1);
  showTurn(session, isThrowing ? "throw" : "draw");
  offer("draw", choices.allows("draw"));
  offer("take", choices.allows("take"), true, top && _("Take %(card)s", { card: printed(top) }));
  if (document.getElementById("pass")) offer("pass", choices.allows("pass"));
  offer(
    "throw",
    isThrowing,
    selected !== null,
    selected ? _("Throw %(card)s", { card: printed(selected) }) : pgettext("button", "Throw"),
  );
  // Its first press turns it into another control, which a double tap must not reach.
  if (isArmed) byId(rummy.ender).dataset.means = `confirm ${selected}`;
  else if (!selected) byId(rummy.ender).dataset.means = "";
  rummy.showEnder(session);
  setReady("stock", choices.allows("draw"));
  setReady("pile", choices.allows("take") || (isThrowing && selected !== null));

  write(byId("sort-name"), SORT_NAMES[session.stage.ownOrder ? "own" : settings.sort]);
  const after = isThrowing && selected ? rummy.count(view, selected) : undefined;
  const count = part(byId("count"), "b");
  // While the table is busy the last count stands, which after a throw is the one that it left.
  if (!isBusy && view.cards.length) write(count, String(after ?? rummy.count(view)));
  else if (!session.isInHand) write(count, "–");
  write(part(byId("count"), "span"), after === undefined ? rummy.countName : _("if thrown"));

  if (isBusy) return;
  if (document.getElementById("take-back")) setReady("take-back", match.can_take_back);
  const deal = view.dealer === "you" ? _("You dealt") : _("%(name)s dealt", { name: opponent.subject });
  const result = resultOnShow(match);
  const news = latestNews(rummy.turns(view.events, result), result) || (view.upcard ? deal : "");
  say(
    news,
    isOver
      ? _("The match is over")
      : isArmed
        ? rummy.askToConfirm(session)
        : rummy.instruction(view, choices, selected),
  );
}
