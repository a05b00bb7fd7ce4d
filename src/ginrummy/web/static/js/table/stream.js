// Hearing of a friend's moves. A hidden tab asks now and then instead, since a browser has only six connections to a site.

/** @import {Session} from "./session.js" */
import { retryNow } from "../ui/notices.js";

const SILENT_MS = 45_000; // the server says something every 20 seconds, and phones drop a stream without a word
const RECONNECT_MS = [300, 1000, 2000];
const HIDDEN_POLL_MS = 4000;
const LONG_HIDDEN_POLL_MS = 30_000;
const LONG_HIDDEN_MS = 10 * 60_000;

/** @param {Session} session */
export function followFriend(session) {
  /** @type {EventSource | undefined} */
  let source;
  let [timer, failures, seenAt] = [0, 0, Date.now()];

  /** @param {number} ms */
  function connectIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  }

  /** @param {MessageEvent} event */
  function hear({ type, data }) {
    failures = 0;
    connectIn(SILENT_MS);
    session.catchUp(type === "table" ? undefined : JSON.parse(data).seq);
  }

  function connect() {
    source?.close();
    if (document.hidden) {
      session.catchUp();
      return connectIn(Date.now() - seenAt < LONG_HIDDEN_MS ? HIDDEN_POLL_MS : LONG_HIDDEN_POLL_MS);
    }
    connectIn(SILENT_MS);
    source = new EventSource(`/api/matches/${session.match.id}/events?all=true`);
    for (const type of ["message", "table", "alive"]) source.addEventListener(type, hear);
    source.addEventListener("open", () => {
      retryNow();
      session.catchUp();
    });
    // The browser's own retries stop for good at a refusal. Asking for the match also shows the player any trouble.
    source.addEventListener("error", () => {
      source?.close();
      if (failures) session.catchUp();
      connectIn(RECONNECT_MS[Math.min(failures, RECONNECT_MS.length - 1)]);
      failures += 1;
    });
  }

  document.addEventListener("visibilitychange", () => {
    seenAt = Date.now();
    // Or the server might take the end of the stream for an outage, and give the friend more time.
    if (document.hidden && session.latest.friend?.due_at)
      navigator.sendBeacon(`/api/matches/${session.match.id}/leave`);
    connect();
  });
  addEventListener("online", connect);
  connect();
}
