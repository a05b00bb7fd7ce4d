// Requests that ride out a dropped network or a restarting server, and say truly what they are waiting for.

import { _, language } from "./language.js";

const PAUSES_MS = [400, 800, 1500, 3000];
const SLOW_MS = 2000;
const TIMEOUT_MS = 12_000;
// Otherwise the server holds a request past our timeout while Master warms up, and the player cannot be told why.
const PREFER = "wait=5";
const BUSY = 503;

const CAUSES = {
  offline: _("You are offline."),
  unreachable: _("The site cannot be reached."),
  slow: _("No answer from the site yet."),
  portal: _("The network answered in the site’s place. It may want you to sign in."),
  fault: _("The site has a fault, not your connection."),
};

/** An answer that trying again would not change, or (with status 0) one that did not come in the tries allowed. */
export class Refusal extends Error {
  /** @param {number} status @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** @typedef {{cause: string, mayHaveArrived: boolean}} Trouble */
/**
 * @typedef {object} Surroundings
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch
 * @property {() => boolean} isOnline
 * @property {(ms: number) => Promise<void>} pause May end early, as when the network comes back.
 * @property {(trouble: Trouble | null) => void} report Why the request is waiting; null when it no longer is.
 * @property {(headers: Headers) => void} [onAnswer]
 */
/** @typedef {{method: string, path: string, body?: unknown, headers?: Record<string, string>}} Ask */

/**
 * @param {Surroundings} surroundings @param {string} path @param {RequestInit} init
 * @returns {Promise<{status: number, data: any} | {cause: string, isBusy?: boolean}>} The site's answer, or why there is none for now.
 */
async function attempt({ fetch, isOnline, onAnswer }, path, init) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  let response;
  let data;
  try {
    response = await fetch(path, { ...init, signal });
    data = response.headers.get("content-type")?.includes("json") ? await response.json() : null;
  } catch {
    return { cause: !isOnline() ? CAUSES.offline : signal.aborted ? CAUSES.slow : CAUSES.unreachable };
  }
  onAnswer?.(response.headers);
  const { ok, status } = response;
  if (ok) return data || status === 204 ? { status, data } : { cause: CAUSES.portal };
  // Our own refusals all have a `detail`. Anything else is a proxy's.
  if (typeof data?.detail !== "string") return { cause: CAUSES.fault };
  return status === BUSY ? { cause: data.detail, isBusy: true } : { status, data };
}

/**
 * Whatever is sent twice is done once: a move carries its `seq`, and a start its key.
 * @param {Surroundings} surroundings @param {Ask} ask @param {number} tries
 * @returns {Promise<any>}
 */
export async function send(surroundings, { method, path, body, headers }, tries) {
  const init = {
    method,
    headers: { prefer: PREFER, "content-type": "application/json", "page-language": language, ...headers },
    body: body ? JSON.stringify(body) : undefined,
  };
  let [mayHaveArrived, whileSilent] = [false, CAUSES.slow];
  try {
    for (let failures = 0; ; failures += 1) {
      mayHaveArrived ||= surroundings.isOnline();
      const slow = setTimeout(surroundings.report, SLOW_MS, { cause: whileSilent, mayHaveArrived });
      const answer = await attempt(surroundings, path, init).finally(() => clearTimeout(slow));
      if ("status" in answer) {
        if (answer.status < 300) return answer.data;
        throw new Refusal(answer.status, answer.data.detail);
      }
      if (failures + 1 >= tries) throw new Refusal(0, answer.cause);
      whileSilent = answer.isBusy ? answer.cause : CAUSES.slow;
      surroundings.report({ cause: answer.cause, mayHaveArrived });
      await surroundings.pause(PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]);
    }
  } finally {
    surroundings.report(null);
  }
}
