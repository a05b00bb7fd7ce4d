// The end of a match. It dresses the score sheet with the two players, their honours and a next step,
// and how they played if the coach is on.

/** @import {Digest, Endings, Facts, Figure, Step} from "../logic/ending.js" */
/** @import {Api} from "../logic/types.js" */
/** @import {Session} from "../table/session.js" */
import { Refusal } from "../logic/connection.js";
import { challengeFigures, dailyFigures, honoursOf, nextStep, ratingAfter } from "../logic/ending.js";
import { _ } from "../logic/language.js";
import { resultTitle } from "../logic/words.js";
import { whenReady } from "../review/polling.js";
import { quietly } from "../ui/api.js";
import { all, byId, html, part } from "../ui/dom.js";
import { connectOwnPortrait } from "../ui/portraits.js";
import { settings } from "../ui/settings.js";
import { loadStyles } from "../ui/styles.js";
import { wreath } from "./artwork.js";
import { connectMoments } from "./moments.js";
import { PlayPanel } from "./play.js";

const LONG_TITLE = 22;
const GRACE_MS = 400;

/** The result stands without these, so a refusal only leaves them out. @param {unknown} error */
function leaveOut(error) {
  if (!(error instanceof Refusal)) throw error;
  return null;
}

/** @param {Figure} figure */
const figureOf = ({ label, value, note }) =>
  html("div", {}, html("dt", {}, label), html("dd", {}, value, note ? html("small", {}, ` ${note}`) : ""));

/** @param {string} words */
function fitTitle(words) {
  const title = byId("sheet-title");
  title.classList.toggle("long", words.length > LONG_TITLE);
  title.style.setProperty("--letters", String(Math.max(...words.split(" ").map((word) => word.length))));
}

export class Ending {
  #dialog = byId("sheet", HTMLDialogElement);
  #ledger = byId("ledger", HTMLDetailsElement);
  #honours = html("ul", { id: "honours", "aria-label": _("Honours") });
  #figures = html("dl", { id: "standing" });
  #play = new PlayPanel();
  /** @type {Facts | null} */
  #facts = null;
  /** @type {Digest | null} */
  #digest = null;
  /** @type {Promise<void> | null} */
  #fetchingFacts = null;
  /** @type {Promise<unknown> | null} */
  #grace = null;
  #isReviewing = false;
  #hasNextStep = false;
  #session;
  #endings;

  /** @param {Session} session @param {Endings} endings */
  static async load(session, endings) {
    await Promise.all(["moments", "ending"].map(loadStyles));
    connectMoments(session, endings);
    return new Ending(session, endings);
  }

  /** @param {Session} session @param {Endings} endings */
  constructor(session, endings) {
    this.#endings = endings;
    this.#session = session;
    this.#dialog.toggleAttribute("data-ready", true);
    this.#dialog.addEventListener("opening", () => session.match.result && this.#onOpening());
    this.#ledger.addEventListener(
      "toggle",
      () => this.#ledger.open && this.#ledger.scrollIntoView({ block: "nearest" }),
    );
    for (const opener of all("[data-opens=sheet]"))
      opener.addEventListener("click", () => requestAnimationFrame(() => Object.assign(this.#ledger, { open: true })));
    for (const change of ["online", "settings"]) addEventListener(change, () => session.match.result && this.prepare());
  }

  /** Once the match is over: dress the sheet, and fetch what it still lacks. It waits only briefly for the coach. */
  async prepare() {
    if (this.#session.match.mode.guided) return;
    if (!this.#honours.isConnected) this.#dress();
    const slowOnes = this.#review();
    this.#grace ??= Promise.race([slowOnes, new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
    if (!this.#facts) this.#fetchingFacts ??= this.#fetchFacts();
    await Promise.all([this.#fetchingFacts, this.#grace]);
  }

  get #path() {
    return `/api/matches/${this.#session.match.id}`;
  }

  #dress() {
    const { result, helped } = this.#session.match;
    connectOwnPortrait();
    part(this.#dialog, `.medal.${result?.winner}`).append(wreath());
    for (const term of this.#endings.terms?.(this.#session.match) ?? []) byId("terms").append(html("span", {}, term));
    // The page was made before any help was asked for.
    if (helped) byId("terms").append(html("span", {}, _("With help")));
    byId("outcome").append(this.#honours);
    const hasReview = all("#to-review:not([hidden])").length > 0;
    byId("sheet-actions").before(this.#figures, ...(hasReview ? [this.#play.node] : []));
    fitTitle(resultTitle(this.#session.match));
    this.#dialog.classList.add("dressed");
    if (this.#dialog.open) this.#foldLedgerIfCramped();
  }

  async #fetchFacts() {
    const { match } = this.#session;
    /** @type {[Facts, Api["Challenge"] | null] | null} */
    const answers = await Promise.all([
      /** @type {Promise<Facts>} */ (quietly("GET", `${this.#path}/ending`)),
      match.challenge_id
        ? /** @type {Promise<Api["Challenge"]>} */ (quietly("GET", `/api/challenges/${match.challenge_id}`))
        : null,
    ]).catch(leaveOut);
    this.#fetchingFacts = null;
    if (!answers) return;
    const [facts, challenge] = answers;
    const figures = facts.daily ? dailyFigures(facts.daily) : challenge ? challengeFigures(challenge) : [];
    this.#facts = facts;
    this.#honours.replaceChildren(
      ...honoursOf(facts, match, this.#endings.firsts(match)).map((honour) => html("li", {}, honour)),
    );
    this.#figures.replaceChildren(...figures.map(figureOf));
  }

  async #review() {
    if (!settings.coach || this.#digest || this.#isReviewing || !this.#play.node.isConnected) return;
    this.#isReviewing = true;
    this.#play.showWaiting();
    /** @type {Promise<Digest>} */
    const digest = whenReady(() => quietly("GET", `${this.#path}/review/digest`));
    this.#digest = await digest.catch(leaveOut);
    this.#isReviewing = false;
    if (!this.#digest) return this.#play.showFailure();
    this.#play.show(this.#digest, this.#session.match.result?.winner === "you");
    this.#rate();
  }

  async #rate() {
    const { id, helped, result } = this.#session.match;
    /** @type {Api["PlayingRating"] | null} */
    const rating = helped ? null : await quietly("GET", "/api/me/rating").catch(leaveOut);
    if (rating) this.#play.showRating(ratingAfter(rating, id, result?.winner === "you"));
  }

  /** The buttons are settled before they are seen, and never change under a finger. */
  #onOpening() {
    const step = !this.#hasNextStep && nextStep(this.#session.match, this.#facts, settings.coach ? this.#digest : null);
    if (step) this.#offer(step);
    this.#ledger.open = true;
    // It has no height until it is shown, which is before the next paint.
    queueMicrotask(() => this.#foldLedgerIfCramped());
  }

  #foldLedgerIfCramped() {
    if (this.#dialog.scrollHeight > this.#dialog.clientHeight) this.#ledger.open = false;
    this.#dialog.scrollTop = 0;
  }

  /** @param {Step} step */
  #offer(step) {
    const button = document.getElementById(step.to);
    if (!button) return; // there is no level above the last
    button.hidden = false;
    part(this.#dialog, ".primary").classList.remove("primary");
    button.classList.add("primary");
    button.append(" ", html("small", {}, step.why));
    byId("sheet-actions").prepend(button);
    this.#hasNextStep = true;
  }
}
