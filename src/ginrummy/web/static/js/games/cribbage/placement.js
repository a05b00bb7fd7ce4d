// Where every card of a Cribbage scene lies, given the board's zones.

import { _ } from "../../logic/language.js";
import { CARD_HEIGHT, LARGE_INDEX as INDEX, LIFT } from "../../logic/layout.js";
/** @import {Row, Scene} from "./types.js" */
/** @import {Zones} from "../../board/board.js" */
/** @import {Pack, Placement, Spot} from "../../logic/layout.js" */
import { DEALT, inOrder } from "./steps.js";

/** @type {Row[]} */
export const ROWS = ["opponent", "crib", "you"];

// In card widths.
const APART = 1.06;
const WORTH_SPACING = 0.8;
const RUN_STEP = 0.66;
const TOWARD_ITS_PLAYER = 0.12;
const SPENT_SIZE = 0.56;
const GAP = 0.18;
const LIT_LIFT = 0.08;
const DEPTHS = { stock: 1, crib: 5, theirs: 10, run: 20, spent: 30, yours: 40 };

/**
 * A centred row of cards, as loose as its room allows.
 * @param {number} count @param {{x: number, width: number}} room @param {number} width @param {number} loosest
 */
function spread(count, room, width, loosest) {
  const step = Math.min(loosest * width, (room.width - width) / Math.max(count - 1, 1));
  const left = room.x + (room.width - width - (count - 1) * step) / 2;
  return { left, step };
}

/** Cards that would only just overlap are made a little smaller, and lie apart. @param {number} width @param {number} apart */
const spaced = (width, apart) => (apart >= WORTH_SPACING * width ? Math.min(width, apart) : width);

/** @param {Scene} scene @param {Row} row */
const cardsIn = ({ crib, spent }, row) => (row === "crib" ? crib : inOrder(spent[row]));

/** Each row has the starter beside it. @param {Scene} scene @param {Zones} zones @param {Pack} pack */
function placeShow(scene, zones, pack) {
  /** @type {Map<string, Placement>} */
  const placements = new Map();
  for (const [number, row] of ROWS.entries()) {
    const [room, starter] = [zones[`show-${row}`], scene.starter ?? ""];
    const widest = Math.min(
      pack.widest,
      room.height / (CARD_HEIGHT + 2 * LIT_LIFT),
      room.width / (2 + GAP + 3 * INDEX),
    );
    const width = spaced(widest, room.width / (2 + GAP + 3 * APART));
    const { left, step } = spread(4, { x: room.x, width: room.width - (1 + GAP) * width }, width, APART);
    const lit = scene.lit?.row === row ? scene.shows[row]?.combinations?.[scene.lit.called - 1]?.cards : undefined;
    const isAside = scene.lit ? scene.lit.row !== row : !scene.shows[row];
    for (const [place, card] of [...cardsIn(scene, row), starter].entries()) {
      const isLit = lit?.includes(card);
      const x = place < 4 ? left + place * step : left + 3 * step + (1 + GAP) * width;
      const y = room.y + (room.height - CARD_HEIGHT * width) / 2 - (isLit ? LIT_LIFT * width : 0);
      const marks = isLit ? ["lit"] : lit || isAside ? ["dim"] : [];
      const key = place < 4 || row === "crib" ? card : `${card}#${row}`;
      placements.set(key, { x, y, width, showing: place < 3 ? step : width, marks, depth: 10 * (number + 1) + place });
    }
  }
  return placements;
}

/** @param {Scene} scene @param {Zones} zones @param {Pack} pack */
function placePlay({ hands, crib, starter, run, spent, marks = {} }, zones, pack) {
  /** @type {Map<string, Placement>} */
  const placements = new Map();
  /** @param {string} key @param {Spot} spot @param {number} depth @param {string[]} [own] */
  const put = (key, { x, y, width }, depth, own = []) =>
    placements.set(key, {
      x,
      y,
      width,
      depth,
      marks: [...own, ...(marks[key] ?? []).filter((mark) => mark !== "selected")],
    });

  put("stock", zones.stock, DEPTHS.stock);
  if (starter) put(starter, zones.stock, DEPTHS.stock + 1);
  for (const [place, key] of crib.entries()) {
    const shift = (place - (crib.length - 1) / 2) * 0.035 * zones.crib.width;
    put(key, { ...zones.crib, x: zones.crib.x + shift, y: zones.crib.y - shift / 2 }, DEPTHS.crib + place);
  }

  const theirs = [...spent.opponent, ...hands.opponent];
  const back = Math.min(zones.theirs.height / CARD_HEIGHT, zones.theirs.width / (1.1 + 3 * INDEX));
  const fan = spread(theirs.length, { x: 0, width: zones.theirs.width - 0.1 * back }, back, 0.6);
  for (const [place, key] of theirs.entries()) {
    const spot = {
      x: zones.theirs.x + 0.1 * back + place * fan.step,
      y: zones.theirs.y + (zones.theirs.height - CARD_HEIGHT * back) / 2,
      width: back,
    };
    put(key, spot, DEPTHS.theirs + place, place < spent.opponent.length ? ["seated", "dim"] : ["seated"]);
  }

  const tallest = zones.play.height / (CARD_HEIGHT + TOWARD_ITS_PLAYER);
  const played = Math.min(tallest, zones.play.width / (1 + Math.max(run.length - 1, 3) * INDEX));
  const line = spread(run.length, zones.play, played, RUN_STEP);
  for (const [place, { by, card }] of run.entries()) {
    const y =
      zones.play.y + (zones.play.height - (CARD_HEIGHT + (by === "you" ? -1 : 1) * TOWARD_ITS_PLAYER) * played) / 2;
    put(card, { x: line.left + place * line.step, y, width: played }, DEPTHS.run + place);
  }

  // The player's cards keep their size all through the hand. Those of earlier counts lie small beside them.
  const room = zones.yours;
  const widest = Math.min(
    pack.widest,
    room.height / (CARD_HEIGHT + LIFT + 0.08),
    room.width / (1 + (DEALT - 1) * INDEX),
  );
  const width = spaced(widest, room.width / (1 + (DEALT - 1) * APART));
  const [small, y] = [SPENT_SIZE * width, room.y + (room.height - (CARD_HEIGHT - LIFT) * width) / 2];
  const aside = spent.you.length && (1 + (spent.you.length - 1) * INDEX) * small + GAP * width;
  const { left, step } = spread(hands.you.length, { x: room.x + aside, width: room.width - aside }, width, APART);
  for (const [place, card] of spent.you.entries()) {
    const spot = { x: left - aside + place * INDEX * small, y: y + CARD_HEIGHT * (width - small), width: small };
    put(card, spot, DEPTHS.spent + place, ["dim"]);
  }
  for (const [place, card] of hands.you.entries()) {
    const own = marks[card] ?? [];
    const showing = place < hands.you.length - 1 ? Math.min(step, width) : width;
    const home = { x: left + place * step, y, width, showing };
    const inHand = { home, label: own.includes("dim") ? _("would take the count past 31") : "" };
    const raised = own.includes("selected") ? LIFT * width : 0;
    placements.set(card, { ...home, y: y - raised, depth: DEPTHS.yours + place, marks: own, inHand });
  }
  return placements;
}

/** @param {Scene} scene @param {Zones} zones @param {Pack} pack */
export const placeScene = (scene, zones, pack) => ({
  placements: (scene.phase === "show" ? placeShow : placePlay)(scene, zones, pack),
});
