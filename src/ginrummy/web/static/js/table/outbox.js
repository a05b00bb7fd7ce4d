// What the player has chosen and the server has not yet answered. It is kept in the browser, so it outlives a reload.

/** @import {Game, Match} from "../logic/types.js" */
/** @import {Intent} from "../logic/intents.js" */
import { Refusal } from "../logic/connection.js";
import { intentInWords, REQUESTS, whatBecameOf } from "../logic/intents.js";
import { insist } from "../ui/api.js";
import { withCards } from "../ui/dom.js";
import { reportUndone, setUnsent } from "../ui/notices.js";
import { randomText } from "../ui/random.js";
import { cutAccepted } from "../ui/seals.js";
import { recall, remember } from "../ui/storage.js";

const INTENTS_KEPT = 50;
const FRESH_WISH_MS = 10 * 60_000;

// Other tabs keep theirs in the same list.
const stored = () => recall("outbox", /** @type {Intent[]} */ ([])).map(withMoveAsText);

/** Release 1.1 kept a move in two parts, and one may be waiting as a new release comes. @param {Intent & {card?: string}} intent @returns {Intent} */
function withMoveAsText(intent) {
  const { action, card = "" } = intent;
  return action === "move" || action in REQUESTS
    ? intent
    : { ...intent, action: "move", move: `${action} ${card}`.trim() };
}

export class Outbox {
  /** @type {Intent[]} */
  #waiting = [];
  #game;

  /** It takes up whatever an earlier page left unanswered. @param {string} matchId @param {Game} game */
  constructor(matchId, game) {
    this.#game = game;
    this.route = `/api/matches/${matchId}`;
    this.#set(stored().filter((intent) => intent.match === matchId));
  }

  get isEmpty() {
    return this.#waiting.length === 0;
  }

  /** @param {Intent[]} waiting */
  #set(waiting) {
    this.#waiting = waiting;
    setUnsent([...new Set(waiting.map((intent) => intentInWords(intent, this.#game)))]);
  }

  /** @param {Match} match @param {Pick<Intent, "action" | "move" | "cut">} choice */
  add({ id, seq, view }, choice) {
    // Giving up can be chosen while a move is still waiting, and then comes after it.
    const follows = Math.max(seq, ...this.#waiting.map((earlier) => earlier.seq + 1));
    const intent = {
      ...choice,
      id: randomText(),
      at: Date.now(),
      match: id,
      seq: follows,
      hand: view.hand_number,
      step: view.events.length,
    };
    remember("outbox", [...stored(), intent].slice(-INTENTS_KEPT));
    this.#set([...this.#waiting, intent]);
  }

  /** @returns {Promise<Match>} */
  fetchMatch() {
    return insist("GET", this.route);
  }

  /** @param {Intent} intent @returns {Promise<Match>} */
  async #post(intent) {
    const { action, move, seq, cut } = intent;
    if (action === "claim" || action === "resign") return insist("POST", `${this.route}/${action}?seq=${seq}`);
    if (action === "take-back") return insist("POST", `${this.route}/take-back`, { seq });
    /** @type {Match} */
    const match = await insist("POST", `${this.route}/moves`, { move, seq, cut });
    if (cut !== undefined) cutAccepted(match.id, intent.hand + 1, cut);
    return match;
  }

  /** @param {Intent} intent @returns {Promise<Match>} */
  async #deliver(intent) {
    try {
      return await this.#post(intent);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const match = await this.fetchMatch();
      // A friend's move is no reason not to give up, unless the wish itself has grown old.
      const isFirm = intent.action === "resign" && match.friend && Date.now() - intent.at < FRESH_WISH_MS;
      if (isFirm && !match.result && match.seq !== intent.seq) return this.#deliver({ ...intent, seq: match.seq });
      const news = whatBecameOf(intent, match, error.message, this.#game);
      if (news) reportUndone(withCards(news));
      return match;
    }
  }

  /**
   * Send the oldest intent until it is answered. If it was not carried out, the player is told.
   * @returns {Promise<Match>} The match as the server then has it.
   */
  async sendNext() {
    const [intent] = this.#waiting;
    try {
      return await this.#deliver(intent);
    } finally {
      remember(
        "outbox",
        stored().filter(({ id }) => id !== intent.id),
      );
      this.#set(this.#waiting.slice(1));
    }
  }
}
