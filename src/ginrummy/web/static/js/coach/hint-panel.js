// A hint at the table. It stands in the side panel, or else in place of the opponent's face-down cards, and marks the
// cards that it speaks of.

/** @import {Rated} from "../logic/types.js" */
/** @import {Session} from "../table/session.js" */
import { printedIn } from "../logic/cards.js";
import { _ } from "../logic/language.js";
import { byName } from "../logic/opponent.js";
import { percent } from "../logic/words.js";
import { hasSidePanel } from "../table/side.js";
import { isDialogOpen } from "../ui/dialogs.js";
import { all, announce, byId, html, svg, withCards } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";

const HINTED_MOVES = 3;

/**
 * What a game's `hints.js` exports as `HINTS`. Each is given the game's own session.
 * @typedef {object} Hints
 * @property {(session: any, move: string) => string} question The move, as the tutor asks about it.
 * @property {(session: any, move: string) => string} label The move, on a tab.
 * @property {(session: any, move: string) => string[]} keysOf What it is made with, on the board.
 * @property {(session: any, move: string) => void} choose Makes it the player's draft.
 * @property {(session: any) => "game" | "match"} prize What the chances are of winning.
 * @property {(session: any, moves: any[], open: (asked: any) => void) => (Node | string)[]} footnote
 * @property {(rated: any) => string[]} [named] The cards that a reason speaks of, if it does not print them.
 * @property {(rated: Rated) => boolean} [isAlwaysShown] The best such move is among the few.
 * @property {(best: string | null) => void} [advise] Told the best move, and null as the hint closes.
 */

/**
 * The best few, the last of which gives way to one that is always shown, and the next to a move that the player asked about.
 * @param {Rated[]} moves @param {Hints} hints @param {Rated} [asked]
 */
function shortlist(moves, { isAlwaysShown = () => false }, asked) {
  const wanted = [...new Set([moves[0], asked, moves.find(isAlwaysShown), ...moves].filter(Boolean))];
  return moves.filter((rated) => wanted.slice(0, HINTED_MOVES).includes(rated));
}

export const loadHintStyles = () => loadStyles("hint");

export class HintPanel {
  #node = html("section", { id: "hints", "aria-label": _("The coach’s hint"), hidden: "" });
  #seq = -1;
  #session;

  /** @param {Session} session @param {Hints} hints */
  constructor(session, hints) {
    this.hints = hints;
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

  /** @param {Rated[]} moves Every legal one, the best first. @param {Rated} [asked] The one to show first. */
  open(moves, asked) {
    const [shown, session] = [shortlist(moves, this.hints, asked), this.#session];
    const tabs = shown.map((rated, place) =>
      html(
        "button",
        { type: "button", "data-move": rated.move },
        html("b", {}, ...withCards(this.hints.label(session, rated.move))),
        html(
          "span",
          {},
          place ? percent(rated.win_chance) : _("Best · %(chance)s", { chance: percent(rated.win_chance) }),
        ),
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
    const close = html("button", { type: "button", class: "icon-button", "aria-label": _("Close the hint") }, cross);
    close.addEventListener("click", () => this.close());
    const footnote = this.hints.footnote(session, moves, (another) => this.open(moves, another));
    this.#node.replaceChildren(
      html("div", { id: "hint-moves" }, ...tabs, close),
      html("div", { id: "hint-reasons", tabindex: 0 }, ...reasons, html("small", {}, ...footnote)),
    );
    this.#seq = session.match.seq;
    this.#node.hidden = false;
    this.#place();
    this.hints.advise?.(moves[0].move);
    choose(asked ? shown.indexOf(asked) : 0);
    if (session.draft.length) session.stage.board.focus(session.draft[0]);
  }

  /** @param {Rated} rated @param {Rated} best */
  #pointOut(rated, best) {
    const session = this.#session;
    const spokenOf = (this.hints.named?.(rated) ?? printedIn(rated.reason)).map((card) => [card, "mentioned"]);
    const advised = this.hints.keysOf(session, best.move).map((key) => [key, "advised"]);
    session.pointedOut = Object.fromEntries([...spokenOf, ...advised]);
    // Each card in the words has the tint that it has in the hand, which is the key to those.
    for (const chip of all("#hint-reasons .chip", this.#node))
      chip.dataset.mark = session.pointedOut[chip.dataset.names ?? ""];
    this.hints.choose(session, rated.move);
    announce(`${this.hints.question(session, rated.move)}, ${percent(rated.win_chance)}. ${byName(rated.reason)}`);
  }

  close() {
    if (!this.isOpen) return;
    if (this.#node.contains(document.activeElement)) byId("hint").focus({ preventScroll: true });
    this.#node.hidden = true;
    this.#place();
    this.hints.advise?.(null);
    this.#session.pointedOut = {};
    this.#session.render();
  }
}
