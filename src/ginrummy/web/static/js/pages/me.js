// The player's own page: the name and portrait, the rating, the recovery code, and deleting it all.

/** @import {Api, RecoveryCode} from "../logic/types.js" */
import { Refusal } from "../logic/connection.js";
import { _, language, locale, placed } from "../logic/language.js";
import { onPress, quietly, request } from "../ui/api.js";
import { answerTo, confirmed } from "../ui/dialogs.js";
import { all, byId, html, named, part } from "../ui/dom.js";
import { connectField } from "../ui/fields.js";
import { currentPlayer, rename } from "../ui/naming.js";
import { runPage } from "../ui/page.js";
import { connectOwnPortrait } from "../ui/portraits.js";
import { connectPushSwitch } from "../ui/push.js";
import { randomText } from "../ui/random.js";
import { forgetSettings, settings } from "../ui/settings.js";
import { copySelected } from "../ui/sharing.js";
import { recall, remember } from "../ui/storage.js";

const CONFLICT = 409;
const POLL_MS = 300;
const MOST_POLLS = 60;
const KEPT_ABOUT_MATCHES = ["deals", "orders", "outbox", "starts"];

const heading = byId("player-name");
/** The match or invitation whose page sent the player here to enter a code. */
const [cameFor] = /^\/(play|review|invite)\/\w+$/.exec(new URLSearchParams(location.search).get("then") ?? "") ?? [];

/** The player on screen, whom every change names: another tab may have made this browser someone else. */
const shownId = () => heading.dataset.player ?? "";

/** @param {{id: string, name: string}} player */
function showPlayer({ id, name }) {
  heading.dataset.player = id;
  heading.textContent = byId("name-field", HTMLInputElement).value = name;
  byId("export", HTMLAnchorElement).search = `player=${id}`;
  byId("your-data").hidden = byId("other-devices").hidden = false;
  document.getElementById("done")?.remove();
}

/** @param {string} name */
async function saveName(name) {
  showPlayer(await rename(shownId(), name));
  return _("Saved.");
}

const isBringing = () => byId("bring", HTMLInputElement).checked;

/** @param {"recovered" | "replaced" | "deleted"} done */
function reloadSaying(done) {
  const isAllGone = done === "deleted" || (done === "replaced" && !isBringing());
  if (isAllGone) for (const key of KEPT_ABOUT_MATCHES) remember(key, []);
  if (shownId()) forgetSettings();
  location.replace(cameFor && done !== "deleted" ? cameFor : `/me?done=${done}`);
}

/** @param {string} code */
async function recover(code) {
  // A QR code works once, and the key lets this browser alone try again if the answer is lost.
  const key = recall("recovery-key", "") || randomText();
  remember("recovery-key", key);
  const send = (choice = {}) =>
    request("POST", `/api/me/recover?player=${shownId()}`, { code, ...choice }, { "idempotency-key": key });
  let fate = "keep";
  try {
    await send();
  } catch (error) {
    const player = error instanceof Refusal && error.status === CONFLICT ? await currentPlayer() : null;
    if (player?.id !== shownId()) throw error;
    byId("switch-name").textContent = player.name;
    fate = await answerTo("switch");
    if (!fate) return "";
    await send({ replace: true, delete: fate === "delete", bring: isBringing() });
  }
  remember("recovery-key", "");
  reloadSaying(fate === "delete" ? "replaced" : "recovered");
  return "";
}

async function makeCode() {
  const question = {
    title: _("Make a new code?"),
    text: _("Your old code will stop working."),
    yes: _("New code"),
    no: _("Cancel"),
  };
  if (byId("make-code").dataset.hasCode && !(await confirmed(question))) return;
  /** @type {RecoveryCode} */
  const { code, qr_svg = "" } = await request("POST", `/api/me/recovery-code?qr=true&player=${shownId()}`);
  byId("code-picture").replaceChildren(...new DOMParser().parseFromString(qr_svg, "text/html").body.children);
  byId("code").textContent = code;
  byId("code-box").hidden = false;
  byId("code-offer").hidden = true;
  const scan = byId("code-scan");
  const expired = html("p", {}, _("The QR code has expired."));
  setTimeout(() => scan.replaceChildren(expired), Number(scan.dataset.minutes) * 60_000);
  byId("copy-code").focus({ preventScroll: true });
  byId("code-box").scrollIntoView({ block: "nearest" });
  const made = !shownId() && (await currentPlayer());
  if (made) showPlayer(made);
}

