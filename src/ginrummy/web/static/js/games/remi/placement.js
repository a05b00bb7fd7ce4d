// Where every tile of a scene lies, and the tags over and under them, given the board's zones.

/** @import {Zones} from "../../board/board.js" */
/** @import {Placement} from "../../logic/layout.js" */
/** @import {Rect, Side} from "../../logic/types.js" */
/** @import {Rack} from "./rack.js" */
/** @import {Sized} from "./room.js" */
/** @import {Tag} from "./tags.js" */
/** @import {Scene} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { _, ngettext } from "../../logic/language.js";
import { CARD_HEIGHT } from "../../logic/layout.js";
import { opponent } from "../../logic/opponent.js";
import { nameOf } from "../../logic/words.js";
import { without } from "../../melding/keys.js";
import { inGroups } from "../../melding/words.js";
import { asTheyLie, openingOf, pointsOf, standing, worthOf } from "./melds.js";
import { completedBy, groupsOf, TILE } from "./rack.js";
import { HEADROOM, stacked } from "./room.js";
import { SORTS } from "./sorting.js";
import { STOCK_KEYS } from "./steps.js";
import { isJoker } from "./tiles.js";
import { placesFor } from "./turn.js";
import { meldInWords, openingInWords } from "./words.js";

/**
 * A scene with what is staged, and the rack as it fits. A rack that `isShown` is not played from, and lies on the table.
 * @typedef {{scene: Scene, after: ReturnType<typeof import("./staged.js").afterStaging>, rack: Rack, shape: Sized, isShown: boolean, widest: number, rem: number}} Setting
 */
/** @typedef {{placements: Map<string, Placement>, tags: Tag[]}} Laid */

// In tile widths.
const [MELDS_APART, ROW_APART, LIFT, LOOSEST_BACKS] = [0.4, 0.07, 0.2, 0.45];

/** @param {Record<string, unknown>} marks */
const those = (marks) => Object.keys(marks).filter((name) => marks[name]);

/** @param {{x: number, y: number}} at @param {number} width @param {number} [count] @returns {Rect} */
const boxOf = ({ x, y }, width, count = 1) => ({ x, y, width: count * width, height: CARD_HEIGHT * width });

/** Each joker says what it stands for. @param {Laid} laid @param {string[]} meld As written. */
function tagJokers({ placements, tags }, meld) {
  for (const [at, face] of standing(meld).entries()) {
    const spot = isJoker(meld[at]) && placements.get(meld[at]);
    const text = /\D/.test(face) ? printed(face) : face;
    if (spot)
      tags.push({
        ...boxOf(spot, spot.width),
        id: `as ${meld[at]}`,
        kind: spot.width < 34 ? "stands-for narrow" : "stands-for",
        text,
      });
  }
}

/** @param {Laid} laid @param {Setting} setting @param {Rect} room */
function placeRack(laid, { scene, after, rack, shape: { tile: width, pitch } }, room) {
  const { marks = {}, fresh, lifted, carried } = scene;
  const lit = lifted && !carried ? completedBy(rack, lifted).flat() : [];
  // A joker scores only when it is first laid.
  const freed = after.taken === undefined ? after.owed : [];
  for (const [number, row] of rack.rows.entries()) {
    const top = room.y + number * pitch;
    const [y, ledge] = [top + HEADROOM * width, top + (HEADROOM + CARD_HEIGHT) * width];
    laid.tags.push({
      ...room,
      y: top,
      height: pitch,
      id: `shelf ${number}`,
      kind: "shelf",
      isUnder: true,
      isButton: true,
    });
    for (const { at, keys } of row) {
      const [x, [meld, other]] = [room.x + (at / TILE) * width, asTheyLie(keys)];
      const label = meld ? meldInWords(meld) : keys[1] ? inGroups([keys]) : "";
      for (const [place, key] of keys.entries()) {
        const home = { x: x + place * width, y, width };
        const own = { fresh: fresh.includes(key), fits: lit.includes(key), owed: after.owed.includes(key) };
        const lift = marks[key]?.includes("selected") ? LIFT * width : 0;
        laid.placements.set(key, {
          ...home,
          y: y - lift,
          depth: lift ? 11 : 10,
          marks: those(own),
          inHand: { home, label },
        });
        if (key === carried) laid.tags.push({ ...boxOf(home, width), id: "landing", kind: "slot", isUnder: true });
      }
      if (!meld || scene.isDealing) continue;
      const text = `${scene.laid.you ? pointsOf(without(meld, freed)) : worthOf(meld)}${other ? "?" : ""}`;
      const box = { x, y: ledge, width: keys.length * width, height: top + pitch - ledge };
      laid.tags.push({ ...box, id: `group ${keys[0]}`, kind: "worth", text, isButton: true });
      if (!other) tagJokers(laid, meld);
    }
  }
}

