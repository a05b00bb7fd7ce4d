// What is on show: the table between moves, and the steps that lead from one view to the next.

import { resultOnShow } from "../logic/intents.js";
import { _ } from "../logic/language.js";
/** @import {GameEvent, HandResult, Match, Rummy, Scene} from "./types.js" */
/** @import {Step, Table} from "./steps.js" */
/** @import {Motion} from "../board/board.js" */
/** @import {Session} from "./session.js" */
import { opponent } from "../logic/opponent.js";
import { say } from "../table/status.js";
import { byId } from "../ui/dom.js";
import { afterTheFrame, pause } from "../ui/pace.js";
import { settings } from "../ui/settings.js";
import { siteBoard } from "../ui/site-board.js";
import { playSound } from "../ui/sound.js";
import { recall, remember } from "../ui/storage.js";
import { gesturesFor } from "./actions.js";
import { showControls } from "./controls.js";
import { endsHand, isPickUp, keyOf, parseMove } from "./moves.js";
import { keepOrder, movedTo, orderOf } from "./ordering.js";
import { stepsBetween, tableOf } from "./steps.js";
import { latestNews } from "./turns.js";

const DEAL_MS = 900;
const OWN_MOVE_MS = 260;
const THEIR_MOVE_MS = 460;
const SHOWDOWN_MS = 700;
const LAYOFF_MS = 520;
// Between the words and a card's setting off, so that a slow phone does not have both to draw in one frame.
const BEAT_MS = 60;
const ORDERS_KEPT = 10;

/** @typedef {{hand: string, order: string[] | null, isInUse: boolean}} OwnOrder */

const savedOrders = () => recall("orders", /** @type {OwnOrder[]} */ ([]));

/** The cards that turn face up or face down in an event, as their keys before and after. @param {GameEvent} event @param {number} dealt @returns {[string, string][]} */
function turnedOverIn({ by, move, card = "" }, dealt) {
  const theirLast = `theirs-${dealt}`;
  if (by === "you")
    return move === "draw"
      ? [
          ["drawn", card],
          ["stock", card],
        ]
      : [];
  if (move === "draw") return [["stock", theirLast]];
  return [move === "take" ? [card, theirLast] : [theirLast, card]];
}

export class Stage {
  /** @type {Table} */
  table = { cards: [], melds: [], pile: [], stock: 0, theirs: 0, reshuffles: 0 };
  /** @type {Record<string, string[]>} */
  #marks = {};
  /** @type {OwnOrder} */
  #own = { hand: "", order: null, isInUse: false };

  #session;
  #rummy;

  /** @param {Session} session @param {Rummy<any>} rummy */
  constructor(session, rummy) {
    this.#rummy = rummy;
    this.#session = session;
    this.board = siteBoard(byId("table"), rummy.layout, gesturesFor(session));
  }

  /** The order that the player dragged this hand into, unless they have since chosen a sort. */
  get ownOrder() {
    return this.#own.isInUse ? this.#own.order : null;
  }

  /** @returns {Scene} */
  get scene() {
    const { pile, stock, theirs, reshuffles } = this.table;
    return {
      you: this.#rummy.ordering.arrange(this.table, this.ownOrder ?? settings.sort),
      opponent: theirs,
      pile,
      stock,
      reshuffles,
      marks: this.#marks,
    };
  }

  get order() {
    return orderOf(this.scene.you);
  }

