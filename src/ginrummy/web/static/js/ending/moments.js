// The moment after a great hand or a win: a plaque between the hands, a tune, and the cards that did it.
// It is one of the table's pauses, so the speed setting scales it and a tap or a key skips it.

/** @import {Endings, Moment} from "../logic/ending.js" */
/** @import {Side} from "../logic/types.js" */
/** @import {Session} from "../table/session.js" */
import { faces } from "../logic/cards.js";
import { all, byId, html, part, withCards } from "../ui/dom.js";
import { pause, travel } from "../ui/pace.js";
import { playTune } from "../ui/sound.js";
import { pip, rays, wreath } from "./artwork.js";

/** @type {Record<Moment["kind"], Record<Side, {ms: number, tune: Parameters<typeof playTune>}>>} */
const TIMING = {
  triumph: {
    you: { ms: 1500, tune: [[523, 659, 784, 1047, 1319], 0.07, 0.7] },
    opponent: { ms: 1100, tune: [[440, 349, 294], 0.13, 0.6] },
  },
  upset: {
    you: { ms: 1500, tune: [[587, 440, 880, 1175], 0.09, 0.5] },
    opponent: { ms: 1300, tune: [[415, 392, 277], 0.11, 0.45] },
  },
  win: {
    you: { ms: 2200, tune: [[392, 523, 659, 784, 659, 784, 1047], 0.12, 0.9] },
    opponent: { ms: 1200, tune: [[392, 330, 262], 0.2, 0.8] },
  },
};
const [SPARKS, CONFETTI] = [20, 48];
const PIP_COLOURS = ["#f3d587", "#fffdf8", "#ff8f86", "#ebc266", "#9fe3c2"];
const SPRING = "cubic-bezier(0.2, 1.4, 0.4, 1)";

/** @param {number} least @param {number} most */
const between = (least, most) => least + Math.random() * (most - least);

/** @param {HTMLElement} layer @param {number} count */
function addPips(layer, count) {
  const pips = Array.from({ length: count }, (_, place) => {
    const node = html("span", { class: "spark" }, pip(faces.suits[place % faces.suits.length]));
    Object.assign(node.style, { color: PIP_COLOURS[place % PIP_COLOURS.length], width: `${between(0.9, 1.9)}rem` });
    return node;
  });
  layer.prepend(...pips);
  return pips;
}

