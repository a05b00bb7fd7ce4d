// The board's zones, and what lies between the hands, which at a showdown is who won and the sum.

import { spoken } from "../logic/cards.js";
import { _, ngettext } from "../logic/language.js";
import { html, part, setAttributes, write } from "../ui/dom.js";
import { placeScene } from "./placement.js";

/** @import {Scene} from "./types.js" */
/** @import {Layout} from "../board/board.js" */
/** @import {Side} from "../logic/types.js" */

/** @typedef {{sign: string, amount: number | string, label: string, opens?: boolean, closes?: boolean}} Term Brackets open and close round what is doubled. */
/**
 * What a game says on its board. `stockWarning` is empty while there are plenty.
 * @typedef {{
 *   headline(result: any): string,
 *   sum(result: any): Term[],
 *   footnote(result: any, stock: number): string,
 *   longerHand(result: any): Side | null,
 *   stockWarning(scene: Scene): string,
 * }} Captions
 */

/** @param {string} text */
const signOf = (text) => (text ? [html("span", { class: "sign" }, text)] : []);

/** One piece, so that a sum too long for its line never breaks after a sign. @param {Term} term */
const signedTerm = ({ sign, amount, label, opens, closes }) =>
  html(
    "span",
    { class: "signed" },
    ...signOf(opens ? "(" : sign && ` ${sign} `),
    html("span", { class: "term" }, html("b", {}, String(amount)), " ", html("small", {}, label)),
    ...signOf(closes ? ")" : ""),
  );

/** @param {HTMLElement} board @param {NonNullable<Scene["showdown"]>} showdown @param {Captions} captions */
function showVerdict(board, { result, stock }, { headline, sum, footnote, longerHand }) {
  write(part(board, ".verdict h2"), headline(result));
  part(board, ".verdict .sum").replaceChildren(...sum(result).map(signedTerm));
  write(part(board, ".verdict .footnote"), footnote(result, stock));
  part(board, ".verdict").dataset.winner = result.winner ?? "";
  board.dataset.longer = longerHand(result) ?? "";
}

/** @param {Captions} captions @returns {Layout<Scene>} */
export const layoutOf = (captions) => ({
  zones: { yours: ".your-hand", theirs: ".their-hand", stock: ".stock", pile: ".pile" },
  heaps: { stock: () => "stock", pile: ({ pile }) => pile.at(-1) },
  target: () => "pile",
  place: placeScene,
  label(element, scene) {
    const { stock, pile, showdown } = scene;
    setAttributes(element, { "data-scene": showdown ? "showdown" : "play" });
    if (showdown) return showVerdict(element, showdown, captions);
    const [warning, top, count] = [captions.stockWarning(scene), pile.at(-1), part(element, ".stock-count")];
    write(count, warning || _("Stock %(cards)s", { cards: stock }));
    count.classList.toggle("low", Boolean(warning));
    const left = ngettext("Stock, %(num)s card", "Stock, %(num)s cards", stock);
    const onPile = top ? _("Discard pile, %(card)s", { card: spoken(top) }) : _("Discard pile, empty");
    part(element, ".stock").setAttribute("aria-label", warning ? `${left}, ${warning}` : left);
    part(element, ".pile").setAttribute("aria-label", onPile);
  },
});
