// A board that follows the player's settings.

/** @import {Gestures} from "../board/gestures.js" */
import { Board } from "../board/board.js";
import { travel } from "./pace.js";
import { settings } from "./settings.js";

/** @param {HTMLElement} element @param {Gestures} gestures */
export function siteBoard(element, gestures) {
  const look = { isLargePrint: () => settings.large_cards, back: () => settings.back };
  const board = new Board(element, { ...look, travel, gestures });
  addEventListener("settings", () => board.redraw());
  return board;
}
