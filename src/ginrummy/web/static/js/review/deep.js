// A deep look at one position: its likeliest moves, played out many times.

/** @import {Api, RatedMove} from "../logic/types.js" */
import { deepVerdict, withError } from "../logic/review.js";
import { request } from "../ui/api.js";
import { html, withCards } from "../ui/dom.js";
import { whenReady } from "./polling.js";

const WHICH_TO_TRUST = "Where a cost here differs from the one above by more than its ±, trust this one.";

/**
 * @param {Omit<Api["BotView"], "hands_won">} view
 * @param {string[]} also Moves to roll out, however poor they look.
 * @param {string} best The coach's choice.
 * @param {(move: string) => string} inWords
 */
export async function lookDeeply(view, also, best, inWords) {
  const body = { view, deep: true, also: [...new Set(also)] };
  /** @type {{moves: RatedMove[]}} */
  const { moves } = await whenReady(() => request("POST", "/api/analysis", body));
  const rolledOut = moves.filter(({ error }) => typeof error === "number");
  if (!rolledOut.length) return [html("p", {}, "There is nothing to play out here.")];
  const rows = rolledOut.map(({ move, cost, error = 0 }, rank) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, ...withCards(inWords(move))),
      html("td", {}, rank ? `costs ${withError(cost, error)}` : "best"),
    ),
  );
  return [
    html("h3", {}, "Played out many times"),
    html("table", { class: "figures-table" }, html("tbody", {}, ...rows)),
    html("p", { class: "small" }, `${deepVerdict(rolledOut, best)} ${WHICH_TO_TRUST}`),
  ];
}
