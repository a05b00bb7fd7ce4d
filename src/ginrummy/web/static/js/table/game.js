// One match at the table: what the player asks for goes to the server, and its answer goes on the stage.

/** @import {Match} from "../logic/types.js" */
import { printed } from "../logic/cards.js";
import { Refusal } from "../logic/connection.js";
import { movedTo, SORTS } from "../logic/ordering.js";
import { isPickUp } from "../logic/steps.js";
import { betterEnding, instruction, knockingCards, moveInWords } from "../logic/words.js";
import { explain, insist, release } from "../ui/api.js";
import { confirmed } from "../ui/dialogs.js";
import { announce } from "../ui/dom.js";
import { note } from "../ui/notices.js";
import { stopSkipping } from "../ui/pace.js";
import { cutFor, doubtCut } from "../ui/seals.js";
import { changeSettings, settings } from "../ui/settings.js";
import { showControls } from "./controls.js";
import { resultOnShow, Stage } from "./stage.js";

const STALE = 409;

/** Sends "arrived", with the match as it was before, whenever the table has come to rest on a new state. */
export class Game extends EventTarget {
  stage = new Stage();
  /** @type {string | null} */
  selected = null;
  isBusy = false;
  isArmed = false;
  /** @type {(move: string) => Promise<boolean>} Asked before each move, as the tutor is. */
  vet = async () => true;

  /** @param {Match} match */
  constructor(match) {
    super();
    this.match = match;
    this.route = `/api/matches/${match.id}`;
  }

  get legal() {
    return this.isBusy ? [] : this.match.view.legal;
  }

  get isThrowing() {
    return this.legal.some((move) => move.startsWith("discard"));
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
    if (advice) mark({ draw: "stock", take: view.pile.at(-1) }[advice] ?? advice.split(" ")[1], "advised");
    if (!this.isBusy) {
      this.stage.marks = marks;
      this.stage.settle(this.match);
    }
    showControls(this);
  }

  /** @param {Match | null} before */
  arrive(before) {
    this.isBusy = false;
    this.render();
    stopSkipping();
    this.dispatchEvent(new CustomEvent("arrived", { detail: before }));
  }

  /**
   * Ask the server for something, and show the match that comes back. A refusal leaves the table as the server has it.
   * @param {() => Promise<Match>} ask
   */
  async #exchange(ask) {
    const before = this.match;
    Object.assign(this, { isBusy: true, selected: null, isArmed: false });
    showControls(this);
    try {
      const after = await ask().catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        const latest = insist("GET", this.route);
        if (error.status !== STALE)
          latest.then(
            (match) => match.seq === before.seq && explain(error),
            () => {},
          );
        return latest;
      });
      await this.stage.perform(before, after);
      this.match = after;
    } catch (error) {
      explain(error);
    } finally {
      this.arrive(before);
    }
  }

  /** @param {string} move */
  async play(move) {
    const { match } = this;
    if (!this.legal.includes(move) || !(await this.vet(move))) return this.render();
    if (this.match !== match || this.isBusy) return;
    this.stage.anticipate(move);
    await this.#exchange(() => insist("POST", `${this.route}/moves`, { move, seq: match.seq }));
  }

  async deal() {
    const { match } = this;
    if (!this.legal.includes("deal")) return;
    const body = { move: "deal", seq: match.seq, cut: cutFor(match) };
    await this.#exchange(async () => {
      try {
        const dealt = await insist("POST", `${this.route}/moves`, body);
        // The start of a hand is the gentlest moment to pick up a new release.
        if (release.isStale) location.reload();
        return dealt;
      } catch (error) {
        doubtCut(match);
        throw error;
      }
    });
  }

  async resign() {
    if (!this.isBusy) await this.#exchange(() => insist("POST", `${this.route}/resign`));
  }

  /** Another tab or device may have moved. */
  async catchUp() {
    if (this.isBusy) return;
    /** @type {Match | null} */
    const latest = await insist("GET", this.route).catch(() => null);
    if (latest && latest.seq > this.match.seq && !this.isBusy) await this.#exchange(async () => latest);
  }

  /** Whether this card may be thrown now. If not, the player is told why. @param {string} card */
  mayThrow(card) {
    if (this.legal.includes(`discard ${card}`)) return true;
    if (this.isThrowing) note(`You just took ${printed(card)} from the pile, so you cannot throw it back this turn.`);
    else this.remind();
    return false;
  }

  remind() {
    if (!this.isBusy && this.isInHand) note(`${instruction(this.match.view, null)}.`);
  }

  /** @param {string | null} card */
  select(card) {
    if (card && !this.mayThrow(card)) return;
    Object.assign(this, { selected: card, isArmed: false });
    this.render();
    if (card) announce(`Leaves ${this.match.view.deadwood_after[card]} deadwood.`);
  }

  /** @param {string} move A draw, a take or a pass. */
  async pickUp(move) {
    if (this.legal.includes(move)) await this.play(move);
    else this.remind();
  }

  /** Throw or knock with a card, asking first if a better ending is there for the taking. @param {string} move */
  async #end(move) {
    const passedUp = betterEnding(this.match.view, move);
    if (passedUp) {
      this.select(move.split(" ")[1]);
      const text = `You can go ${passedUp} now, and win this hand with its bonus.`;
      const question = { title: `Throw away your ${passedUp}?`, text, yes: moveInWords(move), no: "Go back" };
      if (!(await confirmed(question))) return this.select(null);
    }
    await this.play(move);
  }

  async throwCard(card = this.selected) {
    if (!card) return this.remind();
    return this.mayThrow(card) ? this.#end(`discard ${card}`) : this.render();
  }

  /** The first press only picks out the best card to knock with, so that one stray tap ends no hand. */
  async knock() {
    const { view } = this.match;
    const cards = knockingCards(this);
    if (!cards.length) return;
    if (this.selected && cards.includes(this.selected)) return this.#end(`knock ${this.selected}`);
    if (this.selected) {
      const needed = view.knock_limit ? `a knock needs ${view.knock_limit} or less` : "this hand needs gin";
      return note(`${instruction(view, this.selected)}, and ${needed}.`);
    }
    if (this.isArmed) return this.play("big-gin");
    const [best] = cards.toSorted((a, b) => view.deadwood_after[a] - view.deadwood_after[b]);
    this.isArmed = this.legal.includes("big-gin");
    if (this.isArmed) this.render();
    else this.select(best);
    announce("Press again to confirm.");
  }

  /** The three sorts in turn, and then the player's own order if they have made one. */
  nextSort() {
    const { stage } = this;
    const next = SORTS[stage.ownOrder ? 0 : SORTS.indexOf(settings.sort) + 1];
    stage.useOwnOrder(next === undefined);
    changeSettings({ sort: next ?? SORTS[0] });
    this.render();
    announce(stage.ownOrder ? "In your own order." : `Sorted by ${settings.sort}.`);
  }

  /** @param {string} card @param {number} place */
  moveCard(card, place) {
    this.stage.setOwnOrder(movedTo(this.stage.order, card, place));
    this.render();
  }
}
