// A board that follows the player's settings.

/** @import {Gestures} from "../board/gestures.js" */
/** @import {Layout} from "../board/board.js" */
import { Board } from "../board/board.js";
import { travel } from "./pace.js";
import { settings } from "./settings.js";

/** @template S @param {HTMLElement} element @param {Layout<S>} layout @param {Gestures} gestures */
export function siteBoard(element, layout, gestures) {
  const look = { isLargePrint: () => settings.large_cards, back: () => settings.back };
  const board = new Board(element, layout, { ...look, travel, gestures });
  addEventListener("settings", () => board.redraw());
  return board;
}
