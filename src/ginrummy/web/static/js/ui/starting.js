// Starting a match, or anything else: one, however often the button is pressed or the answer is lost.

/** @import {Invited, Match} from "../logic/types.js" */
import { Refusal } from "../logic/connection.js";
import { request } from "./api.js";
import { randomText } from "./random.js";
import { recall, remember } from "./storage.js";

/** @typedef {{request: string, key: string, at: number}} Start One that has had no answer. */

// After this long, pressing the button again is a new wish, and not a second try at the old one.
const SAME_START_MS = 10 * 60_000;

/** @type {Promise<Match | Invited> | null} The match that this page is about to leave for. */
let opening = null;

const unanswered = () =>
  recall("starts", /** @type {Start[]} */ ([])).filter(({ at }) => Date.now() - at < SAME_START_MS);

/** @template Reply @param {string} route @param {unknown} body @returns {Promise<Reply>} */
export async function postOnce(route, body) {
  const asked = JSON.stringify([route, body]);
  const others = () => unanswered().filter((earlier) => earlier.request !== asked);
  const key = unanswered().find((earlier) => earlier.request === asked)?.key ?? randomText();
  remember("starts", [...others(), { request: asked, key, at: Date.now() }]);
  try {
    /** @type {Reply} */
    const answer = await request("POST", route, body, { "idempotency-key": key });
    remember("starts", others());
    return answer;
  } catch (error) {
    if (error instanceof Refusal && error.status) remember("starts", others());
    throw error;
  }
}

/** @param {string} route @param {unknown} [body] */
export async function startMatch(route, body) {
  opening ??= postOnce(route, body).catch((error) => {
    opening = null;
    throw error;
  });
  const answer = await opening;
  location.assign(`/play/${"match" in answer ? answer.match.id : answer.id}`);
}
