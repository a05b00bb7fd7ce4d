// The panel between the two hands at a showdown: who won, and the sum.

/** @import {HandResult} from "../logic/types.js" */
/** @import {Term} from "../logic/words.js" */
import { longerHand } from "../logic/showdown.js";
import { footnote, headline, sum } from "../logic/words.js";
import { html, part, write } from "../ui/dom.js";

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

/** @param {HTMLElement} board @param {HandResult} result @param {number} stock */
export function showVerdict(board, result, stock) {
  write(part(board, ".verdict h2"), headline(result));
  part(board, ".verdict .sum").replaceChildren(...sum(result).map(signedTerm));
  write(part(board, ".verdict .footnote"), footnote(result, stock));
  part(board, ".verdict").dataset.winner = result.winner ?? "";
  board.dataset.longer = longerHand(result) ?? "";
}
