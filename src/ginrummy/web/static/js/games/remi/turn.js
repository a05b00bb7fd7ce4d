// The player's turn as it stands: what is staged, what is chosen, and which rule forbids what.

/** @import {Session, View} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { without } from "../../melding/keys.js";
import { asTheyLie, fitsOf, openingOf, readingsOf } from "./melds.js";
import { groupsOf } from "./rack.js";
import { afterStaging } from "./staged.js";
import { JOKER } from "./tiles.js";

/** @typedef {ReturnType<typeof afterStaging>} After */

const LEAST_TO_REACH_BACK = 4;

/** @param {View} view */
export const mayLayAny = ({ legal }) => legal.some((move) => move.startsWith("lay"));

/** @param {Session} session */
export function turnOf({ match: { view }, draft, stage }) {
  const after = afterStaging(stage.table, stage.staged);
  const [groups, isTaking] = [groupsOf(stage.rack), after.taken !== undefined];
  const opening = openingOf(after.newMelds, view);
  const own = groups.find((keys) => draft.length && draft.every((key) => keys.includes(key)));
  const inOrder = own?.filter((key) => draft.includes(key));
  const chosen = inOrder ? asTheyLie(inOrder) : readingsOf(draft);
  return {
    ...after,
    opening,
    isTaking,
    isShort: !view.opened.you && after.staged.length > 0 && !opening.isEnough,
    /** Whether there is any way to lay new melds that could then be confirmed. */
    mayFinish: view.opened.you || view.phase === "draw" || mayLayAny(view),
    mayLay: !view.first_turn && (view.phase === "play" || isTaking),
    /** Each way to read the chosen tiles as a meld, or else the group that they are part of. */
    readings: chosen.length || !own ? chosen : asTheyLie(own),
    /** The groups on the rack that are melds. */
    ready: groups.filter((keys) => asTheyLie(keys).length),
    /** Where the one chosen tile may go now. */
    fits: draft.length === 1 ? placesFor(draft[0], after, view.may_add && !isTaking) : [],
  };
}

/** Why a tile that fits in this way would leave the turn with no end. @param {string} tile @param {string} way @param {After} after */
export function whyStuck(tile, way, { rack, coming, newMelds }) {
  const rest = without(rack, [tile]);
  if (!rest.length && !coming.length) return _("You must keep a tile to throw.");
  if (way !== "swap" || newMelds.length) return "";
  const hasPair = rest.some((one, at) => rest.slice(0, at).some((other) => readingsOf([one, other, JOKER]).length));
  if (!hasPair) return _("The joker that you free must go at once into a new meld.");
  return rest.length > 2 ? "" : _("You must keep a tile to throw.");
}

/** What is borrowed goes only into a new meld. @param {string} tile @param {After} after @param {boolean} mayAdd */
export const placesFor = (tile, after, mayAdd) =>
  fitsOf(tile, after.melds)
    .filter(({ meld, way }) => (after.melds[meld].name ? way !== "swap" : mayAdd && !after.owed.includes(tile)))
    .filter(({ way }) => !whyStuck(tile, way, after));

/** @param {View} view */
export function whyNoThrow({ phase }) {
  if (phase === "draw") return _("First draw from the stock, or take from the row.");
  return phase ? "" : _("It is not your turn.");
}

/** @param {View} view */
export function whyNoDraw({ phase, row }) {
  if (phase !== "play") return phase ? "" : _("It is not your turn.");
  return row.length
    ? _("You have had your tile for this turn. End it by throwing one.")
    : _("You have 15 tiles, so you start by throwing one.");
}

/** @param {View} view */
const whyNotYet = ({ phase, first_turn }) =>
  phase && first_turn ? _("Nobody lays or takes tiles in their first turn.") : "";

/** @param {Session} session */
export const whyNoLay = (session) =>
  turnOf(session).mayLay ? "" : whyNotYet(session.match.view) || whyNoThrow(session.match.view);

/** Of a meld that is already on the table. @param {Session} session @param {string} tile */
export function whyNoAdd(session, tile) {
  const [{ opened, may_add }, { isTaking, owed }] = [session.match.view, turnOf(session)];
  if (!opened.you) return _("You may add tiles and swap jokers only once you have opened.");
  if (!may_add) return _("You may add tiles and swap jokers from the turn after your opening.");
  if (owed.includes(tile)) return whyOwed(session);
  return isTaking ? _("First confirm what you are taking from the row.") : "";
}

/** Whatever lies there. @param {View} view @param {number} place */
export function whyNoTake(view, place) {
  if (!place) return _("The first tile of the row can never be taken.");
  const sooner = whyNoDraw(view) || whyNotYet(view);
  if (sooner || place === view.row.length - 1) return sooner;
  if (!view.opened.you) return _("Until you have opened, you may take only the last tile of the row.");
  return view.cards.length < LEAST_TO_REACH_BACK
    ? _("To take an earlier tile, you need at least four on your rack.")
    : "";
}

/** @param {Session} session */
function whyOwed(session) {
  const { owed, isTaking } = turnOf(session);
  if (!owed.length) return "";
  return isTaking
    ? _("To take %(tile)s, lay it at once in a new meld.", { tile: printed(owed[0]) })
    : _("The joker that you free must go at once into a new meld.");
}

/** Why what is staged cannot be played as it is. @param {Session} session */
export function whyNoConfirm(session) {
  const { isShort, newMelds, borrowed } = turnOf(session);
  if (whyOwed(session)) return whyOwed(session);
  if (newMelds.some((meld) => meld.filter((key) => Object.values(borrowed).includes(key)).length > 1))
    return _("Each joker that you free needs a new meld of its own.");
  return isShort ? whyShort(newMelds, session.match.view) : "";
}

/** Why these melds are no opening. @param {string[][]} melds @param {View} view */
export function whyShort(melds, view) {
  const [{ points, isEnough }, minimum] = [openingOf(melds, view), view.opening];
  if (isEnough) return "";
  return points < minimum
    ? _("Those melds are worth %(points)s, and you need %(minimum)s to open.", { points, minimum })
    : _("An opening needs a run, or a set of 1s.");
}

/** What the Lay button would do now. @param {Session} session */
export function layMeans(session) {
  const { staged, isTaking, ready, fits } = turnOf(session);
  if (session.draft.length) return fits.length ? "add" : "chosen";
  return (staged.length || isTaking) && !(whyNoConfirm(session) && ready.length) ? "confirm" : "rack";
}
