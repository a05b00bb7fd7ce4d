// What is on show at a Cribbage table: the cards and pegs between moves, and each event as it is played out and called.

import { listed } from "../../logic/cards.js";
import { DEAL, resultOnShow } from "../../logic/intents.js";
import { _ } from "../../logic/language.js";
import { say, showScores } from "../../table/status.js";
import { announce, byId, write } from "../../ui/dom.js";
import { afterTheFrame, isSkipping, pause, travel } from "../../ui/pace.js";
import { siteBoard } from "../../ui/site-board.js";
/** @import {GameEvent, Match, Row, Scene, Session, Table} from "./types.js" */
/** @import {Motion} from "../../board/board.js" */
import { playSound, playTune } from "../../ui/sound.js";
import { gesturesFor } from "./actions.js";
import { LAYOUT } from "./board.js";
import { showControls, showTerms } from "./controls.js";
import { Pegboard } from "./pegboard.js";
import { advance, rowOf, stepsBetween, swept, tableOf, valueOfCard } from "./steps.js";
import { callOfShow, callsOf, cardsOf, newsOf, rowName, totalOf, whyNot } from "./words.js";

const DEAL_MS = 700;
const CARD_MS = 380;
const THINKING_MS = 260;
const CALL_MS = 850;
const NEWS_MS = 1300;
const LEAP_MS = 550;

/** A peg's click, which rises with the score being called. @param {number} points */
const click = (points) => playTune([740 * 2 ** (points / 24)], 0, 0.12);

