// What lies over and under the tiles: the table's sections, the rack's shelves, and the buttons and words on melds.

/** @import {Rect} from "../../logic/types.js" */
import { aloud } from "../../logic/cards.js";
import { all, html, part, setAttributes, withCards } from "../../ui/dom.js";

/**
 * A press on a button is told by its `key`, or else its `id`. A screen reader is told only of those with a `label`, and of sections.
 * @typedef {Rect & {id: string, kind: string, text?: string, label?: string, key?: string, isUnder?: boolean, isButton?: boolean}} Tag
 */

/** Tab stops at the row and at the melds, and the arrows go on from there. @param {string} id */
const buttonFor = (id) => html("button", { type: "button", tabindex: id === "row 0" || id === "meld 0" ? 0 : -1 });

/** @param {HTMLElement} layer @param {Tag[]} tags @param {boolean} isPlayedOn */
function draw(layer, tags, isPlayedOn) {
  const old = new Map(all("[data-id]", layer).map((node) => [node.dataset.id, node]));
  for (const { id, kind, text = "", label, key = id, x, y, width, height, ...tag } of tags) {
    const isButton = tag.isButton && isPlayedOn;
    const node =
      old.get(id) ?? layer.appendChild(isButton ? buttonFor(id) : html("span", label ? { role: "img" } : {}));
    old.delete(id);
    if (node.dataset.text !== text) node.replaceChildren(...(text ? [html("b", {}, ...withCards(text))] : []));
    setAttributes(node, {
      class: kind,
      "data-id": id,
      "data-text": text,
      "data-means": `${kind} ${key} ${label}`,
      ...(isButton && { "data-key": key }),
      ...(label ? { "aria-label": aloud(label) } : { "aria-hidden": String(!kind.startsWith("section")) }),
    });
    Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    node.style.setProperty("--width", `${width}px`);
  }
  for (const node of old.values()) node.remove();
}

/** @param {HTMLElement} element @param {Tag[]} tags */
export function drawTags(element, tags) {
  for (const layer of ["under", "over"]) {
    const own = tags.filter(({ isUnder = false }) => isUnder === (layer === "under"));
    draw(part(element, `.tags.${layer}`), own, element.hasAttribute("data-match"));
  }
}
