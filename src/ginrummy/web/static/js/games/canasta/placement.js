// Where every card of a Canasta scene lies, and the tag on each stack, given the board's zones.

import { ngettext } from "../../logic/language.js";
import { CARD_HEIGHT, LIFT } from "../../logic/layout.js";
import { SIDES } from "../../logic/opponent.js";
/** @import {Zones} from "../../board/board.js" */
/** @import {Pack, Placement} from "../../logic/layout.js" */
/** @import {Rect, Side} from "../../logic/types.js" */
/** @import {Scene} from "./types.js" */
import { without } from "../../melding/keys.js";
import { byRank, freezes, isNatural, isRedThree, isWild, kindOf, RANKS } from "./pack.js";
import { spreadOut } from "./spread.js";
import { joined, STOCK_KEYS } from "./steps.js";

/**
 * A stack's box, and what is written at its foot. `added` is how many of its cards are staged, or were just laid.
 * @typedef {Rect & {id: string, side: Side, kind: string, cards: string[], count?: string, rank?: string, added?: number}} Tag
 */
/** @typedef {{placements: Map<string, Placement>, tags: Tag[]}} Laid */

// In card widths.
const APART = 1.12;
const [NATURAL_STEP, WILD_STEP, SQUARED_STEP] = [0.11, 0.56, 0.012];
const TALL_IN_ROWS = [1.72, 1.52];
const CROSSWISE = 0.36;
const LOOSEST_BACKS = 0.3;

const WIDEST_MELD_REM = 5.2;
const TAG_REM = 3.2;
const LONE_THREES_REM = 2.6;
const WIDEST_HELD_REM = 7;
const INSET_PX = 4;

/** Wild cards stand out behind. A canasta has a red card on top if it is natural, and a black one, if it has any, if not. @param {string[]} meld */
function stacked(meld) {
  const suits = { open: "", natural: "DH", mixed: "CS" }[kindOf(meld)];
  const naturals = meld.filter(isNatural).sort((a, b) => suits.indexOf(a[1]) - suits.indexOf(b[1]));
  return [...meld.filter(isWild), ...naturals];
}

/** @param {Laid} laid @param {Scene} scene @param {Side} side @param {Rect} zone @param {Pack} pack */
function placeMelds({ placements, tags }, { melds, threes, staged = {}, fresh, result }, side, zone, pack) {
  const own = side === "you" ? joined(melds.you, staged) : melds.opponent;
  const added = side === "you" ? Object.values(staged).flat() : result ? [] : fresh;
  const stacks = [threes[side], ...RANKS.map((rank) => stacked(own[rank] ?? []))].filter((cards) => cards.length);
  const [across, down] = [zone.width - INSET_PX, zone.height - INSET_PX];
  const widths = TALL_IN_ROWS.map((tall, more) =>
    Math.min(
      (Object.keys(own).length ? WIDEST_MELD_REM : LONE_THREES_REM) * pack.rem,
      down / (more + 1) / tall,
      across / Math.ceil(stacks.length / (more + 1)) / APART,
    ),
  );
  const rows = widths[1] > widths[0] ? 2 : 1;
  const [width, inARow] = [widths[rows - 1], Math.ceil(stacks.length / rows)];
  const pitch = Math.min(Math.max(1.3 * width, TAG_REM * pack.rem), across / inARow);
  for (const [place, cards] of stacks.entries()) {
    const [row, front] = [Math.floor(place / inARow), cards[cards.length - 1]];
    const kind = isRedThree(front) ? "threes" : kindOf(cards);
    const beside = Math.min(inARow, stacks.length - row * inARow);
    const centred = (zone.width + (2 * (place % inARow) + 1 - beside) * pitch - width) / 2;
    // Until there are melds, the middle says what they must be worth.
    const x = zone.x + (Object.keys(own).length ? centred : 2 * INSET_PX);
    const isSquared = kind === "natural" || kind === "mixed";
    const steps = cards
      .slice(0, -1)
      .map((card) => (isSquared ? SQUARED_STEP : isWild(card) ? WILD_STEP : NATURAL_STEP));
    const wanted = steps.reduce((sum, step) => sum + step, 0) * width;
    const spare = Math.min(wanted, down / rows - CARD_HEIGHT * width - INSET_PX);
    const height = CARD_HEIGHT * width + spare;
    const top = zone.y + (down / rows) * (row + 0.5) - height / 2 + INSET_PX / 4;
    let y = top;
    for (const [depth, key] of cards.entries()) {
      const marks = [
        isWild(key) && "wild",
        added.includes(key) && (side === "you" ? "staged" : "laid"),
        isSquared && depth && key !== front && "buried",
      ];
      placements.set(key, { x, y, width, depth, marks: marks.filter((mark) => typeof mark === "string") });
      y += key === front ? 0 : (steps[depth] * width * spare) / wanted;
    }
    const [rank, count] = [kind === "threes" ? undefined : front[0], cards.length - without(cards, added).length];
    tags.push({ id: `${side} ${rank}`, side, kind, rank, cards, added: count, x, y: top, width, height });
  }
}