export class Stage {
  /** @type {Scene} */
  #scene;
  /** @type {Scene["lit"]} The combination that the player has asked to see again. */
  #recounted;
  #session;
  #pegboard;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#scene = tableOf(session.match.view);
    this.board = siteBoard(byId("table"), LAYOUT, gesturesFor(session));
    this.#pegboard = new Pegboard(byId("pegboard"), session.match.view);
    this.#showScores();
  }

  /** @param {string} card */
  mayChoose(card) {
    return !whyNot(this.#session.match.view, card);
  }

  #showScores() {
    this.#pegboard.show(this.#scene, travel(LEAP_MS));
    showScores(this.#scene.scores, this.#session.match.view.target);
  }

  /** @param {Scene} scene @param {Motion} [motion] */
  #lay(scene, motion) {
    this.#scene = scene;
    this.board.show({ marks: this.#session.marks(), ...scene }, motion);
    if (!motion?.only) this.#showScores();
  }

  /** The cards that may not be played, and the guide's. */
  #marks() {
    const { legal, match } = this.#session;
    const barred =
      legal.length && match.view.phase === "play" ? match.view.cards.filter((card) => !this.mayChoose(card)) : [];
    const advised = cardsOf(match.advice ?? DEAL);
    return Object.fromEntries([
      ...barred.map((card) => [card, ["dim"]]),
      ...advised.map((card) => [card, ["advised"]]),
    ]);
  }

  render(isFirst = false) {
    const session = this.#session;
    // The words first, since they may change the room that the cards have.
    showControls(session, this.#scene);
    if (session.isBusy && !isFirst) return;
    const [{ view }, lit] = [session.match, this.#recounted];
    const [table, last] = [tableOf(view), view.events.at(-1)];
    if (lit) write(byId("news"), callOfShow(table.shows[lit.row]?.combinations?.slice(0, lit.called) ?? []));
    this.#lay({ ...table, lit, calls: last && callsOf(last), marks: session.marks(this.#marks()) });
  }

  /** Each press lights a row's next combination, and after the last, none. @param {Row} row */
  recount(row) {
    const combinations = this.#scene.shows[row]?.combinations ?? [];
    const called = this.#recounted?.row === row ? this.#recounted.called + 1 : 1;
    this.#recounted = called <= combinations.length ? { row, called } : undefined;
    if (this.#recounted) {
      click(totalOf(combinations.slice(0, called)));
      announce(`${listed(combinations[called - 1].cards)}: ${callOfShow(combinations.slice(0, called))}.`);
    }
    this.render();
  }

  /** The cards set off alone, and the rest follows a frame later. @param {string} move */
  async anticipate(move) {
    const [cards, scene] = [cardsOf(move), this.#scene];
    this.#recounted = undefined;
    if (cards.length) {
      const [card] = cards;
      /** @type {GameEvent} */
      const event =
        scene.phase === "crib"
          ? { by: "you", move: "crib", cards }
          : { by: "you", move: "play", card, count: scene.count + valueOfCard(card) };
      const table = { ...advance(scene, event), calls: undefined, marks: {} };
      this.#lay(table, { becomes: table.turned, only: table.turned.map(([, key]) => key) });
      await afterTheFrame();
      this.#lay(table);
      playSound("place");
    }
    // Until it is answered, the old prompt would ask for a move that has been made.
    if (move !== DEAL) say("", "");
  }

  /** The cards of each combination are lit in turn, and then it is pegged. @param {GameEvent} event @param {Table} before @param {Table} after */
  async #count(event, before, after) {
    const [row, { combinations = [] }] = [rowOf(event), event];
    for (let called = 0; called <= (isSkipping() ? 0 : combinations.length); called += 1) {
      const lit = { row, called, isCounting: true };
      say(rowName(row, after.dealer), called ? callOfShow(combinations.slice(0, called)) : _("Tap to skip the count"));
      this.#lay(
        { ...after, scores: before.scores, backPegs: before.backPegs, lit },
        { becomes: after.turned, ms: called ? 160 : CARD_MS },
      );
      if (called) click(totalOf(combinations.slice(0, called)));
      await pause(CALL_MS);
    }
    say(newsOf(event, after.dealer), combinations.length ? "" : callOfShow([]));
    this.#lay({ ...after, lit: { row, called: 0 } }, { ms: 160 });
    await pause(CALL_MS);
  }

  /** @param {GameEvent} event @param {Table} before @param {Table} after @returns {Promise<number>} How long to leave it on show. */
  async #show(event, before, after) {
    const { by, move } = event;
    const [calls, movesCards] = [callsOf(event), after.turned.length > 0 || move === "lay"];
    if (by === "opponent" && move === "play") await pause(THINKING_MS);
    say(newsOf(event, after.dealer), "");
    if (movesCards) {
      if (by !== "you") playSound(move === "starter" ? "slide" : "place");
      this.#lay({ ...after, scores: before.scores, backPegs: before.backPegs }, { becomes: after.turned, ms: CARD_MS });
      if (!calls) return move === "starter" ? CALL_MS : CARD_MS;
      await pause(by === "you" ? 0 : CARD_MS);
    }
    this.#lay({ ...after, calls });
    if (event.scores) click(event.pegs?.[0].worth ?? 0);
    return calls ? CALL_MS + (calls.words.length - 1) * CARD_MS : event.scores ? NEWS_MS : CALL_MS;
  }

  /** Play out what happened between two states of a match. @param {Match} earlier @param {Match} match */
  async perform(earlier, match) {
    const steps = stepsBetween(earlier.view, match.view);
    let wait = 0;
    this.#recounted = undefined;
    for (const { event, before, after } of steps) {
      await pause(wait);
      if (before.isSpent && after.phase === "play") {
        this.#lay(swept(before), { ms: CARD_MS });
        await pause(CARD_MS);
      }
      if (!event) {
        playSound("deal");
        say("", _("Dealing…"));
        showTerms(match);
        this.#lay({ ...after, marks: {} }, { dealing: true });
      }
      if (event?.move === "show") wait = await this.#count(event, before, after).then(() => 0);
      else wait = event ? await this.#show(event, before, after) : DEAL_MS;
    }
    // The player need not wait for a call to fade, unless the cards that made it are about to be swept away.
    const last = steps.at(-1);
    if (last && (!last.event || last.after.isSpent || match.result)) await pause(wait);
    if (last && resultOnShow(match)) await this.#session.celebrate(match);
  }
}