/** @param {Laid} laid @param {Scene} scene @param {Zones} zones */
function placeSeat({ placements, tags }, { hands, isFaceUp, stock, atu, result }, zones) {
  if (result) return;
  for (const [place, key] of STOCK_KEYS.slice(0, stock).entries())
    placements.set(key, { ...zones.stock, y: zones.stock.y + place, depth: STOCK_KEYS.length - place, marks: [] });
  if (atu) placements.set(atu, { ...zones.atu, depth: 0, marks: [] });
  const [room, { length }] = [zones.theirs, hands.opponent];
  if (isFaceUp || !length) return;
  const width = Math.min(room.height / (CARD_HEIGHT + 0.3), zones.stock.width);
  const step = Math.max(0, Math.min(LOOSEST_BACKS * width, (room.width - width - 8) / Math.max(length - 1, 1)));
  const [x, y] = [room.x + 4, room.y + (room.height - CARD_HEIGHT * width) / 2];
  for (const [depth, key] of hands.opponent.entries())
    placements.set(key, { x: x + depth * step, y, width, depth, marks: [] });
  const label = ngettext("%(name)s holds %(num)s tile", "%(name)s holds %(num)s tiles", length, {
    name: opponent.label,
  });
  tags.push({
    ...boxOf({ x: x + (length - 1) * step, y }, width),
    id: "backs",
    kind: "backs",
    text: `${length}`,
    label,
  });
}

/** @param {Setting} setting @param {Side} side */
function captionOf({ scene: { laid, twin, terms, result, isDealing }, after, rack, isShown }, side) {
  const places = { name: opponent.label, points: laid[side] };
  const groups = isShown ? SORTS.melds(after.rack.toSorted()) : groupsOf(rack);
  const own = after.newMelds.length ? after.newMelds : groups.flatMap((keys) => asTheyLie(keys).slice(0, 1));
  const words = {
    you: laid.you
      ? _("You laid %(points)s", places)
      : result
        ? _("You never opened")
        : openingInWords(openingOf(isDealing ? [] : own, terms), terms),
    opponent: laid.opponent
      ? _("%(name)s laid %(points)s", places)
      : result
        ? _("%(name)s never opened", places)
        : _("%(name)s has not opened", places),
  }[side];
  return twin === side && !result ? `${words} · ${_("atu +50")}` : words;
}

/**
 * One section of the table. `place` lays out one of its groups.
 * @typedef {{id: string, caption: string, groups: string[][], place(laid: Laid, at: number, box: Rect, width: number): void}} Part
 */

/** @param {Laid} laid @param {string[]} keys @param {Rect} box @param {number} width @param {(key: string) => Record<string, unknown>} marksOf */
function inALine({ placements }, keys, { x, y }, width, marksOf) {
  for (const [at, key] of keys.entries())
    placements.set(key, { x: x + at * width, y, width, depth: 0, marks: those(marksOf(key)) });
}

/** Its last place is empty, for the next throw. @param {Setting} setting @returns {Part} */
function rowOf({ scene: { row, phase, lifted }, after: { taken, coming, owed } }) {
  return {
    id: "row",
    caption: row.length ? "" : _("Thrown tiles lie here, in a row"),
    groups: [...row.map((key) => [key]), []],
    place(laid, at, box, width) {
      const tile = printed(row[at] ?? "");
      if (at === row.length) {
        const kind = phase === "play" && lifted && !owed.length ? "slot lit" : "slot";
        return void laid.tags.push({ ...box, id: "throw", kind, isButton: true });
      }
      const isLast = at === row.length - 1;
      const label = !at
        ? _("%(tile)s, which can never be taken", { tile })
        : isLast
          ? _("%(tile)s, the last of the row", { tile })
          : ngettext(
              "%(tile)s, with %(num)s tile after it",
              "%(tile)s, with %(num)s tiles after it",
              row.length - 1 - at,
              { tile },
            );
      const kind = ["thrown", ...those({ dead: !at, slot: at === taken })].join(" ");
      laid.tags.push({ ...box, id: `row ${at}`, key: row[at], kind, label, isButton: true });
      if (at !== taken)
        inALine(laid, [row[at]], box, width, (key) => ({
          dead: !at,
          coming: coming.includes(key),
          last: at && isLast && phase === "draw",
        }));
    },
  };
}