/** @param {Laid} laid @param {Scene} scene @param {Zones} zones */
function placeHeaps({ placements }, { stock, pile, staged = {} }, zones) {
  for (const [place, key] of STOCK_KEYS.slice(0, stock).entries())
    placements.set(key, { ...zones.stock, y: zones.stock.y + place, depth: STOCK_KEYS.length - place, marks: [] });
  const [left, { x, y, width }] = [without(pile, Object.values(staged).flat()), zones.pile];
  const freezer = left.slice(0, -1).find(freezes);
  for (const [depth, key] of left.entries()) {
    const under = left.length - 1 - depth;
    // A thick pile shows an edge for every few cards.
    const edge = Math.min(Math.ceil(under / 4), 3) * 0.03 * width;
    const spot = key === freezer ? { x: x + CROSSWISE * width, y } : { x: x - edge / 2, y: y + edge };
    const marks =
      key === freezer ? ["crosswise"] : under > 9 || under % 4 > 1 || (under && under % 4 === 0) ? ["buried"] : [];
    placements.set(key, { ...spot, width, depth, marks });
  }
}

/** @param {Laid} laid @param {string[]} cards @param {Rect} room */
function placeBacks({ placements, tags }, cards, room) {
  const width = Math.min(room.height / (CARD_HEIGHT + 0.1), room.width / 3);
  const step = Math.min(LOOSEST_BACKS * width, (room.width - width - 2 * INSET_PX) / Math.max(cards.length - 1, 1));
  const [x, y] = [room.x + 2 * INSET_PX, room.y + (room.height - CARD_HEIGHT * width) / 2];
  for (const [depth, key] of cards.entries()) placements.set(key, { x: x + depth * step, y, width, depth, marks: [] });
  const front = { x: x + (cards.length - 1) * step, y, width, height: CARD_HEIGHT * width };
  if (cards.length) tags.push({ id: "backs", side: "opponent", kind: "backs", cards, ...front });
}

/** @param {Laid} laid @param {Scene} scene @param {Side} side @param {Rect} room @param {Pack} pack */
function placeHand({ placements, tags }, { hands, staged = {}, marks = {}, fresh, result }, side, room, pack) {
  const groups = byRank(without(hands[side], Object.values(staged).flat()));
  const isPlayed = side === "you" && !result;
  const widest = Math.min(pack.widest, (isPlayed ? WIDEST_HELD_REM : WIDEST_MELD_REM) * pack.rem);
  const { spots, isStacked } = spreadOut(groups, room, widest, isPlayed);
  for (const cards of groups) {
    const chosen = cards.filter((key) => marks[key]?.includes("selected")).length;
    const label = ngettext("%(num)s of this rank", "%(num)s of this rank", cards.length);
    for (const key of cards) {
      const home = spots.get(key) ?? { ...room };
      const y = home.y - (marks[key]?.includes("selected") ? LIFT * home.width : 0);
      const own = [isWild(key) && "wild", !result && fresh.includes(key) && "fresh", !home.showing && "buried"];
      const inHand = isPlayed ? { home, label } : undefined;
      const depth = [...spots.keys()].indexOf(key);
      placements.set(key, { ...home, y, depth, inHand, marks: own.filter((mark) => typeof mark === "string") });
      if (!isStacked || key !== cards.at(-1) || cards.length < 2) continue;
      const count = chosen && chosen < cards.length ? `${chosen}/${cards.length}` : `×${cards.length}`;
      tags.push({
        ...home,
        y,
        height: CARD_HEIGHT * home.width,
        id: `held ${cards[0]}`,
        side,
        kind: "held",
        cards,
        count,
      });
    }
  }
}

/** @param {Scene} scene @param {Zones} zones @param {Pack} pack @returns {Laid} */
export function placeScene(scene, zones, pack) {
  /** @type {Laid} */
  const laid = { placements: new Map(), tags: [] };
  if (!scene.result) placeHeaps(laid, scene, zones);
  if (scene.isFaceUp) placeHand(laid, scene, "opponent", zones.theirs, pack);
  else placeBacks(laid, scene.hands.opponent, zones.theirs);
  for (const side of SIDES.toReversed()) placeMelds(laid, scene, side, zones[`melds-${side}`], pack);
  placeHand(laid, scene, "you", zones.yours, pack);
  for (const [key, placement] of laid.placements) placement.marks.push(...(scene.marks?.[key] ?? []));
  return laid;
}
