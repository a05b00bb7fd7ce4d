// What is on show at a Remi table: the tiles between moves, with the player's rack and what they have staged, and each
// event as it is played out.

/** @import {Motion} from "../../board/board.js" */
/** @import {Rack} from "./rack.js" */
/** @import {GameEvent, Match, Scene, Session, Table} from "./types.js" */
import { DEAL, progressOf, resultOnShow } from "../../logic/intents.js";
import { revealed, without } from "../../melding/keys.js";
import { playOut } from "../../melding/playing.js";
import { wordOf } from "../../melding/words.js";
import { Staging } from "../../table/staging.js";
import { say, showScores } from "../../table/status.js";
import { byId } from "../../ui/dom.js";
import { afterTheFrame } from "../../ui/pace.js";
import { siteBoard } from "../../ui/site-board.js";
import { playSound } from "../../ui/sound.js";
import { arrangementOf, keepArrangement, lastSort } from "./arrangement.js";
import { RemiLayout } from "./board.js";
import { showControls, showTerms } from "./controls.js";
import { gesturesFor } from "./input.js";
import { lanesOf } from "./keys.js";
import { asTheyLie } from "./melds.js";
import { keysOf, meaningOf } from "./moves.js";
import { fitted, groupsOf } from "./rack.js";
import { afterStaging, stillStaged } from "./staged.js";
import { advance, dealtFor, tableOf } from "./steps.js";
import { newsOf } from "./words.js";

const TILE_MS = 380;
const ALONG_THE_RACK_MS = 140;
/** How long each of the opponent's events stays on show. */
const WATCHED_MS = { atu: 700, twin: 1300, draw: 600, take: 1200, lay: 1200, add: 750, swap: 1500, discard: 250 };
/** How long the row shows what the opponent is about to take from it: for the first tile, for each more, and at most. */
const [TAKING_MS, EACH_MORE_MS, LONGEST_TAKING_MS] = [700, 200, 2200];

