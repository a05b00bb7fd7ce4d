// What is on show at a Canasta table: the cards between moves, with the player's staged melds, and each event as it is played out.

import { DEAL, progressOf, resultOnShow } from "../../logic/intents.js";
/** @import {Motion} from "../../board/board.js" */
/** @import {GameEvent, Match, Scene, Session, Table, View} from "./types.js" */
import { revealed } from "../../melding/keys.js";
import { playOut } from "../../melding/playing.js";
import { wordOf } from "../../melding/words.js";
import { Staging } from "../../table/staging.js";
import { say, showScores } from "../../table/status.js";
import { byId } from "../../ui/dom.js";
import { afterTheFrame } from "../../ui/pace.js";
import { siteBoard } from "../../ui/site-board.js";
import { playSound } from "../../ui/sound.js";
import { layoutOn } from "./board.js";
import { showControls, showTerms } from "./controls.js";
import { gesturesFor } from "./input.js";
import { cardsOf, keysOf } from "./moves.js";
import { byRank, CANASTA, rankOf } from "./pack.js";
import { advance, dealtFor, tableOf } from "./steps.js";
import { newsOf } from "./words.js";

const CARD_MS = 380;
/** How long each of the opponent's events stays on show. */
const WATCHED_MS = { turn: 380, three: 800, draw: 600, take: 1400, meld: 1100, discard: 250, pass: 900 };

/** @param {Table} table @param {GameEvent} event The one that led to it. */
const madeCanasta = ({ melds }, { by, melds: laid = {} }) =>
  Object.entries(laid).some(([rank, { length }]) => {
    const size = melds[by ?? "you"][rank].length;
    return size >= CANASTA && size - length < CANASTA;
  });

export class Stage {
  /** @type {{view: View, table: Table} | undefined} */
  #replayed;
  #progress;
  #session;

  /** @param {Session} session */
  constructor(session) {
    const cards = siteBoard(byId("table"), layoutOn(byId("table")), gesturesFor(session));
    const fronts = () => byRank(cards.hand).map((group) => group[group.length - 1]);
    this.#session = session;
    this.#progress = progressOf(session.match);
    this.cards = cards;
    this.staging = new Staging(session.match.id);
    /** The hand as the arrow keys walk it: a rank at a time. */
    this.board = {
      get hand() {
        return fronts();
      },
      get focusedCard() {
        return fronts().find((key) => rankOf(key) === rankOf(cards.focusedCard ?? "")) ?? null;
      },
      focus: (/** @type {string} */ card) => cards.focus(card),
    };
    showScores(session.match.view.scores, session.match.view.target);
  }

  /** As the server has it, with nothing staged. */
  get table() {
    const { view } = this.#session.match;
    if (this.#replayed?.view !== view) this.#replayed = { view, table: tableOf(view) };
    return this.#replayed.table;
  }

  /** A choice outlives a refusal, but not a move that was played. */
  mayChoose() {
    return this.#progress === progressOf(this.#session.match);
  }

  /** @param {Table} table @param {Match} match @param {Partial<Scene>} [more] @param {Motion} [motion] */
  #lay(table, { view }, more, motion) {
    this.cards.show({ ...table, minimums: view.minimums, ...more }, motion);
  }

  /** @param {Table} table @param {Match} match @param {Partial<Scene>} [more] */
  #layAtRest(table, match, more) {
    const result = resultOnShow(match);
    const shown = result ? revealed(table, result.cards.opponent) : table;
    this.#lay(shown, match, { ...more, result }, { becomes: result && shown.turned });
    showScores(match.view.scores, match.view.target);
  }

  render(isFirst = false) {
    const [session, { table, staging, board }] = [this.#session, this];
    const [{ match }, focused] = [session, board.hand.indexOf(board.focusedCard ?? "")];
    if (!session.isBusy || isFirst) {
      this.#progress = progressOf(match);
      staging.follow(this.#progress, [...table.hands.you, ...table.pile.slice(-1)]);
    }
    const wasOnTable = focused >= 0 || document.activeElement?.matches(".stack");
    // The words first, since they may change the room that the cards have.
    showControls(session);
    if (session.isBusy && !isFirst) return;
    const advised = match.advice ? keysOf(match.advice, table).map((key) => [key, ["advised"]]) : [];
    this.#layAtRest(table, match, { staged: staging.groups, marks: session.marks(Object.fromEntries(advised)) });
    // A card that is staged takes the focus away with it.
    if (wasOnTable && !board.focusedCard && !document.activeElement?.matches(".stack"))
      board.focus(board.hand[Math.max(focused, 0)] ?? board.hand.at(-1));
  }

  /** A thrown card sets off alone, and the rest follows a frame later. Melds are on the table already. @param {string} move */
  async anticipate(move) {
    if (wordOf(move) === "discard") {
      const table = advance(this.table, { by: "you", move: "discard", card: cardsOf(move)[0] });
      this.#lay(table, this.#session.match, {}, { only: table.pile.slice(-1) });
      await afterTheFrame();
      this.#lay(table, this.#session.match);
      playSound("place");
    }
    // Until it is answered, the old prompt would ask for a move that has been made.
    if (move !== DEAL) say("", "");
  }

  /** Play out what happened between two states of a match. @param {Match} earlier @param {Match} match */
  perform(earlier, match) {
    return playOut(this.#session, earlier, match, {
      dealt: dealtFor(match.view),
      advance,
      deal: (table) => {
        showTerms(match);
        this.#lay(table, match, {}, { dealing: true });
      },
      show: (table, /** @type {GameEvent} */ event) => {
        const isOwn = event.by === "you" && event.move !== "three";
        say(newsOf(event), "");
        if (madeCanasta(table, event)) playSound(isOwn ? "won" : "knock");
        else if (!isOwn || event.move !== "discard")
          playSound(event.move === "draw" || event.move === "take" ? "slide" : "place");
        this.#lay(table, match, {}, { becomes: table.turned, ms: CARD_MS });
        return isOwn ? CARD_MS : WATCHED_MS[event.move];
      },
      score: (table) => this.#layAtRest(table, match),
    });
  }
}