/** @param {HTMLElement} layer @param {{x: number, y: number}} from @param {number} ms */
function burst(layer, { x, y }, ms) {
  const reach = Math.min(layer.clientWidth, layer.clientHeight) * 0.62;
  for (const [place, node] of addPips(layer, SPARKS).entries()) {
    const [angle, far] = [((place + Math.random()) / SPARKS) * 2 * Math.PI, between(0.6, 1) * reach];
    const to = `translate(${x + far * Math.cos(angle)}px, ${y + far * Math.sin(angle)}px)`;
    const transform = [`translate(${x}px, ${y}px) rotate(0deg)`, `${to} rotate(${between(-200, 200)}deg)`];
    node.animate({ transform }, { duration: ms, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" });
    node.animate({ opacity: [1, 1, 1, 0] }, ms);
  }
}

/** @param {HTMLElement} layer @param {number} ms */
function rain(layer, ms) {
  const { clientWidth: width, clientHeight: height } = layer;
  for (const node of addPips(layer, CONFETTI)) {
    const [x, duration] = [between(0, width), between(0.55, 0.85) * ms];
    const to = `translate(${x + between(-60, 60)}px, ${height}px) rotate(${between(-500, 500)}deg)`;
    const keyframes = { transform: [`translate(${x}px, -40px) rotate(0deg)`, to], opacity: [1, 1] };
    node.animate(keyframes, { duration, delay: between(0, ms - duration), easing: "cubic-bezier(0.3, 0.2, 0.8, 0.8)" });
  }
}

/** As they lie on the table. @param {string[]} cards */
const nodesOf = (cards) =>
  all("#table .card")
    .filter(({ dataset }) => cards.includes(dataset.key ?? ""))
    .map((node) => ({ node, left: node.getBoundingClientRect().left }))
    .sort((a, b) => a.left - b.left)
    .map(({ node }) => node);

/** @param {Moment} moment @param {number} ms */
function stirCards({ rising = [], flinching = [] }, ms) {
  for (const [place, node] of nodesOf(rising).entries())
    node.animate({ translate: ["0 0", "0 -14px", "0 0"] }, { duration: ms * 0.3, delay: ms * (0.15 + place * 0.035) });
  for (const node of nodesOf(flinching))
    node.animate({ translate: ["0", "-5px", "5px", "-4px", "3px", "0"] }, { duration: ms * 0.3, delay: ms * 0.3 });
}

/** @param {Moment} moment @returns {Keyframe[]} */
function entranceOf({ kind, by }) {
  const settled = { opacity: 1, transform: "none" };
  // An upset slides in from the side of whoever made it.
  if (kind === "upset")
    return [{ opacity: 0, transform: `translateY(${by === "you" ? 70 : -70}%) rotate(8deg)` }, settled];
  return [{ opacity: 0, transform: by === "you" ? "scale(0.3)" : "scale(1.12)" }, settled];
}

/** @param {HTMLElement} anchor @param {HTMLElement} under */
function placeOver(anchor, under) {
  const { x, y, width, height } = under.getBoundingClientRect();
  const centre = { x: x + width / 2, y: y + height / 2 };
  Object.assign(anchor.style, { left: `${centre.x}px`, top: `${centre.y}px` });
  return centre;
}

/** @param {Moment} moment @param {HTMLElement} under */
async function play(moment, under) {
  const { kind, by, word, line } = moment;
  const [{ ms, tune }, isYours] = [TIMING[kind][by], by === "you"];
  const words = [html("b", {}, ...withCards(word)), html("span", {}, ...withCards(line))];
  const plaque = html("div", { class: "plaque" }, ...(kind === "win" && isYours ? [wreath()] : []), ...words);
  const halo = isYours && kind !== "upset" ? rays() : null;
  const anchor = html("div", { class: "anchor" }, halo ?? "", plaque);
  // A screen reader has the narrator's account of the same thing.
  const layer = html("div", { id: "moment", "data-kind": kind, "data-by": by, "aria-hidden": "true" }, anchor);
  const centre = placeOver(anchor, under);
  const onTurning = new ResizeObserver(() => placeOver(anchor, under));
  onTurning.observe(layer);
  byId("table").append(layer);
  playTune(...tune);
  const lasts = travel(ms);
  if (lasts) {
    plaque.animate(entranceOf(moment), { duration: travel(380), easing: isYours ? SPRING : "ease-out" });
    halo?.animate({ transform: ["scale(0.6) rotate(-20deg)", "none"] }, { duration: lasts, easing: "ease-out" });
    layer.animate([{ opacity: 1, offset: 0.9 }, { opacity: 0 }], { duration: lasts, fill: "forwards" });
    stirCards(moment, lasts);
    if (isYours && kind === "triumph") burst(layer, centre, lasts);
    if (isYours && kind === "win") rain(layer, lasts);
  }
  await pause(ms);
  onTurning.disconnect();
  layer.remove();
}

/** @param {Session} session @param {Endings} endings */
export function connectMoments(session, endings) {
  /** The sum waits for the moment, which it would give away. @param {boolean} isHeldBack */
  const holdBack = (isHeldBack) => byId("table").toggleAttribute("data-suspense", isHeldBack);
  session.addEventListener("answered", () => {
    if (session.latest.hands.length > session.match.hands.length && endings.moments(session.latest).length)
      holdBack(true);
  });
  session.addEventListener("arrived", () => holdBack(false));
  session.celebrate = async (match) => {
    const moments = endings.moments(match);
    if (!moments.length) return false;
    holdBack(true);
    session.dispatchEvent(new CustomEvent("scored", { detail: match }));
    for (const moment of moments) await play(moment, part(document, endings.centre));
    return true;
  };
}
