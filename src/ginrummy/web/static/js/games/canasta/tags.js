// What is written on each stack: its count, a star for each wild card, and what has just been added.

/** @import {Tag} from "./placement.js" */
import { aloud } from "../../logic/cards.js";
import { _, ngettext } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
import { all, html, setAttributes } from "../../ui/dom.js";
import { isWild } from "./pack.js";
import { meldInWords } from "./words.js";

/** @param {Tag} tag */
function labelOf({ kind, side, rank = "", cards, added = 0 }) {
  const [name, count] = [opponent.label, cards.length];
  if (kind === "backs") return ngettext("%(name)s holds %(num)s card", "%(name)s holds %(num)s cards", count, { name });
  const what = rank ? meldInWords(rank, cards) : ngettext("%(num)s red three", "%(num)s red threes", count);
  const news =
    side === "you"
      ? ngettext("%(num)s not yet confirmed", "%(num)s not yet confirmed", added)
      : ngettext("%(num)s just laid", "%(num)s just laid", added);
  return [side === "you" ? _("You") : name, what, ...(added ? [news] : [])].join(". ");
}

/** At a table the player's own melds are buttons. @param {HTMLElement} layer @param {Tag[]} tags */
export function drawTags(layer, tags) {
  const old = new Map(all(".stack", layer).map((node) => [node.dataset.id, node]));
  for (const tag of tags) {
    const { id, side, kind, rank = "", cards, count = `${cards.length}`, added = 0, x, y, width, height } = tag;
    const isButton = rank && side === "you" && layer.hasAttribute("data-played-on");
    const role = { role: "img", "aria-hidden": String(kind === "held") };
    const node = old.get(id) ?? layer.appendChild(isButton ? html("button", { type: "button" }) : html("span", role));
    const stars = rank ? cards.filter(isWild).length : 0;
    const means = `${id} ${count} ${stars} ${added}`;
    old.delete(id);
    if (node.dataset.means !== means)
      node.replaceChildren(
        html("b", {}, count, ...Array.from({ length: stars }, () => html("i"))),
        ...(added ? [html("small", {}, `+${added}`)] : []),
      );
    setAttributes(node, {
      class: `stack ${kind} ${side}${added ? " added" : ""}`,
      "data-id": id,
      "data-rank": rank,
      "data-means": means,
      ...(kind !== "held" && { "aria-label": aloud(labelOf(tag)) }),
    });
    Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }
  for (const node of old.values()) node.remove();
}
