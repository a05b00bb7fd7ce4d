// What the analyser has found: the throws, or a hand's count.

import { listed, printed } from "../../logic/cards.js";
import { _, listed as listedWords, ngettext, number } from "../../logic/language.js";
/** @import {Api} from "../../logic/types.js" */
/** @import {Throw} from "./types.js" */
import { all, announce, byId, chip, html, write } from "../../ui/dom.js";
import { inOrder } from "./steps.js";
import { throwsTable } from "./throws.js";
import { callOfShow } from "./words.js";

const MOST_STARTERS_NAMED = 4;

/** @param {string} verdict @param {string} [detail] */
export function showNothing(verdict, detail = "") {
  write(byId("verdict"), verdict);
  write(byId("detail"), detail);
  byId("figures").replaceChildren();
  byId("method").hidden = true;
}

/** @param {Throw} chosen */
function bestStartersInWords({ best, best_starters }) {
  if (best_starters.length <= MOST_STARTERS_NAMED) {
    const cards = listedWords(best_starters.map(printed), "disjunction");
    return _("With %(cards)s as the starter, your hand counts %(points)s.", { cards, points: best });
  }
  return ngettext(
    "%(num)s of the 46 starters makes your hand %(points)s.",
    "%(num)s of the 46 starters make your hand %(points)s.",
    best_starters.length,
    { points: best },
  );
}

/** @param {Throw[]} throws The best first. @param {boolean} isOwnCrib */
export function showThrows(throws, isOwnCrib) {
  /** @param {Throw} chosen */
  function explain(chosen) {
    const [cards, behind] = [listed(chosen.thrown), throws[0].mean - chosen.mean];
    const places = { cards: listed(chosen.kept), points: chosen.worst, mean: number(chosen.hand_mean, 1) };
    const verdict = behind
      ? _("Throwing %(cards)s costs %(points)s", { cards, points: number(behind, 2) })
      : _("Throw %(cards)s", { cards });
    write(byId("verdict"), verdict);
    const kept = _("You keep %(cards)s, worth at least %(points)s and %(mean)s on average.", places);
    write(byId("detail"), [kept, bestStartersInWords(chosen)].join(" "));
    for (const card of all("[data-chosen]"))
      card.classList.toggle("thrown", chosen.thrown.includes(card.dataset.chosen ?? ""));
    for (const [place, row] of all("#figures tbody tr").entries())
      row.setAttribute("aria-current", String(throws[place] === chosen));
    announce(verdict);
  }
  byId("figures").replaceChildren(
    throwsTable(throws, isOwnCrib, (chosen) => {
      explain(chosen);
      byId("verdict").scrollIntoView({ block: "nearest" });
    }),
  );
  byId("method").hidden = false;
  explain(throws[0]);
}

/** @param {Api["CribbageCounted"]} count */
export function showCount({ combinations, total }) {
  const verdict = ngettext("%(num)s point", "%(num)s points", total);
  showNothing(verdict, total ? "" : _("Players call this “nineteen”, since no hand can count 19."));
  const items = combinations.map(({ cards, points }, place) =>
    html(
      "li",
      {},
      html("b", {}, callOfShow(combinations.slice(0, place + 1))),
      html("span", {}, ...inOrder(cards).map(chip)),
      html("span", {}, `+${points}`),
    ),
  );
  if (total) byId("figures").append(html("ol", { id: "combinations" }, ...items));
  announce(verdict);
}
