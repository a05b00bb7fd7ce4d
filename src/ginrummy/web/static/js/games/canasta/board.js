// Canasta on the board: its zones, the words by the stock and the pile, and a hand's score.
// templates/canasta/cloth.html has the markup.

import { aloud, printed } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { SIDES } from "../../logic/opponent.js";
import { nameOf } from "../../logic/words.js";
/** @import {Layout} from "../../board/board.js" */
/** @import {Scene} from "./types.js" */
import { showReckoning } from "../../melding/reckoning.js";
import { part, setAttributes, write } from "../../ui/dom.js";
import { freezes } from "./pack.js";
import { placeScene } from "./placement.js";
import { drawTags } from "./tags.js";
import { headline } from "./words.js";

const LOW_STOCK = 8;
const FIT_IN_A_ROW = 7;

/** @param {HTMLElement} element @param {Scene} scene */
function labelPlay(element, { stock, pile, melds, minimums, staged = {} }) {
  const [freezer, top] = [pile.find(freezes), pile.at(-1)];
  const unopened = top && minimums.you && !Object.keys(melds.you).length ? _("Frozen until you open") : "";
  const frozen = freezer ? _("Frozen by %(card)s", { card: printed(freezer) }) : unopened;
  const [stockSize, pileSize] = [_("Stock: %(count)s", { count: stock }), _("Pile: %(count)s", { count: pile.length })];
  write(part(element, ".stock-size"), stockSize);
  part(element, ".stock-size").classList.toggle("low", stock <= LOW_STOCK);
  write(part(element, ".pile-size"), pileSize);
  write(part(element, ".frozen"), frozen);
  part(element, ".frozen").classList.toggle("by-a-card", Boolean(freezer));
  const ofPile = [pileSize, top && _("%(card)s on top", { card: printed(top) }), frozen].filter(Boolean);
  setAttributes(part(element, ".stock"), { "aria-label": stockSize });
  setAttributes(part(element, ".pile"), { "aria-label": aloud(ofPile.join(". ")) });
  for (const side of SIDES) {
    const [minimum, name] = [minimums[side], nameOf(side)];
    const isBare = !Object.keys({ ...melds[side], ...(side === "you" && staged) }).length;
    const words =
      side === "you"
        ? _("You need %(minimum)s to open", { minimum })
        : _("%(name)s needs %(minimum)s to open", { name, minimum });
    write(part(element, `.melds.${side} span`), minimum && isBare ? words : "");
  }
}

/** @param {HTMLElement} element @returns {Layout<Scene>} */
export const layoutOn = (element) => ({
  zones: {
    yours: ".your-hand",
    theirs: ".their-hand",
    stock: ".stock",
    pile: ".pile",
    "melds-you": ".melds.you",
    "melds-opponent": ".melds.opponent",
  },
  heaps: {
    stock: ({ stock }) => (stock ? "stock" : undefined),
    pile: ({ pile }) => pile.at(-1),
    "melds-you": () => undefined,
  },
  // They are nearest to the hand. Where a card was let go then tells a meld from a throw.
  target: () => "melds-you",
  place(scene, zones, pack) {
    const laid = placeScene(scene, zones, pack);
    drawTags(part(element, ".stacks"), laid.tags);
    return laid;
  },
  label(_element, scene) {
    const [yours, theirs] = SIDES.map((side) => Object.keys(scene.melds[side]).length);
    element.toggleAttribute("data-theirs-crowded", theirs > FIT_IN_A_ROW && yours < FIT_IN_A_ROW);
    setAttributes(element, { "data-scene": scene.result ? "score" : "play" });
    labelPlay(element, scene);
    const { result } = scene;
    if (result)
      showReckoning(element, headline(result), result, (side) => ({ next_minimum: result.next_minimum[side] }));
  },
});
