// Asking again until the server has worked something out.

/** @import {Working} from "../logic/types.js" */
import { Refusal } from "../logic/connection.js";
import { _ } from "../logic/language.js";

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 1500;
const BACKOFF = 1.25;
const MOST_POLLS = 120;

/** @template {object} T @param {() => Promise<T | Working>} ask @returns {Promise<T>} */
export async function whenReady(ask) {
  for (let polls = 0; polls < MOST_POLLS; polls += 1) {
    const answer = await ask();
    if (!("status" in answer)) return answer;
    await new Promise((resolve) => setTimeout(resolve, Math.min(FIRST_WAIT_MS * BACKOFF ** polls, LONGEST_WAIT_MS)));
  }
  throw new Refusal(0, _("The coach has a long queue. Reload this page in a few minutes."));
}
