// The pegboard, as a component: two lanes that wind to the game hole, two leapfrogging pegs in each, and the skunk line.
// It lies along the longer side of its element.

import { aloud } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { opponent, SIDES } from "../../logic/opponent.js";
/** @import {Both, Side} from "../../logic/types.js" */
import { setAttributes, svg } from "../../ui/dom.js";

// In the drawing's units, which are about a pixel each on the narrowest phone.
const [LENGTH, FIRST_HOLE, LAST_HOLE] = [326, 31, 301];
const [TOP, BOTTOM, STREETS_APART, LANE] = [15, 28, 26, 5.3];
const [GROUP, BETWEEN_GROUPS] = [5, 3];
const LETTER_HALF = 4.2;
const BEYOND = 12; // from a street's end to the game hole, or to the first of the starting holes

/** @typedef {{node: SVGElement, hole: number}} BoardPeg */

/** @param {string} name @param {string} d */
const path = (name, d) => svg("path", { class: name, d });

/** Where each hole is, on a board to this target. @param {number} target */
function trackTo(target) {
  const streets = target > 61 ? 3 : 2;
  const inStreet = (target - 1) / streets;
  const pitch = (LAST_HOLE - FIRST_HOLE - (inStreet / GROUP - 1) * BETWEEN_GROUPS) / (inStreet - 1);
  /** @param {number} hole From 1; the two starting holes are 0 and -1. @param {Side | null} side With none, between the lanes. */
  function at(hole, side) {
    const street = Math.min(Math.max(Math.floor((hole - 1) / inStreet), 0), streets - 1);
    const [place, way] = [hole - 1 - street * inStreet, street % 2 ? -1 : 1];
    const inside = place * pitch + Math.floor(place / GROUP) * BETWEEN_GROUPS;
    const along = hole < 1 ? (hole - 1) * 10 - 1 : hole === target ? LAST_HOLE - FIRST_HOLE + BEYOND : inside;
    const lane = !side || hole === target ? 0 : side === "you" ? LANE : -LANE;
    return { x: way > 0 ? FIRST_HOLE + along : LAST_HOLE - along, y: TOP + street * STREETS_APART + way * lane, way };
  }
  return { at, streets, inStreet, width: TOP + (streets - 1) * STREETS_APART + BOTTOM };
}

export class Pegboard {
  #drawing = svg("svg", { "aria-hidden": "true" });
  #wood = svg("g");
  /** @type {Both<BoardPeg[]> | null} The front peg first. */
  #pegs = null;
  #element;
  #target;
  #track;

