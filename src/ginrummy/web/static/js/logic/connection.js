// Requests that ride out a dropped network or a restarting server.

const PAUSES_MS = [400, 800, 1500, 3000, 5000];
const TIMEOUT_MS = 12_000;
const WORTH_RETRYING = new Set([502, 503, 504]);
const UNREACHABLE = "The site cannot be reached. Check your connection, and try again.";

/** An answer that trying again would not change, or (with status 0) no answer at all. */
export class Refusal extends Error {
  /** @param {number} status @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/**
 * @typedef {object} Surroundings
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch
 * @property {(ms: number) => Promise<void>} pause May end early, as when the network comes back.
 * @property {(trouble: string | null) => void} report Why the page is waiting; null when it no longer is.
 * @property {(release: string | null) => void} [onRelease]
 */

/**
 * @param {Surroundings} surroundings @param {string} path @param {RequestInit} init
 * @returns {Promise<{status: number, data: any}>} Status 0 if nothing readable came back.
 */
async function attempt({ fetch, onRelease }, path, init) {
  try {
    const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    onRelease?.(response.headers.get("x-release"));
    const isJson = response.headers.get("content-type")?.includes("json");
    // A page where JSON should be is a captive portal's, not ours.
    if (response.ok && !isJson && response.status !== 204) return { status: 0, data: null };
    return { status: response.status, data: isJson ? await response.json() : null };
  } catch {
    return { status: 0, data: null };
  }
}

/**
 * Sending a move again is safe, because it carries its `seq`: if the first did arrive, the second is refused.
 * @param {Surroundings} surroundings
 * @param {string} method @param {string} path @param {unknown} body @param {number} tries
 * @returns {Promise<any>}
 */
export async function send(surroundings, method, path, body, tries) {
  const init = {
    method,
    ...(body ? { body: JSON.stringify(body), headers: { "content-type": "application/json" } } : {}),
  };
  for (let failures = 0; ; failures += 1) {
    const { status, data } = await attempt(surroundings, path, init);
    const isPassing = status === 0 || WORTH_RETRYING.has(status);
    if (isPassing && failures + 1 < tries) {
      surroundings.report(status ? "The site is busy. Trying again…" : "Connection lost. Trying again…");
      await surroundings.pause(PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]);
      continue;
    }
    if (failures) surroundings.report(null);
    if (status >= 200 && status < 300) return data;
    throw new Refusal(isPassing ? 0 : status, data?.detail ?? UNREACHABLE);
  }
}
