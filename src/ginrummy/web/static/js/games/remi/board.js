// Remi on the board: its zones, the size of the rack, and a hand's score. templates/remi/cloth.html has the markup.

/** @import {Layout} from "../../board/board.js" */
/** @import {Setting} from "./placement.js" */
/** @import {Tag} from "./tags.js" */
/** @import {Scene} from "./types.js" */
import { aloud, printed } from "../../logic/cards.js";
import { _, pgettext } from "../../logic/language.js";
import { showReckoning } from "../../melding/reckoning.js";
import { part, setAttributes, write } from "../../ui/dom.js";
import { placeScene } from "./placement.js";
import { hasShape, holding } from "./rack.js";
import { LEDGE_REM, shapesFor } from "./room.js";
import { SORTS } from "./sorting.js";
import { afterStaging } from "./staged.js";
import { drawTags } from "./tags.js";
import { headline } from "./words.js";

const LOW_STOCK = 8;
const LOW_SCREEN = matchMedia("(orientation: landscape) and (max-height: 500px)");
/** Tiles on the table are no larger than the rack's, unless those are smaller than this. */
const EASY_TO_HIT_PX = 40;
const WIDEST_SHOWN_REM = 3.4;

/** @param {HTMLElement} element @param {Scene} scene */
function labelHeaps(element, { stock, atu }) {
  const words = pgettext("Remi", "Stock: %(count)s", { count: stock });
  write(part(element, ".stock-size"), `${stock}`);
  part(element, ".stock-size").classList.toggle("low", stock <= LOW_STOCK);
  setAttributes(part(element, ".stock"), { "aria-label": words });
  part(element, ".of-the-atu").classList.toggle("none", !atu);
  if (atu)
    setAttributes(part(element, ".atu"), { "aria-label": aloud(_("The atu is %(card)s", { card: printed(atu) })) });
}

/** @implements {Layout<Scene>} */
export class RemiLayout {
  zones = { rack: ".shelves", theirs: ".their-hand", stock: ".stock", atu: ".atu", field: ".tabletop" };
  heaps = { stock: (/** @type {Scene} */ { stock }) => (stock ? "stock" : undefined) };
  target = () => "stock";
  /** @type {ReturnType<typeof shapesFor>} */
  shapes = [];
  /** @type {Tag[]} */
  tags = [];
  /** @type {Setting | undefined} What is on show. */
  setting;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {HTMLElement} element @param {Scene} scene */
  label(element, scene) {
    const { result, staged = {}, sort = "melds" } = scene;
    setAttributes(element, { "data-scene": result ? "score" : "play" });
    element.toggleAttribute("data-face-up", scene.isFaceUp);
    labelHeaps(element, scene);
    if (result) showReckoning(element, headline(result), result);
    const [shelves, after] = [part(element, ".shelves"), afterStaging(scene, staged)];
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const isShown = Boolean(result) || !element.hasAttribute("data-match");
    this.shapes = shapesFor(shelves.clientWidth, element.clientHeight, rem, LOW_SCREEN.matches);
    const rack = isShown ? { slots: 0, rows: [] } : holding(scene.rack ?? null, after.rack, this.shapes, SORTS[sort]);
    const shape = this.shapes.find((each) => hasShape(rack, each)) ?? this.shapes[0];
    shelves.style.height = `${rack.rows.length * shape.pitch}px`;
    part(element, ".tabletop").style.setProperty("--rack", shelves.style.height);
    part(element, ".tags.under").style.setProperty("--ledge", `${LEDGE_REM}rem`);
    this.setting = {
      scene,
      after,
      rack,
      shape,
      rem,
      isShown,
      widest: isShown ? WIDEST_SHOWN_REM * rem : Math.max(shape.tile, EASY_TO_HIT_PX),
    };
  }

  /** @param {Scene} _scene @param {import("../../board/board.js").Zones} zones */
  place(_scene, zones) {
    const laid = placeScene(/** @type {Setting} */ (this.setting), zones);
    this.tags = laid.tags;
    drawTags(this.#element, laid.tags);
    return laid;
  }
}
