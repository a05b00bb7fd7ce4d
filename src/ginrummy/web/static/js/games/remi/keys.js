// The table by keyboard. The arrows walk along the rack, the melds or the row, and go up and down between them.

/** @import {Board} from "../../board/board.js" */
/** @import {Keys} from "../../table/keyboard.js" */
/** @import {Scene, Session} from "./types.js" */
import { whenReady } from "../../table/ready.js";
import { isDialogOpen } from "../../ui/dialogs.js";
import { all } from "../../ui/dom.js";
import { throwChosen } from "./actions.js";
import { rearrange } from "./arranging.js";
import { nudged, shifted } from "./rack.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };
/** From the top down. */
const LANES = ["button.thrown", "button.meld", ".card:not([inert])"];

const focusedLane = () => LANES.findIndex((lane) => document.activeElement?.matches(lane));

/** What the shared keys take for the hand is whichever lane has the focus. @param {Board<Scene>} tiles */
export const lanesOf = (tiles) => ({
  get hand() {
    const lane = LANES.slice(0, -1)[focusedLane()];
    return lane ? all(lane).map(({ dataset }) => dataset.key ?? "") : tiles.hand;
  },
  get focusedCard() {
    return focusedLane() < 0 ? null : (document.activeElement?.getAttribute("data-key") ?? null);
  },
  /** @param {string} key */
  focus: (key) => all(`:is(${LANES})[data-key="${key}"]`)[0]?.focus({ preventScroll: true }),
});

/** It arrives at a meld that is lit, a tile that is chosen, or the row's last. @param {number} step */
function changeLane(step) {
  const from = focusedLane() < 0 ? LANES.length - 1 : focusedLane();
  const lanes = step < 0 ? LANES.slice(0, from).reverse() : LANES.slice(from + 1);
  const nodes = lanes.map((lane) => all(lane)).find(({ length }) => length) ?? [];
  (nodes.find((node) => node.matches(".lit, .selected")) ?? nodes.at(-1))?.focus({ preventScroll: true });
}

/** @param {Session} session @returns {Keys} */
export function keyboardOf(session) {
  // Before the shared keys, which would carry a tile along one line.
  addEventListener(
    "keydown",
    (event) => {
      const [step, isAlong] = [STEPS[event.key], /Left|Right/.test(event.key)];
      const isElsewhere = isDialogOpen() || document.activeElement?.closest("#side, #hints");
      if (!step || (isAlong && !event.shiftKey) || isElsewhere || event.altKey || event.ctrlKey || event.metaKey)
        return;
      event.preventDefault();
      event.stopImmediatePropagation();
      whenReady(session, () => {
        const { rack, tiles } = session.stage;
        const tile = tiles.focusedCard;
        if (!event.shiftKey) changeLane(step);
        else if (tile) rearrange(session, (isAlong ? nudged : shifted)(rack, tile, step), tile);
      });
    },
    { capture: true },
  );
  return {
    letters: { d: "stock", t: "take", l: "lay", u: "undo", s: "sort" },
    reach() {},
    enter(tile) {
      if (session.draft.at(-1) !== tile || session.match.view.phase !== "play") return false;
      throwChosen(session);
      return true;
    },
    refocus(isLost) {
      const { tiles } = session.stage;
      const fresh = all(".card.fresh:not([inert])")[0]?.dataset.key;
      if (isLost && tiles.hand.length) tiles.focus(fresh ?? tiles.hand[0]);
    },
  };
}
