// One match at the table: what the player chooses goes to the outbox, and the server's answer goes on the stage.

/** @import {Match} from "../logic/types.js" */
/** @import {Move} from "../logic/moves.js" */
/** @import {Outbox} from "./outbox.js" */
/** @import {Stage} from "./stage.js" */
import { Refusal } from "../logic/connection.js";
import { Choices, keyOf, NO_CHOICES, parseMove } from "../logic/moves.js";
import { meetFriend } from "../logic/opponent.js";
import { resultOnShow } from "../logic/showdown.js";
import { isPickUp, progressOf } from "../logic/steps.js";
import { explain, release } from "../ui/api.js";
import { dismissUndone } from "../ui/notices.js";
import { stopSkipping } from "../ui/pace.js";
import { cutFor } from "../ui/seals.js";
import { showControls } from "./controls.js";
import { markChanged } from "./ready.js";

const NOT_FOUND = 404;

/**
 * Sends "answered" when the server has told of a new state, and "arrived", with the match as it was before, when the
 * table has come to rest on it. A moment sends "scored", with the new state, as it begins. "unread" says that the
 * match may have changed, and was not fetched.
 */
export class Session extends EventTarget {
  /** @type {string | null} */
  selected = null;
  isBusy = true;
  /** Knock has been pressed once, and waits to be confirmed. */
  isArmed = false;
  /** @type {Record<string, string>} The marks that a hint has put on cards. */
  pointedOut = {};
  /** @type {(move: Move) => Promise<boolean>} Asked before each move, as the tutor is. */
  vet = async () => true;
  #choices = NO_CHOICES;
  #isCatchingUp = false;
  #hasAskedToDeal = false;
  /** The highest `seq` heard of and not yet fetched: Infinity if something may have changed, who knows what. */
  #unfetchedSeq = -1;
  #outbox;

  /** @param {Match} match @param {Outbox} outbox @param {Stage} stage */
  constructor(match, outbox, stage) {
    super();
    /** The state on show. */
    this.match = match;
    /** The newest state heard of, which the stage may still be playing out. */
    this.latest = match;
    if (match.friend) meetFriend(match.opponent?.name);
    this.stage = stage;
    this.#outbox = outbox;
  }

  get choices() {
    return this.isBusy ? NO_CHOICES : this.#choices;
  }

  get isThrowing() {
    return this.choices.allows("discard");
  }

  get isInHand() {
    return !this.match.result && !resultOnShow(this.match);
  }

  render() {
    const { view, advice } = this.match;
    const last = view.events.at(-1);
    /** @type {Record<string, string[]>} */
    const marks = {};
    /** @param {string | null | undefined} key @param {string} name */
    const mark = (key, name) => key && Object.assign(marks, { [key]: [...(marks[key] ?? []), name] });
    if (this.isThrowing && last && isPickUp(last)) mark(last.card, last.move === "take" ? "taken" : "fresh");
    mark(this.selected, "selected");
    if (advice) mark(keyOf(parseMove(advice), view.pile), "advised");
    for (const [key, name] of Object.entries(this.pointedOut)) mark(key, name);
    // The words first, since they may change the room that the cards have.
    showControls(this);
    if (!this.isBusy) this.stage.settle(this.match, marks);
  }

  /** Show the match, send what an earlier page left unsent, and deal the first hand. */
  async open() {
    const { match } = this;
    if (this.#outbox.isEmpty) this.#askForFirstDeal();
    if (this.#outbox.isEmpty) return this.#arrive(null);
    if (match.view.hand_number || match.friend) this.stage.settle(match, {});
    await this.#playOut(null);
  }

  /** Once. Under a clock it waits until there is a friend, and this page is in view: the deal may start that clock. */
  #askForFirstDeal() {
    const { latest } = this;
    const mustWait = latest.friend?.move_seconds && (!latest.opponent || document.hidden);
    if (this.#hasAskedToDeal || latest.view.hand_number || mustWait || !new Choices(latest.view).allows("deal")) return;
    this.#hasAskedToDeal = true;
    this.#outbox.add(latest, { action: "deal", cut: cutFor(latest) });
  }

  /** A player's clock starts when they are first sent a hand, so a page that is out of view must not fetch that. */
  get #mustNotLook() {
    const { friend, view, result } = this.latest;
    return document.hidden && friend?.move_seconds && !view.hand_number && !result && !friend.awaiting.includes("you");
  }

  /** @param {Match | null} before */
  #arrive(before) {
    this.isBusy = false;
    this.#choices = new Choices(this.match.view);
    this.render();
    stopSkipping();
    this.dispatchEvent(new CustomEvent("arrived", { detail: before }));
  }

