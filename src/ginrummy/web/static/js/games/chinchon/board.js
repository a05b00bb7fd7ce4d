// Chinchón on the board: its wild cards are marked, and its pile can go back to the stock.

/** @import {HandResult, View} from "./types.js" */
/** @import {Layout} from "../../board/board.js" */
/** @import {Stage} from "../../rummy/stage.js" */
/** @import {Scene} from "../../rummy/types.js" */
import { faceOf } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { layoutOf } from "../../rummy/board.js";
import { showdownsOf } from "../../rummy/showdown.js";
import { note } from "../../ui/notices.js";
import { pause } from "../../ui/pace.js";
import { playSound } from "../../ui/sound.js";
import { orderingFor } from "./ordering.js";
import { footnote, headline, stockWarning, sum, turns } from "./words.js";

/** @typedef {Scene & {gathered?: number}} OwnScene In a reshuffle, how many of the cards shown have left the pile. */

const SHOWN_GATHERING = 6;
const GATHER_MS = 110;
const GATHERING_DEPTH = 80;

/** @param {Stage} stage */
async function reshuffle({ board, scene }) {
  note(_("The stock has run out, so the pile is shuffled into a new one."));
  playSound("deal");
  for (let gathered = 0; gathered <= SHOWN_GATHERING; gathered += 1) {
    board.show(/** @type {OwnScene} */ ({ ...scene, pile: scene.pile.slice(-1), gathered }));
    await pause(gathered % SHOWN_GATHERING ? GATHER_MS : 3 * GATHER_MS);
  }
}

/** What the table and the review share. @param {View["rules"]} rules @param {string | null} wild */
export function boardFor(rules, wild) {
  const ordering = orderingFor(rules, wild);
  const { showdownScene, longerHand } = showdownsOf(ordering, (/** @type {HandResult} */ { closer, loose }) => [
    closer,
    loose,
  ]);
  const shared = layoutOf({ headline, sum, footnote, longerHand, stockWarning });
  /** @type {Layout<OwnScene>} */
  const layout = {
    ...shared,
    place(scene, zones, pack) {
      const placed = shared.place(scene, zones, pack);
      for (const [key, placement] of placed.placements) {
        if (faceOf(key) !== wild) continue;
        const { marks, inHand } = placement;
        placement.marks = [...marks, "wild"];
        if (inHand) inHand.label = [_("wild"), inHand.label].filter(Boolean).join(", ");
      }
      for (let card = 0; scene.gathered !== undefined && card < SHOWN_GATHERING; card += 1) {
        const zone = card < scene.gathered ? zones.stock : zones.pile;
        placed.placements.set(`gathered-${card}`, { ...zone, depth: GATHERING_DEPTH - card, marks: [] });
      }
      return placed;
    },
  };
  return { ordering, layout, showdownScene, turns, headline, reshuffle };
}