export class Stage {
  #layout = new RemiLayout(byId("table"));
  /** @type {{view: Match["view"], table: Table} | undefined} */
  #replayed;
  /** @type {{table: Table, match: Match, more: Partial<Scene>} | undefined} */
  #shown;
  /** @type {Partial<Scene> | null} While a tile is dragged: it, and the rack as it would be. */
  #carrying = null;
  #progress = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.tiles = siteBoard(byId("table"), this.#layout, gesturesFor(session));
    this.staging = new Staging(session.match.id);
    this.board = lanesOf(this.tiles);
    showScores(session.match.view.scores, session.match.view.target);
  }

  /** As the server has it, with nothing staged. */
  get table() {
    const { match } = this.#session;
    if (this.#replayed?.view !== match.view)
      this.#replayed = { view: match.view, table: tableOf(match.view, arrangementOf(match).meant) };
    return this.#replayed.table;
  }

  get staged() {
    const { phase } = this.#session.match.view;
    return phase ? stillStaged(this.table, this.staging.groups, phase === "draw") : {};
  }

  /** As it is on show. @returns {Rack} */
  get rack() {
    return this.#layout.setting?.rack ?? { slots: 0, rows: [] };
  }

  get shapes() {
    return this.#layout.shapes;
  }

  get tags() {
    return this.#layout.tags;
  }

  /** The player's tiles, with those in melds first: of two twins, the first is likelier to be laid, and the last to be thrown. */
  get likeliest() {
    const { you } = this.table.hands;
    const loose = groupsOf(this.rack).flatMap((keys) => (asTheyLie(keys).length ? [] : keys));
    return [...without(you, loose), ...you.filter((key) => loose.includes(key))];
  }

  /** @param {string} move */
  keysOf(move) {
    return keysOf(
      move,
      this.table,
      ["discard", "add"].includes(wordOf(move)) ? this.likeliest.reverse() : this.likeliest,
    );
  }

  /** @param {string} key */
  mayChoose(key) {
    return this.#session.isInHand && afterStaging(this.table, this.staged).rack.includes(key);
  }

  /** @param {Table} table @param {Match} match @param {Partial<Scene>} [more] @param {Motion} [motion] */
  #lay(table, match, more = {}, motion) {
    const isThisTurn =
      match.view.hand_number === this.#session.match.view.hand_number && table.thrown === this.table.thrown;
    const staged = isThisTurn ? stillStaged(table, this.staged, true) : {};
    const { rack, step } = arrangementOf(match);
    // A tile that is being dragged may have been drawn, or thrown, meanwhile.
    const carrying = afterStaging(table, staged).rack.includes(this.#carrying?.carried ?? "") && this.#carrying;
    this.#shown = { table, match, more };
    this.tiles.show({ ...table, terms: match.view, staged, rack, sort: lastSort(), ...more, ...carrying }, motion);
    // A tile that is staged, or whose throw is unanswered, keeps its place in case it comes back. An old tab keeps nothing.
    const isSettled =
      !carrying && !Object.keys(staged).length && !more.result && table.step <= match.view.events.length;
    if (isSettled && (!rack || table.step > step)) keepArrangement(match, { rack: this.rack, step: table.step });
  }

  /** @param {number} [ms] */
  redraw(ms) {
    if (this.#shown) this.#lay(this.#shown.table, this.#shown.match, this.#shown.more, { ms });
  }

  /** It holds even while the table is busy. @param {Rack} rack @param {string} [pinned] The tile that was moved. @param {Rack} [unsorted] */
  arrange(rack, pinned, unsorted) {
    keepArrangement(this.#shown?.match ?? this.#session.match, { rack: fitted(rack, this.shapes, pinned), unsorted });
    if (this.#session.isBusy) this.redraw();
    else this.render();
  }

  /** @param {string} [tile] None once it is let go. @param {Rack} [rack] */
  carry(tile, rack) {
    this.#carrying = tile ? { carried: tile, lifted: tile, rack } : null;
    if (tile) this.redraw(ALONG_THE_RACK_MS);
  }

  /** @param {Table} table @param {Match} match @param {Partial<Scene>} [more] */
  #layAtRest(table, match, more) {
    const result = resultOnShow(match);
    const shown = result ? revealed(table, result.cards.opponent) : table;
    this.#lay(shown, match, { ...more, result }, { becomes: result && shown.turned });
    showScores(match.view.scores, match.view.target);
  }

  /** What has been played is staged no longer. */
  #follow() {
    const [{ match }, { table, staging }] = [this.#session, this];
    const keys = [...table.hands.you, ...table.row, ...table.melds.flatMap(({ tiles }) => tiles)];
    staging.follow(`${match.view.hand_number} ${table.thrown}`, keys);
    const hasMoved = this.#progress && this.#progress !== progressOf(match);
    if (hasMoved || Object.keys(this.staged).length !== Object.keys(staging.groups).length)
      staging.restart(this.staged);
    this.#progress = progressOf(match);
  }

  render(isFirst = false) {
    const [session, { board }] = [this.#session, this];
    const [{ match, draft }, focused] = [session, board.hand.indexOf(board.focusedCard ?? "")];
    if (!session.isBusy || isFirst) {
      this.#follow();
      const advised =
        match.advice && !this.staging.cards.length ? this.keysOf(match.advice).map((key) => [key, ["advised"]]) : [];
      const lifted = draft.length === 1 ? draft[0] : undefined;
      this.#layAtRest(this.table, match, {
        marks: session.marks(Object.fromEntries(advised)),
        lifted,
        phase: match.view.phase,
      });
      // A tile that is staged takes the focus away with it.
      if (focused >= 0 && !board.focusedCard) board.focus(board.hand[focused] ?? board.hand.at(-1));
    }
    showControls(session);
  }

  /** A thrown tile sets off at once. Melds are on the table already. @param {string} move */
  async anticipate(move) {
    const { match } = this.#session;
    if (wordOf(move) === "discard") {
      const meant = arrangementOf(match).meant[match.view.events.length];
      this.#lay(advance(this.table, { ...meaningOf(move), by: "you" }, meant), match);
      await afterTheFrame();
      playSound("place");
    }
    // Until it is answered, the old prompt would ask for a move that has been made.
    if (move !== DEAL) say("", "");
  }

  /** Play out what happened between two states of a match. @param {Match} earlier @param {Match} match */
  perform(earlier, match) {
    const { meant } = arrangementOf(match);
    return playOut(this.#session, earlier, match, {
      dealt: dealtFor(match.view),
      advance: (table, /** @type {GameEvent} */ event, step) => advance(table, event, meant[step]),
      deal: (table) => {
        showTerms(match);
        this.#lay(table, match, { isDealing: true }, { dealing: true });
      },
      foreshow: (table, event) => {
        if (event.move !== "take" || event.by === "you") return 0;
        const [taken, ...coming] = table.row.slice(event.place);
        say(newsOf(event), "");
        const marks = Object.fromEntries([[taken, ["coming", "taken"]], ...coming.map((key) => [key, ["coming"]])]);
        this.#lay(table, match, { marks });
        return Math.min(TAKING_MS + EACH_MORE_MS * coming.length, LONGEST_TAKING_MS);
      },
      show: (table, event) => {
        const isOwn = event.by === "you" && event.move !== "twin";
        say(newsOf(event), "");
        if (event.opens || event.move === "twin") playSound(event.by === "you" ? "won" : "knock");
        else if (!isOwn || event.move !== "discard")
          playSound(event.move === "draw" || event.move === "take" ? "slide" : "place");
        this.#lay(table, match, {}, { becomes: table.turned, ms: TILE_MS });
        return isOwn ? TILE_MS : WATCHED_MS[event.move];
      },
      score: (table) => this.#layAtRest(table, match),
    });
  }
}