  /** @param {Partial<OwnOrder>} changes */
  #keepOwn(changes) {
    const others = savedOrders().filter((saved) => saved.hand !== this.#own.hand);
    remember("orders", [...others, Object.assign(this.#own, changes)].slice(-ORDERS_KEPT));
  }

  /** @param {string[]} order */
  setOwnOrder(order) {
    this.#keepOwn({ order, isInUse: true });
  }

  /** @param {boolean} isInUse */
  useOwnOrder(isInUse) {
    if (this.#own.order) this.#keepOwn({ isInUse });
  }

  /** @param {Match} match */
  #enterHand(match) {
    const hand = `${match.id} ${match.view.hand_number}`;
    this.#own = savedOrders().find((saved) => saved.hand === hand) ?? { hand, order: null, isInUse: false };
  }

  /** @param {Table} table @param {Motion} [motion] */
  #lay(table, motion) {
    this.table = table;
    if (this.ownOrder) this.setOwnOrder(keepOrder(this.ownOrder, table.cards));
    this.board.show(this.scene, motion);
  }

  /** @param {HandResult} result @param {number} stock @param {number} [laid] */
  #layShowdown(result, stock, laid) {
    const scene = this.#rummy.showdownScene(result, laid, stock);
    const turnedUp = typeof scene.opponent === "number" ? [] : orderOf(scene.opponent);
    this.board.show(scene, { becomes: turnedUp.map((card, place) => [`theirs-${place}`, card]), ms: 420 });
  }

  /** @param {string} card */
  mayChoose(card) {
    return this.#session.allowed.allows("discard", card);
  }

  render(isFirst = false) {
    const session = this.#session;
    // The words first, since they may change the room that the cards have.
    showControls(session);
    if (session.isBusy && !isFirst) return;
    const { match } = session;
    const last = match.view.events.at(-1);
    /** @type {Record<string, string[]>} */
    const marks = {};
    if (session.isThrowing && last?.card && isPickUp(last))
      marks[last.card] = [last.move === "take" ? "taken" : "fresh"];
    const advised = match.advice && keyOf(parseMove(match.advice), match.view.pile, match.view.cards);
    if (advised) marks[advised] = [...(marks[advised] ?? []), "advised"];
    this.#marks = session.marks(marks);
    this.#enterHand(match);
    const result = resultOnShow(match);
    if (result) this.#layShowdown(result, match.view.stock);
    else this.#lay(tableOf(match.view, this.#rummy.ordering.dealt));
  }

  /** The hand as it would be with a dragged card at this place. @param {string} card @param {number} place */
  previewMove(card, place) {
    const { scene, order } = this;
    this.board.show(
      order[place] === card
        ? scene
        : { ...scene, you: this.#rummy.ordering.arrange(this.table, movedTo(order, card, place)) },
    );
  }

  /** The card sets off alone, and the rest follows a frame later. @param {string} move */
  async anticipate(move) {
    const [{ action, card: face }, { cards, melds, pile }] = [parseMove(move), this.table];
    const card = face && keyOf({ action, card: face }, pile, cards);
    const hovering = action === "draw" ? "drawn" : action === "take" ? pile.at(-1) : undefined;
    this.#marks = {};
    if (card) {
      const kept = {
        cards: cards.filter((held) => held !== card),
        melds: melds.filter((meld) => !meld.includes(card)),
      };
      this.table = { ...this.table, ...kept, pile: [...pile, card] };
    }
    const moving = card ?? hovering;
    if (moving) {
      const scene = { ...this.scene, hovering };
      this.board.show(scene, { becomes: action === "draw" ? [["stock", "drawn"]] : [], only: [moving] });
      await afterTheFrame();
      if (card) this.#lay(this.table);
      else this.board.show(scene);
    }
    // Until it is answered, the old prompt would ask for a move that has been made.
    if (action !== "deal") say("", "");
    if (action !== "deal" && action !== "pass") playSound(card ? "place" : "slide");
  }

  /** @param {Step} step @param {GameEvent[]} events The hand so far, ending with this step's. @param {HandResult} [result] */
  async #show({ event, table }, events, result) {
    if (!event) {
      playSound("deal");
      say("", _("Dealing…"));
      this.#lay(table, { dealing: true });
      return DEAL_MS;
    }
    const { turns, ordering, reshuffle } = this.#rummy;
    if (!event.by) {
      await reshuffle?.(this);
      this.#lay(table);
      return OWN_MOVE_MS;
    }
    const prompt = endsHand(event) ? _("Cards on the table") : _("%(name)s’s turn", { name: opponent.label });
    say(turns(events, result).at(-1)?.text ?? "", prompt);
    if (endsHand(event)) playSound("knock");
    else if (event.by === "opponent" && event.move !== "pass") playSound(isPickUp(event) ? "slide" : "place");
    if (event.by === "opponent") await pause(BEAT_MS);
    this.#lay(table, { becomes: turnedOverIn(event, ordering.dealt), ms: event.by === "you" ? undefined : 380 });
    return event.by === "you" ? OWN_MOVE_MS : THEIR_MOVE_MS;
  }

  /**
   * Play out what happened between two states of a match. It returns once the last card has set off.
   * @param {Match} before @param {Match} after
   */
  async perform(before, after) {
    const { events, stock } = after.view;
    const { ordering, showTerms, turns } = this.#rummy;
    const [steps, result] = [stepsBetween(before.view, after.view, ordering.dealt), resultOnShow(after)];
    this.#marks = {};
    this.#enterHand(after);
    if (steps[0]?.event === null) showTerms(after);
    let wait = 0;
    for (const [place, step] of steps.entries()) {
      await pause(wait);
      wait = await this.#show(step, events.slice(0, events.length - (steps.length - 1 - place)), result);
    }
    // Until the deal has landed, its cards lie over the stock.
    if (steps.at(-1)?.event === null) await pause(wait);
    if (!steps.length) return;
    if (!result) return pause(BEAT_MS);
    await pause(wait + 150);
    say(latestNews(turns(events, result), result), "");
    for (let laid = 0; laid <= result.layoffs.length; laid += 1) {
      if (laid) playSound("slide");
      this.#layShowdown(result, stock, laid);
      await pause(laid ? LAYOFF_MS : SHOWDOWN_MS);
    }
    if (!(await this.#session.celebrate(after)) && result.winner) playSound(result.winner === "you" ? "won" : "lost");
  }
}
