// The panel beside the table: the question and its buttons, then the coach's verdict.

import { withLook } from "../games/gin/decisions.js";
import { moveInWords } from "../games/gin/words.js";
/** @import {View} from "../games/gin/types.js" */
/** @import {Answer} from "../logic/puzzle.js" */
import { boardLink } from "../logic/board-link.js";
import { aloud } from "../logic/cards.js";
import { _ } from "../logic/language.js";
import { headline, offered, question, temptingMove } from "../logic/puzzle.js";
import { verdictItem } from "../review/verdicts.js";
import { parseMove } from "../rummy/moves.js";
import { byId, chip, html, part, withCards } from "../ui/dom.js";

const GAP = 12;
const PARTS = ["choices", "outcome", "onward", "verdicts", "about", "elsewhere"];

/** @param {string} state @param {string} prompt */
function reset(state, prompt) {
  byId("puzzle").dataset.state = state;
  byId("prompt").textContent = prompt;
  byId("so-far").hidden = state === "empty";
  for (const id of PARTS) byId(id).replaceChildren();
}

/** @param {string} href @param {string} text @param {string} [style] */
export const linkButton = (href, text, style = "") => html("a", { class: `button ${style}`, href }, text);

/** In place of a puzzle. @param {string} title @param {string} text @param {HTMLElement[]} [buttons] */
export function showNoPuzzle(title, text, buttons = []) {
  reset("empty", title);
  byId("outcome").textContent = text;
  byId("onward").append(...buttons);
}

/** @param {View} view */
export const showQuestion = (view) => reset("asking", question(view));

/** @param {View} view @param {string[]} order @param {string | null} selected */
export function showChoices(view, order, selected) {
  /** @param {string} text */
  const button = (text) => {
    const move = parseMove(text);
    const words = moveInWords(move, view.pile, view.deadwood_after[move.card ?? ""] === 0);
    const style = move.card && move.card === selected ? "button primary" : "button";
    const attributes = { type: "button", class: style, "data-move": text, "aria-label": aloud(words) };
    return html("button", attributes, ...(move.card ? [chip(move.card)] : withCards(words)));
  };
  /** @param {string} label @param {string[]} moves */
  const row = (label, moves) =>
    moves.length
      ? [label && html("b", { "aria-hidden": "true" }, label), html("div", { class: "picks" }, ...moves.map(button))]
      : [];
  const { throws, knocks, others } = offered(view, order, selected);
  const plain = others.length ? [html("div", { class: "buttons fill" }, ...others.map(button))] : [];
  const hasMore = view.melds.flat().some((card) => view.legal.includes(`discard ${card}`));
  const more = hasMore ? [html("p", { class: "muted small" }, _("For a melded card, pick it out in your hand."))] : [];
  const rows = [...plain, ...row(knocks.length ? _("Throw") : "", throws), ...row(_("Knock"), knocks), ...more];
  // The buttons that stay are kept, since the press rule would take new ones for not yet seen.
  const [now, wanted] = [byId("choices"), html("div", {}, ...rows)];
  if (now.textContent + movesIn(now) !== wanted.textContent + movesIn(wanted)) return now.replaceChildren(...rows);
  for (const node of now.querySelectorAll("[data-move]"))
    node.classList.toggle("primary", parseMove(node.getAttribute("data-move") ?? "").card === selected);
}

/** @param {Element} root */
const movesIn = (root) =>
  [...root.querySelectorAll("[data-move]")].map((node) => node.getAttribute("data-move")).join();

/** @param {View} view @param {Answer} answer */
function verdicts(view, answer) {
  const { move, best, moves, mistake } = answer;
  const tempting = temptingMove(answer);
  /** @param {string} text */
  const labelOf = (text) => {
    if (text === move) return text === mistake?.played ? _("Your answer, as in the match") : _("Your answer");
    if (text === best) return _("The coach’s choice");
    return text === mistake?.played
      ? _("In the match")
      : text === tempting
        ? _("The tempting move")
        : _("The next best");
  };
  const rival = mistake?.played ?? (move === best ? (tempting ?? moves[1].move) : move);
  return [...new Set([move, best, rival])]
    .flatMap((wanted) => moves.find((rated) => rated.move === wanted) ?? [])
    .map((rated) =>
      verdictItem(labelOf(rated.move), moveInWords(parseMove(rated.move), view.pile, rated.deadwood === 0), rated),
    );
}

/**
 * @param {{view: View, rating?: number | null}} question @param {Answer} answer @param {string} outcome
 * @param {HTMLElement[]} buttons
 */
export function showAnswer({ view, rating }, answer, outcome, buttons) {
  const { correct, themes, mistake } = answer;
  reset(correct ? "right" : "wrong", headline(answer));
  byId("outcome").textContent = outcome;
  byId("onward").append(...buttons);
  byId("verdicts").append(...verdicts(view, answer));
  const links = themes.map((theme) =>
    html(
      "a",
      { class: "tag", href: `/puzzles?theme=${theme}` },
      part(document, `[data-theme-id=${theme}] b`).textContent ?? "",
    ),
  );
  byId("about").append(...links);
  if (rating) byId("about").append(html("span", { class: "muted" }, _("Rated %(rating)s.", { rating })));
  const look = { deep: true, also: [mistake?.played ?? answer.move] };
  byId("elsewhere").append(html("a", { href: withLook(boardLink(view), look) }, _("Open on the analysis board")));
  if (mistake) byId("elsewhere").append(html("a", { href: `/review/${mistake.match_id}` }, _("Review that match")));
}

/** As far as it takes to show the reasons, but never so far that the hand or the verdict leaves the screen. */
export function scrollToReasons() {
  const [hand, panel, reasons, onward] = [
    part(byId("position"), ".your-hand"),
    ...["coach", "verdicts", "onward"].map((id) => byId(id)),
  ].map((node) => node.getBoundingClientRect());
  const room = hand.bottom <= panel.top ? hand.top : panel.top;
  scrollBy(0, Math.max(Math.min(reasons.bottom + onward.height + GAP - innerHeight, room - GAP), 0));
}
