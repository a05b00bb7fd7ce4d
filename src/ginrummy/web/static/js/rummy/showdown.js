// A hand's result as a scene, with as many of its lay-offs made as the table has shown so far.

import { ngettext } from "../logic/language.js";
/** @import {HandResult, Scene} from "./types.js" */
/** @import {Both, Side, Spread} from "../logic/types.js" */
import { lengthOf } from "../logic/layout.js";
import { SIDES } from "../logic/opponent.js";
import { nameOf } from "../logic/words.js";

/** @import {Ordering} from "./ordering.js" */

const MUCH_LONGER = 1.4; // in card widths

/**
 * A game's showdowns. `sidesOf` says who ended the hand, and the points that each was left with.
 * @template {HandResult} R
 * @param {Ordering} ordering @param {(result: R) => [Side | null, Both<number>]} sidesOf
 */
export function showdownsOf({ byMelds, meldGroup }, sidesOf) {
  /** @param {R} result @param {Side} side @param {number} laid @returns {Spread} */
  function spreadOf(result, side, laid) {
    const made = result.layoffs.slice(0, laid);
    const [cards, [ender, left]] = [result.cards[side], sidesOf(result)];
    if (side !== ender) {
      const total = laid === result.layoffs.length ? String(left[side]) : "";
      const held = { cards: cards.filter((card) => !made.includes(card)), melds: result.melds[side] };
      return { groups: byMelds(held, total), spaced: true, slots: held.cards.length, owner: nameOf(side) };
    }
    const groups = byMelds({ cards, melds: result.melds[side] }, String(left[side])).map((group) => {
      const added = made.filter((_, place) => result.melds[side][result.layoff_melds[place]].includes(group.cards[0]));
      if (!added.length) return group;
      const meld = meldGroup(group.cards, added);
      const brief = ngettext("%(num)s laid off", "%(num)s laid off", added.length);
      return { ...meld, caption: `${meld.name}, ${brief}`, brief };
    });
    return { groups, spaced: true, slots: cards.length + result.layoffs.length, owner: nameOf(side) };
  }

  /** @param {R} result @param {number} [laid] @param {number} [stock] What was left of it. @returns {Scene} */
  function showdownScene(result, laid = result.layoffs.length, stock = 0) {
    return {
      you: spreadOf(result, "you", laid),
      opponent: spreadOf(result, "opponent", laid),
      pile: [],
      stock: 0,
      showdown: { result, stock },
      marks: Object.fromEntries(result.layoffs.slice(0, laid).map((card) => [card, ["laid-off"]])),
    };
  }

  /** The side whose cards need much more room than the other's, once the lay-offs are made. @param {R} result */
  function longerHand(result) {
    const [yours, theirs] = SIDES.map((side) => lengthOf(spreadOf(result, side, result.layoffs.length)));
    return Math.abs(yours - theirs) < MUCH_LONGER ? null : SIDES[yours > theirs ? 0 : 1];
  }

  return { showdownScene, longerHand };
}