/** @param {Setting} setting @param {Side} side @returns {Part} */
function meldsOf(setting, side) {
  const { scene, after } = setting;
  const places = [...after.melds.keys()].filter((place) => after.melds[place].by === side);
  const fits = scene.lifted ? placesFor(scene.lifted, after, scene.laid.you > 0) : [];
  return {
    id: side,
    caption: captionOf(setting, side),
    groups: places.map((place) => after.melds[place].tiles),
    place(laid, at, box, width) {
      const { tiles } = after.melds[places[at]];
      const isStaged = tiles.some((key) => after.staged.includes(key));
      const own = fits.filter(({ meld }) => meld === places[at]);
      const kind = [
        "meld",
        ...those({ staged: isStaged, lit: own.length, swap: own.some(({ way }) => way === "swap") }),
      ].join(" ");
      const notes = those({ [_("Not yet confirmed")]: isStaged, [_("Your tile fits here")]: own.length });
      inALine(laid, tiles, box, width, (key) => ({
        staged: after.staged.includes(key),
        laid: !scene.result && scene.fresh.includes(key),
      }));
      laid.tags.push({
        ...box,
        id: `meld ${places[at]}`,
        kind,
        label: [nameOf(side), meldInWords(tiles), ...notes].join(". "),
        isButton: true,
      });
      tagJokers(laid, tiles);
    },
  };
}

/** A rack that is only looked at. @param {Scene} scene @param {Side} side @returns {Part[]} */
function shownRack({ hands, fresh, result }, side) {
  const [groups, { length }] = [SORTS.melds(hands[side].toSorted()), hands[side]];
  const caption =
    side === "you"
      ? ngettext("You hold %(num)s tile", "You hold %(num)s tiles", length)
      : ngettext("%(name)s holds %(num)s tile", "%(name)s holds %(num)s tiles", length, { name: opponent.label });
  /** @type {Part["place"]} */
  const place = (laid, at, box, width) =>
    inALine(laid, groups[at], box, width, (key) => ({ fresh: !result && fresh.includes(key) }));
  return length ? [{ id: `rack-of-${side}`, caption, groups, place }] : [];
}

/** @param {Laid} laid @param {Setting} setting @param {Rect} room */
function placeTable(laid, setting, room) {
  const { scene, widest, rem } = setting;
  const parts = [
    ...(scene.isFaceUp ? shownRack(scene, "opponent") : []),
    ...(scene.result ? [] : [rowOf(setting)]),
    meldsOf(setting, "opponent"),
    meldsOf(setting, "you"),
    ...(setting.isShown ? shownRack(scene, "you") : []),
  ];
  const wanted = parts.map(({ id, caption, groups }) => ({
    lengths: groups.map(({ length }) => length || 1),
    apart: id === "row" ? ROW_APART : MELDS_APART,
    hasCaption: Boolean(caption),
    isCentred: id !== "row",
  }));
  const { width, sections } = stacked(wanted, room, widest, rem);
  for (const [number, { box, places, hasCaption }] of sections.entries()) {
    const { id, caption, place } = parts[number];
    const kind = `section ${id}${places.length ? "" : " empty"}`;
    laid.tags.push({ ...box, id, kind, text: hasCaption ? caption : "", isUnder: true });
    for (const [at, spot] of places.entries()) place(laid, at, boxOf(spot, width, wanted[number].lengths[at]), width);
  }
}

/** @param {Setting} setting @param {Zones} zones @returns {Laid} */
export function placeScene(setting, zones) {
  /** @type {Laid} */
  const laid = { placements: new Map(), tags: [] };
  placeSeat(laid, setting.scene, zones);
  placeTable(laid, setting, zones.field);
  placeRack(laid, setting, zones.rack);
  for (const [key, placement] of laid.placements) placement.marks.push(...(setting.scene.marks?.[key] ?? []));
  return laid;
}
