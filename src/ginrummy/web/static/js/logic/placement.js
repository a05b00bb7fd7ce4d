// Where every card of a scene lies, given the board's zones.

/** @import {Rect, Scene, Spread} from "./types.js" */
/** @import {Bracket, Pack, Spot} from "./layout.js" */
import { isCard } from "./cards.js";
import { fanOut, LIFT, layOut, packForAll } from "./layout.js";

/** @typedef {{yours: Rect, theirs: Rect, stock: Rect, pile: Rect}} Zones */
/** @typedef {Spot & {marks: string[], inHand?: {label: string, home: Spot}}} Placement `home` is its unraised spot. */

const PILE_SHOWN = 2;
const HOVER_DROP = 0.3; // in card heights
/** @type {Record<string, string>} */
const MARKS_ALOUD = { fresh: "just drawn", taken: "just taken, cannot be thrown", "laid-off": "laid off" };

/** @param {Spread} spread @param {string} card @param {string[]} marks */
function labelOf(spread, card, marks) {
  const group = spread.groups.find((some) => some.meld && some.cards.includes(card));
  const notes = [group && `in a ${group.name.toLowerCase() || "meld"}`, ...marks.map((mark) => MARKS_ALOUD[mark])];
  return notes.filter(Boolean).join(", ");
}

/**
 * @param {Scene} scene @param {Zones} zones @param {Pack} pack
 * @returns {{placements: Map<string, Placement>, brackets: Bracket[]}} The placements go from the lowest card up.
 */
export function placeScene(scene, zones, pack) {
  /** @type {Map<string, Placement>} */
  const placements = new Map();
  /** @type {Bracket[]} */
  const brackets = [];
  const marksOf = (/** @type {string} */ key) => scene.marks?.[key] ?? [];
  /** @param {string} key @param {Spot} spot */
  const put = (key, spot) => placements.set(key, { ...spot, marks: marksOf(key) });

  /** @type {[Spread, Rect][]} */
  const faceUp = [[scene.you, zones.yours]];
  if (scene.stock) put("stock", zones.stock);
  for (const card of scene.pile.slice(-PILE_SHOWN)) put(card, zones.pile);
  if (typeof scene.opponent !== "number") faceUp.unshift([scene.opponent, zones.theirs]);
  else for (const [place, spot] of fanOut(scene.opponent, zones.theirs).entries()) put(`theirs-${place}`, spot);

  const sized = faceUp.length > 1 ? packForAll(faceUp, pack) : pack;
  for (const [spread, zone] of faceUp.filter(([{ groups }]) => groups.length)) {
    const laid = layOut(spread, zone, sized);
    for (const [card, home] of laid.spots) {
      const marks = marksOf(card);
      const y = home.y - (marks.includes("selected") ? LIFT * home.width : 0);
      const inHand = spread === scene.you ? { label: labelOf(spread, card, marks), home } : undefined;
      placements.set(card, { ...home, y, marks, inHand });
    }
    brackets.push(...laid.brackets);
  }
  if (scene.hovering) {
    const from = isCard(scene.hovering) ? zones.pile : zones.stock;
    put(scene.hovering, { ...from, y: from.y + from.height * HOVER_DROP });
  }
  return { placements, brackets };
}