async function signOutOthers() {
  const text = _("Only this browser will play as you. Another can come back only with your latest recovery code.");
  if (!(await confirmed({ title: _("Sign out your other devices?"), text, yes: _("Sign them out"), no: _("Cancel") })))
    return;
  await request("DELETE", `/api/me/other-devices?player=${shownId()}`);
  byId("sign-out-status").textContent = _("Your other devices have been signed out.");
}

async function copyCode() {
  getSelection()?.selectAllChildren(byId("code"));
  const isCopied = await copySelected(byId("code").textContent ?? "");
  byId("copy-code").textContent = isCopied ? _("Copied") : _("Not copied: copy it by hand");
}

async function deletePlayer() {
  const gone = _(
    "The name %(name)s, with your matches, statistics, and results on leaderboards and challenges, will be gone for good.",
  );
  const kept = _(
    "Friends keep the matches that you played together, without your name, and win any that are under way.",
  );
  const text = [...placed(gone, { name: named(heading.textContent ?? "") }), " ", kept];
  if (!(await confirmed({ title: _("Delete everything?"), text, yes: _("Delete"), no: _("Keep it") }))) return;
  await request("DELETE", `/api/me?player=${shownId()}`);
  reloadSaying("deleted");
}

/** Asking for the rating has the matches that are due graded, some at a time. A slow answer is no trouble to report. */
async function finishRating() {
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    /** @type {Api["PlayingRating"]} */
    const { pending } = await quietly("GET", "/api/me/rating");
    if (!pending) break;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  const fresh = await fetch(location.href, { headers: { "page-language": language } });
  const page = new DOMParser().parseFromString(await fresh.text(), "text/html");
  const panel = part(page, "#rating");
  if (part(page, "#player-name").dataset.player !== shownId() || Number(panel.dataset.pending))
    throw new Error("The rating is not ready.");
  byId("rating").replaceWith(panel);
}

let isRating = false;

function rateIfWanted() {
  if (isRating || !settings.coach || !Number(document.getElementById("rating")?.dataset.pending)) return;
  isRating = true;
  finishRating().catch(() => {
    byId("rating-status").textContent = _("Some matches are not rated yet. Come back in a minute.");
  });
}

/** The code is in the link's fragment, which no server, log or link preview is sent. */
async function followLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  const change = shownId()
    ? _("This link holds a recovery code. This device would play as the code’s owner, in place of %(name)s.")
    : _("This link holds a recovery code. This device would play as the code’s owner.");
  const warning = _("Go on only if you made the code yourself: whoever made it will see all that you play.");
  const text = [...placed(change, { name: named(heading.textContent ?? "") }), " ", warning];
  if (!(await confirmed({ title: _("Bring your record here?"), text, yes: _("Use the code"), no: _("Cancel") })))
    return;
  // Through the form, so that a refusal is shown where a typed code's is.
  byId("recover-field", HTMLInputElement).value = code;
  byId("recover-form").scrollIntoView({ block: "center" });
  byId("recover-form", HTMLFormElement).requestSubmit();
}

runPage(() => {
  // The confirmation is true only now, so a reload or a bookmark must not repeat it.
  const address = new URL(location.href);
  for (const name of ["done", "then"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);
  document.getElementById("done")?.focus();
  connectField("name", saveName);
  connectField("recover", recover);
  onPress("#make-code", makeCode);
  onPress("#copy-code", copyCode);
  onPress("#sign-out-others", signOutOthers);
  onPress("#delete", deletePlayer);
  addEventListener("hashchange", followLink);
  followLink();
  connectOwnPortrait();
  connectPushSwitch();
  for (const earned of all("#shelf time"))
    earned.textContent = new Date(earned.getAttribute("datetime") ?? "").toLocaleDateString(locale, {
      dateStyle: "medium",
    });
  addEventListener("settings", rateIfWanted);
  rateIfWanted();
});
