// One match at the table: what the player chooses goes to the outbox, and the server's answer goes on the stage.

import { Refusal } from "../logic/connection.js";
import { DEAL, progressOf, resultOnShow } from "../logic/intents.js";
/** @import {Game, Match} from "../logic/types.js" */
/** @import {Board} from "../board/board.js" */
/** @import {Outbox} from "./outbox.js" */
import { meetFriend } from "../logic/opponent.js";
import { explain, release } from "../ui/api.js";
import { dismissUndone } from "../ui/notices.js";
import { stopSkipping } from "../ui/pace.js";
import { cutFor } from "../ui/seals.js";
import { markChanged } from "./ready.js";

const NOT_FOUND = 404;

/**
 * What a game shows of a session.
 * @template {Match} [M=Match]
 * @typedef {{
 *   board: Pick<Board<unknown>, "hand" | "focus" | "focusedCard">,
 *   render(isFirst?: boolean): void,
 *   anticipate(move: string): Promise<void>,
 *   perform(before: M, after: M): Promise<void>,
 *   mayChoose(card: string): boolean,
 * }} Stage `render` shows the controls, and the cards unless the table is busy and they have been laid. `anticipate`
 *   starts the player's move before the server has answered, and `perform` plays out the answer.
 */

/**
 * Sends "answered" when the server has told of a new state, and "arrived", with the match as it was before, when the
 * table has come to rest on it. A moment sends "scored", with the new state, as it begins. "unread" says that the
 * match may have changed, and was not fetched.
 * @template {Match} [M=Match]
 * @template {Stage<M>} [S=Stage<M>]
 */
export class Session extends EventTarget {
  /** @type {string[]} The cards chosen for the next move. They stay chosen if it is refused, or a friend moves first. */
  draft = [];
  isBusy = true;
  /** @type {Record<string, string>} The marks that a hint has put on cards. */
  pointedOut = {};
  /** @type {(move: string) => Promise<boolean>} Asked before each move, as the tutor is. */
  vet = async () => true;
  /** @type {(match: Match) => Promise<boolean>} Marks how a hand has ended, and says whether it had a moment. */
  celebrate = async () => false;
  #isCatchingUp = false;
  #hasAskedToDeal = false;
  /** The highest `seq` heard of and not yet fetched: Infinity if something may have changed, who knows what. */
  #unfetchedSeq = -1;
  #outbox;

  /** @param {M} match @param {Outbox} outbox @param {Game<M>} game @param {(session: any) => S} stageOf */
  constructor(match, outbox, game, stageOf) {
    super();
    /** The state on show. */
    this.match = game.keyed?.(match) ?? match;
    /** The newest state heard of, which the stage may still be playing out. */
    this.latest = this.match;
    if (match.friend) meetFriend(match.opponent?.name);
    this.game = game;
    this.#outbox = outbox;
    this.stage = stageOf(this);
  }

  get isInHand() {
    return !this.match.result && !resultOnShow(this.match);
  }

  /** For a game with too many moves to list, only some. */
  get legal() {
    return this.isBusy ? [] : this.match.view.legal;
  }

  /** @param {Record<string, string[]>} [marks] The game's own. @returns With those of the draft and the hint. */
  marks(marks = {}) {
    const named = [...this.draft.map((card) => [card, "selected"]), ...Object.entries(this.pointedOut)];
    for (const [key, name] of named) marks[key] = [...(marks[key] ?? []), name];
    return marks;
  }

  render() {
    this.stage.render();
  }

  /** @param {string[]} cards */
  choose(cards) {
    this.draft = cards;
    this.render();
  }

  /** Show the match, send what an earlier page left unsent, and deal the first hand. */
  async open() {
    const { match } = this;
    if (this.#outbox.isEmpty) this.#askForFirstDeal();
    if (this.#outbox.isEmpty) return this.#arrive(null);
    if (match.view.hand_number || match.friend) this.stage.render(true);
    await this.#playOut(null);
  }

  /** Once. Under a clock it waits until there is a friend, and this page is in view: the deal may start that clock. */
  #askForFirstDeal() {
    const { latest } = this;
    const mustWait = latest.friend?.move_seconds && (!latest.opponent || document.hidden);
    if (this.#hasAskedToDeal || latest.view.hand_number || mustWait || !latest.view.legal.includes(DEAL)) return;
    this.#hasAskedToDeal = true;
    this.#outbox.add(latest, { action: "move", move: DEAL, cut: cutFor(latest) });
  }

  /** A player's clock starts when they are first sent a hand, so a page that is out of view must not fetch that. */
  get #mustNotLook() {
    const { friend, view, result } = this.latest;
    return document.hidden && friend?.move_seconds && !view.hand_number && !result && !friend.awaiting.includes("you");
  }

  /** @param {Match | null} before */
  #arrive(before) {
    this.isBusy = false;
    this.render();
    stopSkipping();
    this.dispatchEvent(new CustomEvent("arrived", { detail: before }));
  }

  /** @param {Match} match */
  #hear(match) {
    const heard = /** @type {M} */ (match);
    this.latest = this.game.keyed?.(heard) ?? heard;
    if (match.friend) meetFriend(match.opponent?.name);
    this.dispatchEvent(new Event("answered"));
  }

  /** Empty the outbox and show each answer, until the table is where the server has it. @param {Match | null} before */
  async #playOut(before) {
    this.isBusy = true;
    this.render();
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
      const isSameHand = before?.view.hand_number === this.match.view.hand_number;
      this.draft = this.draft.filter((card) => isSameHand && this.stage.mayChoose(card));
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

  /** The server is the referee. @param {string} move @param {Match} chosenIn A question may have stood open while another tab moved. */
  async play(move, chosenIn = this.match) {
    const isStillOn = () => this.match.seq === chosenIn.seq && this.legal.length > 0;
    if (!isStillOn() || (move !== DEAL && !(await this.vet(move))) || !isStillOn()) return this.render();
    dismissUndone();
    this.#outbox.add(chosenIn, { action: "move", move, cut: move === DEAL ? cutFor(chosenIn) : undefined });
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
    this.match = this.latest;
    if (match.seq !== known.seq || match.sealed_until !== known.sealed_until) this.#arrive(known);
    await this.catchUp(-1);
  }
}
