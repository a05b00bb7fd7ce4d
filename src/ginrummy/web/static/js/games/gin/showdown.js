// A hand's result as a scene, with as many of its lay-offs made as the table has shown so far.

import { ngettext } from "../../logic/language.js";
/** @import {HandResult, Match, Scene} from "./types.js" */
/** @import {Side, Spread} from "../../logic/types.js" */
import { lengthOf } from "../../logic/layout.js";
import { SIDES } from "../../logic/opponent.js";
import { nameOf } from "../../logic/words.js";
import { byMelds, meldGroup } from "./ordering.js";

const MUCH_LONGER = 1.4; // in card widths

/** Under Hollywood, the game that the hand on the table is played for, even if it has just won it. @param {Match} match */
export const gameOnShow = ({ games, view }) =>
  games?.find(
    ({ hands, scores }) => hands.includes(view.hand_number) || Math.max(scores.you, scores.opponent) < view.target,
  );

/** @param {HandResult} result @param {Side} side @param {number} laid @returns {Spread} */
function spreadOf(result, side, laid) {
  const made = result.layoffs.slice(0, laid);
  const cards = result.cards[side];
  if (side !== result.knocker) {
    const total = laid === result.layoffs.length ? String(result.deadwood[side]) : "";
    const held = { cards: cards.filter((card) => !made.includes(card)), melds: result.melds[side] };
    return { groups: byMelds(held, total), spaced: true, slots: held.cards.length, owner: nameOf(side) };
  }
  const groups = byMelds({ cards, melds: result.melds[side] }, String(result.deadwood[side])).map((group) => {
    const added = made.filter((_, place) => result.melds[side][result.layoff_melds[place]].includes(group.cards[0]));
    if (!added.length) return group;
    const meld = meldGroup([...group.cards, ...added]);
    const brief = ngettext("%(num)s laid off", "%(num)s laid off", added.length);
    return { ...meld, caption: `${meld.name}, ${brief}`, brief };
  });
  return { groups, spaced: true, slots: cards.length + result.layoffs.length, owner: nameOf(side) };
}

/** @param {HandResult} result @param {number} [laid] @param {number} [stock] What was left of it. @returns {Scene} */
export function showdownScene(result, laid = result.layoffs.length, stock = 0) {
  return {
    you: spreadOf(result, "you", laid),
    opponent: spreadOf(result, "opponent", laid),
    pile: [],
    stock: 0,
    showdown: { result, stock },
    marks: Object.fromEntries(result.layoffs.slice(0, laid).map((card) => [card, ["laid-off"]])),
  };
}

/** The side whose cards need much more room than the other's, once the lay-offs are made. @param {HandResult} result */
export function longerHand(result) {
  const [yours, theirs] = SIDES.map((side) => lengthOf(spreadOf(result, side, result.layoffs.length)));
  return Math.abs(yours - theirs) < MUCH_LONGER ? null : SIDES[yours > theirs ? 0 : 1];
}