  /** @param {Match} match */
  #hear(match) {
    this.latest = match;
    if (match.friend) meetFriend(match.opponent?.name);
    this.dispatchEvent(new Event("answered"));
  }

  /** Empty the outbox and show each answer, until the table is where the server has it. @param {Match | null} before */
  async #playOut(before) {
    Object.assign(this, { isBusy: true, selected: null, isArmed: false });
    showControls(this);
    try {
      while (this.match !== this.latest || !this.#outbox.isEmpty) {
        if (this.match === this.latest) this.#hear(await this.#outbox.sendNext());
        const { match, latest } = this;
        // The start of a hand is the gentlest moment to pick up a new release.
        if (before && release.isStale && latest.view.hand_number > match.view.hand_number) location.reload();
        await this.stage.perform(match, latest);
        this.match = latest;
      }
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#arrive(before);
    }
    await this.catchUp(-1);
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!(error instanceof Refusal) || error.status !== NOT_FOUND) return explain(error);
    // The invitation was withdrawn, or the match is this browser's no longer, which its page will say.
    location.replace(this.latest.friend?.invitation_id ? "/" : location.href);
  }

  /** @param {Move} move @param {Match} chosenIn A question may have stood open while another tab moved. */
  async play(move, chosenIn = this.match) {
    const isStillOn = () => this.match.seq === chosenIn.seq && this.choices.allows(move.action, move.card);
    if (!isStillOn() || (move.action !== "deal" && !(await this.vet(move))) || !isStillOn()) return this.render();
    dismissUndone();
    this.#outbox.add(chosenIn, move.action === "deal" ? { ...move, cut: cutFor(chosenIn) } : move);
    this.isBusy = true;
    markChanged("#table");
    await this.stage.anticipate(move);
    await this.#playOut(chosenIn);
  }

  /** @param {Match} chosenIn */
  async takeBack(chosenIn) {
    if (this.isBusy || this.match.seq !== chosenIn.seq) return;
    dismissUndone();
    this.#outbox.add(chosenIn, { action: "take-back" });
    await this.#playOut(chosenIn);
  }

  /** @param {"resign" | "claim"} action */
  async end(action) {
    dismissUndone();
    this.#outbox.add(this.latest, { action });
    if (!this.isBusy) await this.#playOut(this.match);
  }

  /** A friend, or another tab or device, may have moved. @param {number} [seq] How far, if that is known. @returns {Promise<void>} */
  async catchUp(seq = Infinity) {
    this.#unfetchedSeq = Math.max(this.#unfetchedSeq, seq);
    if (this.isBusy || this.#isCatchingUp || this.#unfetchedSeq <= this.latest.seq) return;
    if (this.#mustNotLook) return void this.dispatchEvent(new Event("unread"));
    [this.#unfetchedSeq, this.#isCatchingUp] = [-1, true];
    const known = this.latest;
    const match = await this.#outbox.fetchMatch().catch((error) => this.#fail(error));
    this.#isCatchingUp = false;
    if (!match) return;
    if (this.isBusy || this.latest !== known) return this.catchUp();
    this.#hear(match);
    this.#askForFirstDeal();
    if (!this.#outbox.isEmpty || progressOf(match) !== progressOf(known)) return this.#playOut(known);
    // No card has moved: a friend has come, gone, or asked for the deal. What the player is doing goes on undisturbed.
    this.match = match;
    if (match.seq !== known.seq || match.sealed_until !== known.sealed_until) this.#arrive(known);
    await this.catchUp(-1);
  }
}
