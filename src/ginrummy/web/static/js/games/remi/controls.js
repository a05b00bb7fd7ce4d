// The buttons and the prompt, as they follow from the match and the turn so far.

/** @import {Match, Session} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { DEAL } from "../../logic/intents.js";
import { _, ngettext, pgettext } from "../../logic/language.js";
import { goalInWords, waitingInWords } from "../../logic/words.js";
import { offer, say, setReady, showFacts, showTurn } from "../../table/status.js";
import { byId } from "../../ui/dom.js";
import { arrangementOf } from "./arrangement.js";
import { layMeans, mayLayAny, turnOf, whyNoConfirm } from "./turn.js";
import { latestNews } from "./words.js";

/** @param {Match} match */
export const showTerms = (match) =>
  showFacts(match, [
    goalInWords(match.view),
    ...(match.view.opening ? [_("%(minimum)s to open", { minimum: match.view.opening })] : []),
  ]);

/** Whether an earlier tile can be taken is for the player to find out. @param {Match["view"]} view */
const mayTake = ({ takes, opened, cards }) => takes.length > 0 || (opened.you && cards.length > 3);

/** What the player may do now. @param {Session} session */
export function instruction(session) {
  const [{ legal, phase, first_turn, opened, opening: minimum }, { draft }] = [session.match.view, session];
  const { staged, owed, coming, isTaking, isShort, opening, fits, readings, rack } = turnOf(session);
  if (!legal.length) return waitingInWords();
  if (legal.includes(DEAL)) return _("Ready to deal");
  if (owed.length) return _("Lay %(tile)s in a new meld", { tile: printed(owed[0]) });
  if (isShort)
    return opening.points < minimum
      ? pgettext("Remi", "%(points)s of %(minimum)s: meld more to open", { points: opening.points, minimum })
      : _("To open, you need a run");
  if (coming.length)
    return ngettext("%(num)s more tile comes with it", "%(num)s more tiles come with it", coming.length);
  if (staged.length && !opened.you && minimum)
    return pgettext("Remi", "%(points)s of %(minimum)s: enough to open", { points: opening.points, minimum });
  if (isTaking) return _("Confirm to take it");
  if (phase === "draw")
    return mayTake(session.match.view)
      ? _("Your turn: draw, or take a tile")
      : pgettext("Remi", "Your turn: draw from the stock");
  if (rack.length === 1) return _("Throw your last tile to go out");
  if (fits.length) return _("Tap a lit meld, or throw it");
  if (draft.length > 2 && readings.length && !first_turn) return _("These tiles are a meld");
  if (draft.length) return staged.length ? _("A throw confirms your melds too") : _("Throw it, or tap a place for it");
  if (staged.length) return _("Confirm, or lay more");
  if (first_turn) return _("First turn: just throw a tile");
  if (mayLayAny(session.match.view))
    return opened.you ? _("Lay a meld, or throw a tile") : _("You can open, or just throw a tile");
  if (legal.some((move) => move.startsWith("add"))) return _("Add to a meld, or throw a tile");
  return legal.some((move) => move.startsWith("swap"))
    ? _("Swap a joker, or throw a tile")
    : _("Choose a tile to throw");
}

/** The button that stages, and then confirms. @param {Session} session @returns {[boolean, string]} */
function layButton(session) {
  const { fits, readings, ready, mayFinish } = turnOf(session);
  const means = layMeans(session);
  if (means === "confirm") return [!whyNoConfirm(session), _("Confirm")];
  if (means === "add")
    return [
      true,
      fits.every(({ way }) => way === "swap") ? pgettext("a joker", "Swap") : pgettext("a tile to a meld", "Add"),
    ];
  const isAdvised = /^(add|swap)/.test(session.match.advice ?? "");
  const hasMelds =
    means === "chosen" ? readings.length > 0 : ready.length > 0 || mayLayAny(session.match.view) || isAdvised;
  return [mayFinish && hasMelds, pgettext("a meld", "Lay")];
}

/** @param {Session} session */
export function showControls(session) {
  const [{ match, isBusy, isInHand, legal, draft }, { staged, mayLay, isTaking }] = [session, turnOf(session)];
  const [{ view }, thrown] = [match, draft.at(-1)];
  const phase = legal.length ? view.phase : null;
  const [isPickingUp, last] = [phase === "draw" && !isTaking, view.row.length - 1];
  const [isReady, label] = layButton(session);
  showTurn(session, view.phase ?? "");
  // Staging changes what the buttons do, which a double tap must not reach.
  byId("table").dataset.means += ` ${staged.length}`;
  offer("draw", isPickingUp);
  offer(
    "take",
    isPickingUp && last > 0,
    view.takes.includes(last),
    _("Take %(card)s", { card: printed(view.row[last] ?? "") }),
  );
  offer("lay", phase !== null && mayLay, isReady, label);
  offer(
    "throw",
    phase === "play",
    Boolean(thrown) && !whyNoConfirm(session),
    thrown ? _("Throw %(card)s", { card: printed(thrown) }) : pgettext("button", "Throw"),
  );
  setReady("undo", (phase !== null && session.stage.staging.canUndo) || Boolean(arrangementOf(match).unsorted));
  setReady("stock", isPickingUp);
  if (!isBusy) say(latestNews(view), isInHand ? instruction(session) : _("The match is over"));
}
