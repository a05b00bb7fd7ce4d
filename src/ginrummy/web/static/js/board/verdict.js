// The panel between the two hands at a showdown: who won, and the sum.

/** @import {HandResult} from "../logic/types.js" */
import { longerHand } from "../logic/showdown.js";
import { footnote, headline, sum } from "../logic/words.js";
import { html, part, write } from "../ui/dom.js";

/** @param {string} text */
const signOf = (text) => (text ? [html("span", { class: "sign" }, text)] : []);

/** @param {HTMLElement} board @param {HandResult} result @param {number} stock */
export function showVerdict(board, result, stock) {
  const terms = sum(result).flatMap(({ sign, amount, label, opens, closes }) => [
    ...signOf(opens ? "(" : sign && ` ${sign} `),
    html("span", { class: "term" }, html("b", {}, String(amount)), " ", html("small", {}, label)),
    ...signOf(closes ? ")" : ""),
  ]);
  write(part(board, ".verdict h2"), headline(result));
  part(board, ".verdict .sum").replaceChildren(...terms);
  write(part(board, ".verdict .footnote"), footnote(result, stock));
  part(board, ".verdict").dataset.winner = result.winner ?? "";
  board.dataset.longer = longerHand(result) ?? "";
}
