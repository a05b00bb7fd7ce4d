// Notifications: how they stand in this browser, the offer of them, and their switch.

/** @import {Api} from "../logic/types.js" */
import { Refusal } from "../logic/connection.js";
import { _, language } from "../logic/language.js";
import { onPress, quietly, request } from "./api.js";
import { html, part } from "./dom.js";
import { note } from "./notices.js";
import { isInstalled } from "./page.js";
import { recall, remember } from "./storage.js";
import { loadStyles } from "./styles.js";
import { startWorker } from "./worker.js";

/** @typedef {"insecure" | "needs-copy" | "unsupported" | "blocked" | "off" | "on"} State */

const ROUTE = "/api/me/push-subscriptions";
const DAY_MS = 86_400_000;
const QUIET_DAYS = { declined: 14, turnedOff: 365 };
const SUBSCRIBING_MS = 30_000;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = () => /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

const registration = async () => navigator.serviceWorker?.getRegistration().catch(() => undefined);
const ownSubscription = async () => (await registration())?.pushManager.getSubscription().catch(() => null);

/** @param {number} days */
const offerNoSoonerThan = (days) => remember("offer-push-at", Date.now() + days * DAY_MS);

/** On only if the server agrees: it forgets a subscription when this browser becomes another player. @returns {Promise<State>} */
async function currentState() {
  if (!isSecureContext) return "insecure";
  if (isIos() && !isInstalled()) return "needs-copy";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  const own = Notification.permission === "granted" && (await ownSubscription());
  if (!own) return "off";
  /** @type {Api["Subscriptions"]} */
  const { subscriptions } = await quietly("GET", ROUTE);
  const kept = subscriptions.find(({ endpoint }) => endpoint === own.endpoint);
  if (kept && kept.language !== language) quietly("POST", ROUTE, own).catch(() => {});
  return kept ? "on" : "off";
}

/** Afresh, since one that the server does not have may be dead, or made with another key. @param {string} key */
async function subscribe(key) {
  const { pushManager } = await startWorker();
  await (await pushManager.getSubscription())?.unsubscribe();
  const applicationServerKey = Uint8Array.from(atob(key.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function turnOn() {
  // Before anything is awaited, or Safari would not count the press.
  if ((await Notification.requestPermission()) !== "granted")
    throw new Refusal(0, _("The browser did not allow notifications, so they are off."));
  /** @type {Api["Subscriptions"]} */
  const { public_key } = await request("GET", ROUTE);
  const givenUp = new Promise((resolve) => setTimeout(resolve, SUBSCRIBING_MS));
  const made = await Promise.race([subscribe(public_key).catch(() => null), givenUp]);
  if (!made)
    throw new Refusal(0, _("This browser could not set up notifications. They may be off in its own settings."));
  await request("POST", ROUTE, made);
  offerNoSoonerThan(0);
}

async function turnOff() {
  const own = await ownSubscription();
  if (own) await request("DELETE", ROUTE, own);
  offerNoSoonerThan(QUIET_DAYS.turnedOff);
  await own?.unsubscribe().catch(() => {});
  if (!isInstalled()) await (await registration())?.unregister();
}

/** Those about the page that is now in sight have done their work. */
export async function clearNotifications() {
  const shown = await (await registration())?.getNotifications?.({ tag: location.pathname }).catch(() => []);
  for (const notification of shown ?? []) notification.close();
}

/**
 * Nothing where they are on already, cannot be had, or have lately been declined.
 * @param {string} question
 * @returns {Promise<HTMLElement | null>} For the caller to place. It removes itself once it is answered.
 */
export async function pushOffer(question) {
  if (Date.now() < recall("offer-push-at", 0)) return null;
  const state = await currentState().catch(() => null);
  if ((state !== "off" && state !== "needs-copy") || !(await loadStyles("push").catch(() => null))) return null;
  const yes =
    state === "off"
      ? html("button", { type: "button", id: "accept-push" }, _("Yes, tell me"))
      : html("a", { href: "/home-screen" }, _("Show me how"));
  const no = html("button", { type: "button", id: "decline-push" }, _("Not now"));
  const offer = html("div", { id: "push-offer", class: "message", role: "status" });
  offer.append(html("span", {}, question), html("div", {}, yes, no));
  no.addEventListener("click", () => {
    offerNoSoonerThan(QUIET_DAYS.declined);
    offer.remove();
  });
  return offer;
}

onPress("#accept-push", async (button) => {
  offerNoSoonerThan(QUIET_DAYS.declined); // unless it works
  await turnOn().finally(() => button.closest("#push-offer")?.remove());
  note(_("Notifications are on. You can turn them off on the You page."));
});

/** @param {State} state */
const inWords = (state) =>
  ({
    insecure: _("They need a secure (https) address, and this page does not have one."),
    "needs-copy": _("An iPhone or iPad shows them only from a copy of this site on its home screen."),
    unsupported: _("This browser cannot show them."),
    blocked: _("They are blocked for this site. Allow them in the settings of your browser or device, and come back."),
    off: _("They are off on this device."),
    on: _("They are on for this device."),
  })[state];

/** The panel that the macro `push_switch` makes, if the page has it. */
export function connectPushSwitch() {
  async function show() {
    if (!document.getElementById("push")) return;
    const state = await currentState().catch(() => null);
    const panel = part(document, "#push");
    part(panel, "[role=status]").textContent = state
      ? inWords(state)
      : _("Whether they are on cannot be checked just now.");
    part(panel, "a").hidden = state !== "needs-copy";
    const button = part(panel, "button");
    button.hidden = state !== "on" && state !== "off";
    button.dataset.means = state === "on" ? "off" : "on";
    button.textContent = state === "on" ? _("Turn notifications off") : _("Turn notifications on");
  }
  onPress("#push button", ({ dataset }) => (dataset.means === "on" ? turnOn() : turnOff()).finally(show));
  for (const type of ["refreshed", "online"]) addEventListener(type, show);
  document.addEventListener("visibilitychange", show);
  show();
}
