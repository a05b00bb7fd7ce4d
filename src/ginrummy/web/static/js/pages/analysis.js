// The analysis board: set a position up, hear the coach on it, and play on from it. Its address is always its link.

/** @import {Found} from "../analysis/findings.js" */
/** @import {Position} from "../logic/board-link.js" */
/** @import {Look} from "../games/gin/decisions.js" */
/** @import {Match} from "../games/gin/types.js" */
import { Editor } from "../analysis/editor.js";
import { Findings } from "../analysis/findings.js";
import { lookIn, withLook } from "../games/gin/decisions.js";
import { FULL_HAND } from "../games/gin/ordering.js";
import { positionIn, positionLink } from "../logic/board-link.js";
import { Refusal } from "../logic/connection.js";
import { Draft, ZONES } from "../logic/draft.js";
import { _ } from "../logic/language.js";
import { opponent } from "../logic/opponent.js";
import { whenReady } from "../review/polling.js";
import { insist, onPress, request } from "../ui/api.js";
import { byId } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { startMatch } from "../ui/starting.js";

// Safari throws if the address changes a hundred times in ten seconds.
const LINK_DELAY_MS = 250;
const MOST_ASKED = 3;
/** @type {Look} */
const QUICK_LOOK = { deep: false, also: [] };
const EXAMPLE = "hand=3S.4S.5S.9H.9D.9C.JD.QD.6H.7C.KS&pile=KH.QC.2D.8H&took=8C&score=41-58";

/** @param {"setup" | "findings" | "loading"} shown */
function showOnly(shown) {
  for (const id of ["setup", "findings", "loading"]) byId(id).hidden = id !== shown;
  byId("example").hidden = shown !== "setup";
}

/** @param {string} id */
function turnTo(id) {
  byId(id).focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {Position} position @param {Look} look @returns {Promise<Found>} */
function foundFor(position, { deep, also }) {
  const query = new URLSearchParams([...(deep ? [["deep", "true"]] : []), ...also.map((move) => ["also", move])]);
  return whenReady(() => request("POST", `/api/board${String(query) && "?"}${query}`, { position }));
}

class AnalysisBoard {
  #draft = new Draft({ hand: [] });
  #editor = new Editor(this.#draft);
  #findings = new Findings();
  #look = QUICK_LOOK;
  #linkTimer = 0;

  constructor() {
    this.#editor.addEventListener("changed", () => {
      this.#look = QUICK_LOOK;
      clearTimeout(this.#linkTimer);
      this.#linkTimer = setTimeout(() => this.#showLink(), LINK_DELAY_MS);
    });
    byId("setup").addEventListener("submit", async (event) => {
      event.preventDefault();
      if (this.#editor.isReadable()) await this.#analyseAndShow();
    });
    byId("change").addEventListener("click", () => {
      this.#edit();
      turnTo("fill-hand");
    });
    for (const id of ["clear", "start-again"])
      byId(id).addEventListener("click", () => {
        this.#replaceDraft({ hand: [], rules: this.#draft.rules });
        this.#edit();
        turnTo("fill-hand");
      });
    onPress("#example", () => {
      this.#replaceDraft(positionIn(EXAMPLE));
      return this.#analyseAndShow();
    });
    onPress("#look-deeper", () => this.#lookDeeper());
    addEventListener("popstate", () => this.openAddress());
    onPress("[data-level]", ({ dataset: { level } }) =>
      startMatch("/api/board/matches", { position: this.#draft.position, level }),
    );
  }

  /** The position in the address, or the one that the match named there began from. */
  async openAddress() {
    const matchId = new URLSearchParams(location.search).get("match");
    if (!matchId) return this.#open(positionIn(location.search), lookIn(location.search));
    showOnly("loading");
    try {
      /** @type {Match} */
      const { board } = await insist("GET", `/api/matches/${encodeURIComponent(matchId)}`);
      if (!board) throw new Refusal(0, _("That match did not begin on the analysis board."));
      await this.#open(board.position);
    } catch (error) {
      this.#refused(error);
    }
  }

  /** @param {Position} position @param {Look} look */
  async #open(position, look = QUICK_LOOK) {
    this.#load(position);
    this.#look = look;
    if (history.state?.isEditing || position.hand.length < FULL_HAND - 1) return showOnly("setup");
    showOnly("loading");
    await this.#analyse();
  }

  /** @param {Position} position */
  #load(position) {
    clearTimeout(this.#linkTimer);
    this.#draft = new Draft(position);
    this.#look = QUICK_LOOK;
    this.#editor.load(this.#draft);
    this.#editor.complain("");
  }

  /** Back brings the old one again, so that a slip of the finger loses nothing. @param {Position} position */
  #replaceDraft(position) {
    if (ZONES.some((zone) => this.#draft.table[zone].length)) this.#turnPage();
    this.#load(position);
  }

  #turnPage() {
    this.#showLink();
    history.pushState(null, "");
  }

  #edit() {
    showOnly("setup");
    this.#showLink();
  }

  /** The entry also says whether the cards were being set, for a reload and for Back. */
  #showLink() {
    clearTimeout(this.#linkTimer);
    const link = withLook(positionLink(this.#draft.position), this.#look);
    byId("share-position").dataset.path = link;
    history.replaceState({ isEditing: !byId("setup").hidden }, "", link);
  }

  async #analyseAndShow() {
    if (await this.#analyse()) turnTo("moves-title");
  }

  /** Whether there are findings to show. An answer about a position that has been changed since is dropped. */
  async #analyse() {
    const { position } = this.#draft;
    const asked = positionLink(position);
    const isCurrent = () => asked === positionLink(this.#draft.position);
    byId("analyse").setAttribute("aria-busy", "true");
    try {
      const found = await foundFor(position, this.#look);
      if (!isCurrent()) return false;
      if (!byId("setup").hidden) this.#turnPage();
      showOnly("findings");
      this.#showLink();
      this.#findings.show(found, Boolean(position.history), this.#look.also);
      return true;
    } catch (error) {
      if (isCurrent()) this.#refused(error);
      return false;
    } finally {
      byId("analyse").removeAttribute("aria-busy");
    }
  }

  async #lookDeeper() {
    const [draft, was] = [this.#draft, this.#look];
    const look = { deep: true, also: [...new Set([...this.#findings.asked, ...was.also])].slice(0, MOST_ASKED) };
    const asked = positionLink(draft.position);
    const found = await foundFor(draft.position, look);
    if (draft !== this.#draft || asked !== positionLink(draft.position)) return;
    this.#look = look;
    this.#showLink();
    this.#findings.deepen(found, look.also);
    byId("moves-title").focus();
  }

  /** @param {unknown} error */
  #refused(error) {
    this.#look = QUICK_LOOK;
    showOnly("setup");
    this.#editor.refuse(error instanceof Refusal ? error.message : _("Something went wrong. Reload the page."));
    if (!(error instanceof Refusal)) throw error;
  }
}

runPage(() => {
  Object.assign(opponent, { label: _("Opponent"), subject: _("The opponent"), object: _("the opponent") });
  new AnalysisBoard().openAddress();
});
