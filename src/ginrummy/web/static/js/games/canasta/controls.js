// The buttons and the prompt, as they follow from the match and the turn so far.

/** @import {Match, Session} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { DEAL } from "../../logic/intents.js";
import { _, ngettext, pgettext } from "../../logic/language.js";
import { goalInWords, waitingInWords } from "../../logic/words.js";
import { offer, say, setReady, showFacts, showTurn } from "../../table/status.js";
import { byId } from "../../ui/dom.js";
import { worthOf } from "./pack.js";
import { turnOf } from "./turn.js";
import { latestNews } from "./words.js";

/** @param {Match} match */
export function showTerms(match) {
  const needed = match.view.canastas_to_go_out;
  showFacts(match, [
    goalInWords(match.view),
    ngettext("%(num)s canasta to go out", "%(num)s canastas to go out", needed),
  ]);
}

/** What the player may do now. @param {Session} session */
export function instruction(session) {
  const { legal, phase, stock, cannot_take, minimum, values, going_out } = session.match.view;
  const [{ draft }, { staged, points, isShort, mayMeld, rank, thrown, hand, melds }] = [session, turnOf(session)];
  if (!legal.length) return waitingInWords();
  if (legal.includes(DEAL)) return _("Ready to deal");
  if (!mayMeld) {
    if (stock) return cannot_take ? _("Your turn: draw from the stock") : _("Your turn: draw, or take the pile");
    if (cannot_take) return _("No stock left: pass to end the hand");
    return legal.includes("pass") ? _("No stock left: take the pile, or pass") : _("No stock left: take the pile");
  }
  if (minimum && staged.length && points >= minimum)
    return _("%(points)s of %(minimum)s: enough to open", { points, minimum });
  if (isShort) return _("%(points)s of %(minimum)s: meld more to open", { points, minimum });
  if (draft.length && !rank && hand.length > 1 && Object.keys(melds).length) return _("Tap the meld that it goes on");
  if (staged.length && thrown && phase === "play") return _("A throw confirms your melds too");
  if (staged.length) return hand.length ? _("Confirm, or meld more") : _("Confirm your melds");
  if (draft.length > 1)
    return ngettext("%(num)s card chosen, worth %(points)s", "%(num)s cards chosen, worth %(points)s", draft.length, {
      points: worthOf(draft, values),
    });
  if (hand.length === 1) return _("Throw your last card to go out");
  if (going_out) return _("You can go out, or play on");
  if (!legal.some((move) => move.startsWith("meld"))) return _("Choose a card to throw");
  return minimum ? _("You can open, or just throw a card") : _("Meld, or choose a card to throw");
}

/** The button that stages the chosen cards, and then confirms. @param {Session} session @returns {[boolean, string]} */
function layButton(session) {
  const [{ draft, match }, { staged, points, isShort, isTaking, rank, faultOf }] = [session, turnOf(session)];
  if (draft.length) return [Boolean(rank && !faultOf(rank, draft)), pgettext("button", "Meld")];
  if (isShort) return [false, _("%(some)s of %(all)s", { some: points, all: match.view.minimum })];
  if (staged.length) return [true, isTaking ? _("Take the pile") : _("Confirm")];
  return match.view.going_out ? [true, pgettext("button", "Go out")] : [false, pgettext("button", "Meld")];
}

/** @param {Session} session */
export function showControls(session) {
  const [{ match, isBusy, isInHand, legal }, { staged, mayMeld, thrown, isShort }] = [session, turnOf(session)];
  const { view } = match;
  const phase = legal.length ? view.phase : null;
  const isPickingUp = phase === "pick-up" && !mayMeld;
  const mayThrow = phase === "play" && Boolean(thrown) && !isShort;
  showTurn(session, view.phase ?? "");
  // Staging changes what the pile and the buttons do, which a double tap must not reach.
  byId("table").dataset.means += ` ${staged.length}`;
  offer("draw", isPickingUp && legal.includes("draw"));
  offer("pass", isPickingUp && legal.includes("pass"));
  offer("take", isPickingUp, !view.cannot_take);
  offer("lay", phase !== null && mayMeld, ...layButton(session));
  offer(
    "throw",
    phase === "play",
    mayThrow,
    thrown ? _("Throw %(card)s", { card: printed(thrown) }) : pgettext("button", "Throw"),
  );
  setReady("undo", phase !== null && session.stage.staging.canUndo);
  setReady("stock", isPickingUp && legal.includes("draw"));
  setReady("pile", (isPickingUp && !view.cannot_take) || mayThrow);
  byId("next-minimum").classList.toggle("needless", match.result !== null);
  if (!isBusy) say(latestNews(view), isInHand ? instruction(session) : _("The match is over"));
}
