// The panel between the two hands at a showdown: who won, and the sum.

/** @import {HandResult} from "../logic/types.js" */
import { footnote, headline, sum } from "../logic/words.js";
import { byId, html, write } from "./dom.js";

const MANY_LAYOFFS = 3;

/** @param {HandResult} result @param {number} stock */
export function showVerdict(result, stock) {
  const terms = sum(result).flatMap(({ sign, amount, label }) => [
    ...(sign ? [html("span", { class: "sign" }, ` ${sign} `)] : []),
    html("span", { class: "term" }, html("b", {}, String(amount)), " ", html("small", {}, label)),
  ]);
  write(byId("verdict-title"), headline(result));
  byId("verdict-sum").replaceChildren(...terms);
  write(byId("verdict-note"), footnote(result, stock));
  byId("table").dataset.longer = (result.layoffs.length >= MANY_LAYOFFS && result.knocker) || "";
  byId("verdict").dataset.winner = result.winner ?? "";
}
