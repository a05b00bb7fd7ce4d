// A board that follows the player's settings.

/** @import {Gestures} from "../board/gestures.js" */
import { Board } from "../board/board.js";
import { travel } from "./pace.js";
import { settings } from "./settings.js";

/** @param {HTMLElement} element @param {Gestures} gestures */
export function siteBoard(element, gestures) {
  const board = new Board(element, { isLargePrint: () => settings.large_cards, travel, gestures });
  addEventListener("settings", () => board.redraw());
  return board;
}
