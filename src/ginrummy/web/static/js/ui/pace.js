// How long things take: the speed setting, reduced motion, and a tap that skips.

import { settings } from "./settings.js";

/** @type {Record<string, number>} */
const SLOWNESS = { relaxed: 1.6, normal: 1, fast: 0.5, instant: 0 };
const LONGEST_FRAME_MS = 250; // a tab that is hidden meanwhile has no more frames
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let skipping = false;
let wake = () => {};

/** @param {number} ms At the normal speed. */
const paced = (ms) => (skipping || document.hidden ? 0 : ms * (SLOWNESS[settings.speed] ?? 1));

/** How long a movement lasts. With reduced motion cards jump, and the pauses between moves stay. @param {number} ms */
export const travel = (ms) => (reducedMotion.matches ? 0 : paced(ms));

/** @param {number} ms @returns {Promise<void>} */
export function pause(ms) {
  if (!paced(ms)) return Promise.resolve();
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, paced(ms));
  });
}

/** Lets a card set off before the page's thread does anything more. @returns {Promise<void> | void} */
export function afterTheFrame() {
  if (!travel(1)) return;
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}

export function skipAhead() {
  skipping = true;
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
  }
  wake();
}

export const isSkipping = () => skipping;

export function stopSkipping() {
  skipping = false;
}
