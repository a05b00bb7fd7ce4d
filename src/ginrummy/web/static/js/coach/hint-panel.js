// A hint at the table. It stands in the side panel, or else in place of the opponent's face-down cards, and marks the
// cards that it speaks of.

/** @import {RatedMove} from "../logic/types.js" */
/** @import {Session} from "../table/session.js" */
import { splitOnCards } from "../logic/cards.js";
import { keyOf, parseMove } from "../logic/moves.js";
import { byName, opponent } from "../logic/opponent.js";
import { moveInWords, percent } from "../logic/words.js";
import { select } from "../table/actions.js";
import { hasSidePanel } from "../table/side.js";
import { isDialogOpen } from "../ui/dialogs.js";
import { all, announce, byId, html, svg, withCards } from "../ui/dom.js";
import { recall, remember } from "../ui/storage.js";
import { loadStyles } from "../ui/styles.js";

const HINTED_MOVES = 3;
const JARGON = /\b(live|dead)\b/;

/**
 * The best few, the last of which gives way to the best knock, and the next to a move that the player asked about.
 * @param {RatedMove[]} moves @param {RatedMove} [asked]
 */
function shortlist(moves, asked) {
  const knock = moves.find((rated) => parseMove(rated.move).action === "knock");
  const wanted = [...new Set([moves[0], asked, knock, ...moves].filter(Boolean))].slice(0, HINTED_MOVES);
  return moves.filter((rated) => wanted.includes(rated));
}

/** Gold marks the usual next step, which is to knock, unless the hint is to play on. @param {"throw" | "knock"} advised */
function gild(advised) {
  for (const id of ["throw", "knock"]) byId(id).className = `button ${id === advised ? "primary" : "solid"}`;
}

export const loadHintStyles = () => loadStyles("hint");

export class HintPanel {
  #node = html("section", { id: "hints", "aria-label": "The coach’s hint", hidden: "" });
  #seq = -1;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    addEventListener("resize", () => this.#place());
    session.addEventListener("answered", () => session.latest.seq === this.#seq || this.close());
    addEventListener("keydown", ({ key }) => key === "Escape" && !isDialogOpen() && this.close());
  }

  get isOpen() {
    return !this.#node.hidden;
  }

  #place() {
    const isBeside = hasSidePanel();
    if (this.#node.parentElement !== byId(isBeside ? "side" : "table"))
      isBeside ? byId("side").append(this.#node) : byId("status").before(this.#node);
    byId("table").toggleAttribute("data-hinting", this.isOpen && !isBeside);
  }

  /** @param {RatedMove} rated */
  #inWords(rated) {
    const [move, { match, choices }] = [parseMove(rated.move), this.#session];
    return move.action === "draw" ? "Draw" : moveInWords(move, match.view.pile, choices.isGin(move));
  }

  /** Once in each browser. @param {RatedMove[]} moves */
  #glossary(moves) {
    if (recall("knowsLive", false) || !JARGON.test(moves[0].reason)) return "";
    remember("knowsLive", true);
    return ` A live card is one you have not seen; a dead one is in the pile, or ${opponent.object} took it.`;
  }

  /** @param {RatedMove[]} moves Every legal one, the best first. @param {RatedMove} [asked] The one to show first. */
  open(moves, asked) {
    const [shown, { match }] = [shortlist(moves, asked), this.#session];
    const tabs = shown.map((rated, place) =>
      html(
        "button",
        { type: "button", "data-move": rated.move },
        html("b", {}, ...withCards(this.#inWords(rated).replace(" with", ""))),
        html("span", {}, `${place ? "" : "Best · "}${percent(rated.win_chance)}`),
      ),
    );
    const reasons = shown.map((rated) => html("p", {}, ...withCards(byName(rated.reason))));
    /** @param {number} chosen */
    const choose = (chosen) => {
      for (const [place, tab] of tabs.entries()) {
        tab.setAttribute("aria-pressed", String(place === chosen));
        reasons[place].classList.toggle("shown", place === chosen);
      }
      this.#pointOut(shown[chosen], moves[0]);
    };
    for (const [place, tab] of tabs.entries()) tab.addEventListener("click", () => choose(place));
    const cross = svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: "M6 6l12 12M18 6 6 18" }));
    const close = html("button", { type: "button", class: "icon-button", "aria-label": "Close the hint" }, cross);
    close.addEventListener("click", () => this.close());
    const footnote = `Each move shows your chance of winning the ${match.games ? "game being played for" : "match"}.${this.#glossary(moves)}`;
    this.#node.replaceChildren(
      html("div", { id: "hint-moves" }, ...tabs, close),
      html("div", { id: "hint-reasons", tabindex: 0 }, ...reasons, html("small", {}, footnote)),
    );
    this.#seq = match.seq;
    this.#node.hidden = false;
    this.#place();
    gild(parseMove(moves[0].move).action === "discard" ? "throw" : "knock");
    choose(asked ? shown.indexOf(asked) : 0);
    if (this.#session.selected) this.#session.stage.board.focus(this.#session.selected);
  }

  /** @param {RatedMove} rated @param {RatedMove} best */
  #pointOut(rated, best) {
    const session = this.#session;
    const spokenOf = splitOnCards(rated.reason).flatMap(({ card }) => (card ? [[card, "mentioned"]] : []));
    const advised = keyOf(parseMove(best.move), session.match.view.pile);
    session.pointedOut = Object.fromEntries([...spokenOf, ...(advised ? [[advised, "advised"]] : [])]);
    // Each card in the words has the tint that it has in the hand, which is the key to those.
    for (const chip of all("#hint-reasons .chip", this.#node))
      chip.dataset.mark = session.pointedOut[chip.dataset.names ?? ""];
    select(session, parseMove(rated.move).card ?? null);
    announce(`${this.#inWords(rated)}, ${percent(rated.win_chance)}. ${byName(rated.reason)}`);
  }

  close() {
    if (!this.isOpen) return;
    if (this.#node.contains(document.activeElement)) byId("hint").focus({ preventScroll: true });
    this.#node.hidden = true;
    this.#place();
    gild("knock");
    this.#session.pointedOut = {};
    this.#session.render();
  }
}
