// One match at the table: what the player chooses goes to the outbox, and the server's answer goes on the stage.

/** @import {Match} from "../logic/types.js" */
/** @import {Move} from "../logic/moves.js" */
/** @import {Outbox} from "./outbox.js" */
/** @import {Stage} from "./stage.js" */
import { Choices, keyOf, NO_CHOICES, parseMove } from "../logic/moves.js";
import { resultOnShow } from "../logic/showdown.js";
import { isPickUp } from "../logic/steps.js";
import { explain, release } from "../ui/api.js";
import { dismissUndone } from "../ui/notices.js";
import { stopSkipping } from "../ui/pace.js";
import { cutFor } from "../ui/seals.js";
import { showControls } from "./controls.js";

/**
 * Sends "answered" when the server has told of a new state, and "arrived", with the match as it was before, when the
 * table has come to rest on it.
 */
export class Game extends EventTarget {
  /** @type {string | null} */
  selected = null;
  isBusy = true;
  /** Knock has been pressed once, and waits to be confirmed. */
  isArmed = false;
  /** @type {(move: Move) => Promise<boolean>} Asked before each move, as the tutor is. */
  vet = async () => true;
  #choices = NO_CHOICES;
  #isCatchingUp = false;
  #mayBeBehind = false;
  #outbox;

  /** @param {Match} match @param {Outbox} outbox @param {Stage} stage */
  constructor(match, outbox, stage) {
    super();
    /** The state on show. */
    this.match = match;
    /** The newest state heard of, which the stage may still be playing out. */
    this.latest = match;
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
    // The words first, since they may change the room that the cards have.
    showControls(this);
    if (!this.isBusy) this.stage.settle(this.match, marks);
  }

  /** Show the match, send what an earlier page left unsent, and deal the first hand. */
  async open() {
    const { match } = this;
    const isNew = match.view.hand_number === 0 && !match.result;
    if (isNew && this.#outbox.isEmpty) this.#outbox.add(match, { action: "deal", cut: cutFor(match) });
    if (this.#outbox.isEmpty) return this.#arrive(null);
    if (!isNew) this.stage.settle(match, {});
    await this.#playOut(null);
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
    this.dispatchEvent(new Event("answered"));
  }

  /** Empty the outbox and show each answer, until the table is where the server has it. @param {Match | null} before */
  async #playOut(before) {
    Object.assign(this, { isBusy: true, selected: null, isArmed: false });
    showControls(this);
    try {
      while (this.match !== this.latest || !this.#outbox.isEmpty) {
        if (this.match === this.latest) this.#hear(await this.#outbox.sendNext(this.latest));
        const { match, latest } = this;
        // The start of a hand is the gentlest moment to pick up a new release.
        if (before && release.isStale && latest.view.hand_number > match.view.hand_number) location.reload();
        await this.stage.perform(match, latest);
        this.match = latest;
      }
    } catch (error) {
      explain(error);
    } finally {
      this.#arrive(before);
    }
    if (this.#mayBeBehind) await this.catchUp();
  }

  /** @param {Move} move @param {Match} chosenIn A question may have stood open while another tab moved. */
  async play(move, chosenIn = this.match) {
    const isStillOn = () => this.match === chosenIn && this.choices.allows(move.action, move.card);
    if (!isStillOn() || (move.action !== "deal" && !(await this.vet(move))) || !isStillOn()) return this.render();
    dismissUndone();
    this.stage.anticipate(move);
    this.#outbox.add(chosenIn, move.action === "deal" ? { ...move, cut: cutFor(chosenIn) } : move);
    await this.#playOut(chosenIn);
  }

  async resign() {
    dismissUndone();
    this.#outbox.add(this.latest, { action: "resign" });
    if (!this.isBusy) await this.#playOut(this.match);
  }

  /** Another tab or device may have moved. */
  async catchUp() {
    this.#mayBeBehind = true;
    if (this.isBusy || this.#isCatchingUp) return;
    [this.#mayBeBehind, this.#isCatchingUp] = [false, true];
    const match = await this.#outbox.fetchMatch().catch(explain);
    this.#isCatchingUp = false;
    if (match && this.isBusy) this.#mayBeBehind ||= match.seq > this.latest.seq;
    else if (match && (match.seq > this.latest.seq || match.sealed_until !== this.latest.sealed_until)) {
      this.#hear(match);
      await this.#playOut(this.match);
    } else if (this.#mayBeBehind) await this.catchUp();
  }
}
