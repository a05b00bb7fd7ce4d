// Where every card of a scene lies, given the board's zones.

/** @import {Rect, Spread} from "../logic/types.js" */
/** @import {Scene} from "./types.js" */
/** @import {Bracket, Pack, Placement, Spot} from "../logic/layout.js" */
import { isCard } from "../logic/cards.js";
import { _ } from "../logic/language.js";
import { fanOut, LIFT, layOut, packForAll } from "../logic/layout.js";

const PILE_SHOWN = 2;
// Each part of the table has depths of its own, so that a change in one has none of the others drawn again.
const DEPTHS = { stock: 1, pile: 2, theirs: 10, yours: 40, hovering: 70 };
const HOVER_DROP = 0.3; // in card heights
/** @type {Record<string, number>} How far a marked card stands out of its row, in card widths. */
const LIFTS = { selected: LIFT, fresh: 0.08, taken: 0.08, "laid-off": 0.06 };
/** @type {Record<string, string>} */
const MARKS_ALOUD = { fresh: _("just drawn"), taken: _("just taken, cannot be thrown"), "laid-off": _("laid off") };

/** @param {Spread} spread @param {string} card @param {string[]} marks */
function labelOf(spread, card, marks) {
  const group = spread.groups.find((some) => some.meld && some.cards.includes(card));
  const meld = group && (group.aloud ?? _("in a meld"));
  const notes = [meld, ...marks.map((mark) => MARKS_ALOUD[mark])];
  return notes.filter(Boolean).join(", ");
}

/**
 * @param {Scene} scene @param {Record<string, Rect>} zones @param {Pack} pack
 * @returns {{placements: Map<string, Placement>, brackets: Bracket[]}} The placements go from the lowest card up.
 */
export function placeScene(scene, zones, pack) {
  /** @type {Map<string, Placement>} */
  const placements = new Map();
  /** @type {Bracket[]} */
  const brackets = [];
  const marksOf = (/** @type {string} */ key) => scene.marks?.[key] ?? [];
  /** @param {string} key @param {Spot} spot @param {number} depth */
  const put = (key, spot, depth, isOnTop = false) =>
    placements.set(key, { ...spot, depth, isOnTop, marks: marksOf(key) });

  /** @type {[Spread, Rect][]} */
  const faceUp = [[scene.you, zones.yours]];
  if (scene.stock) put("stock", zones.stock, DEPTHS.stock);
  for (const [place, card] of scene.pile.slice(-PILE_SHOWN).entries())
    put(card, zones.pile, DEPTHS.pile + place, card === scene.pile.at(-1));
  if (typeof scene.opponent !== "number") faceUp.unshift([scene.opponent, zones.theirs]);
  else {
    const fan = fanOut(scene.opponent, zones.theirs, packForAll(faceUp, pack).widest, scene.you.slots - 1);
    for (const [place, spot] of fan.entries()) put(`theirs-${place}`, spot, DEPTHS.theirs + place, spot === fan.at(-1));
  }

  const sized = faceUp.length > 1 ? packForAll(faceUp, pack) : pack;
  for (const [spread, zone] of faceUp.filter(([{ groups }]) => groups.length)) {
    const laid = layOut(spread, zone, sized);
    const lowest = spread === scene.you ? DEPTHS.yours : DEPTHS.theirs;
    for (const [place, [card, home]] of [...laid.spots].entries()) {
      const marks = marksOf(card);
      const y = home.y - Math.max(0, ...marks.map((mark) => LIFTS[mark] ?? 0)) * home.width;
      const inHand = spread === scene.you ? { label: labelOf(spread, card, marks), home } : undefined;
      placements.set(card, { ...home, y, depth: lowest + place, marks, inHand });
    }
    brackets.push(...laid.brackets);
  }
  if (scene.hovering) {
    const from = isCard(scene.hovering) ? zones.pile : zones.stock;
    put(scene.hovering, { ...from, y: from.y + from.height * HOVER_DROP }, DEPTHS.hovering);
  }
  return { placements, brackets };
}