  /** @param {HTMLElement} element @param {{target: number, skunk_lines: number[]}} terms */
  constructor(element, { target, skunk_lines }) {
    this.#element = element;
    this.#target = target;
    this.#track = trackTo(target);
    this.#draw(skunk_lines);
    this.#drawing.append(this.#wood);
    element.replaceChildren(this.#drawing);
    new ResizeObserver(() => this.#lieAlong()).observe(element);
    this.#lieAlong();
  }

  #lieAlong() {
    const [{ width }, isUpright] = [this.#track, this.#element.clientHeight > this.#element.clientWidth];
    setAttributes(this.#drawing, { viewBox: isUpright ? `0 0 ${width} ${LENGTH}` : `0 0 ${LENGTH} ${width}` });
    setAttributes(this.#wood, { transform: isUpright ? `translate(0 ${LENGTH}) rotate(-90)` : "scale(1)" });
  }

  /** @param {Side} side */
  #lane(side) {
    const { at, streets, inStreet } = this.#track;
    const start = at(-1, side);
    let d = `M${start.x} ${start.y}`;
    for (let street = 1; street <= streets; street += 1) {
      const [end, next] = [at(street * inStreet, side), at(street * inStreet + 1, side)];
      d += `H${end.x}`;
      if (street < streets) d += `A1 1 0 0 ${end.way > 0 ? 1 : 0} ${next.x} ${next.y}`;
    }
    return path(`lane ${side}`, d);
  }

  /** @param {number[]} skunkLines The first is named. */
  #draw(skunkLines) {
    const { at, width } = this.#track;
    /** @param {{x: number, y: number}} spot */
    const dot = ({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`;
    /** A line across the street, just short of a hole. @param {number} hole @param {number} reach */
    const across = (hole, reach) => {
      const { x, y, way } = at(hole, null);
      return { x: x - way * 4.6, d: `M${x - way * 4.6} ${y - reach}v${2 * reach}` };
    };
    /** @param {string} words @param {number} x */
    const label = (words, x) => {
      const margin = 8 + words.length * LETTER_HALF;
      return svg("text", { x: Math.min(Math.max(x, margin), LENGTH - margin), y: width - 4 }, words);
    };
    const holes = Array.from({ length: this.#target + 1 }, (_, place) => place - 1);
    const groups = holes.filter((hole) => hole % GROUP === 1);
    const [grain, gameHole] = [[3.5, 29, 55, 82, 86, 90].filter((y) => y < width - 4), at(this.#target, null)];
    this.#wood.append(
      svg(
        "linearGradient",
        { id: "walnut", x2: 0.15, y2: 1 },
        ...[0, 0.45, 1].map((offset) => svg("stop", { offset })),
      ),
      svg("rect", { class: "shadow", y: 2, width: LENGTH, height: width, rx: 10 }),
      svg("rect", { class: "wood", fill: "url(#walnut)", width: LENGTH, height: width, rx: 10 }),
      svg("rect", { class: "bevel", x: 1.3, y: 1.3, width: LENGTH - 2.6, height: width - 2.6, rx: 9 }),
      path("grain", grain.map((y) => `M5 ${y}q60-4 130 0t186-1`).join("")),
      ...SIDES.map((side) => this.#lane(side)),
      path("groups", groups.map((hole) => across(hole, 2 * LANE).d).join("")),
      path("holes", SIDES.flatMap((side) => holes.map((hole) => dot(at(hole, side)))).join("")),
      svg("circle", { class: "game-hole", cx: gameHole.x, cy: gameHole.y, r: 4 }),
      ...skunkLines.map((hole) => path("skunk", across(hole, 2 * LANE + 1).d)),
      label(_("Skunk"), across(skunkLines[0], 0).x),
      label(String(this.#target), gameHole.x),
    );
  }

  /** @param {BoardPeg} peg @param {Side} side @param {number} hole @param {number} [ms] */
  #move(peg, side, hole, ms = 0) {
    const [from, to] = [peg.hole, hole].map((each) => this.#track.at(each, side));
    /** @param {number} x @param {number} y @param {number} scale */
    const frame = (x, y, scale) => `translate(${x}px, ${y}px) scale(${scale})`;
    peg.hole = hole;
    peg.node.dataset.hole = String(hole);
    peg.node.style.transform = frame(to.x, to.y, 1);
    const transform = [
      frame(from.x, from.y, 1),
      frame((from.x + to.x) / 2, (from.y + to.y) / 2, 2),
      frame(to.x, to.y, 1),
    ];
    if (ms) peg.node.animate({ transform }, { duration: ms, easing: "ease-in-out" });
  }

  /**
   * A side whose score has not changed keeps its pegs. Otherwise its back peg leaps over the front one.
   * @param {{scores: Both<number>, backPegs: Both<number>}} standing @param {number} [ms]
   */
  show({ scores, backPegs }, ms = 0) {
    /** @param {Side} side */
    const pair = (side) =>
      [0, 1].map(() => {
        const shine = svg("circle", { class: "shine", cx: -1.2, cy: -1.3, r: 1.4 });
        return {
          node: svg(
            "g",
            { class: `peg ${side}` },
            svg("circle", { class: "shadow", cx: 0.8, cy: 1.2, r: 6.4 }),
            svg("circle", { r: 5.8 }),
            shine,
          ),
          hole: Number.NaN,
        };
      });
    this.#pegs ??= { you: pair("you"), opponent: pair("opponent") };
    for (const side of SIDES) {
      const [[front, back], score] = [this.#pegs[side], scores[side]];
      if (front.hole === score) continue;
      const isLeap = front.hole === backPegs[side] && score > front.hole;
      this.#move(front, side, Math.min(backPegs[side], score - 1));
      this.#move(back, side, score, isLeap ? ms : 0);
      front.node.classList.add("back");
      back.node.classList.remove("back");
      this.#wood.append(front.node, back.node);
      this.#pegs[side].reverse();
    }
    const places = { target: this.#target, yours: scores.you, theirs: scores.opponent, name: opponent.object };
    const words = _("Pegboard, to %(target)s: you have %(yours)s, and %(name)s has %(theirs)s", places);
    setAttributes(this.#element, { "aria-label": aloud(words) });
  }
}
