// What a friend adds to the table: their name and presence, the clock, the invitation, and a call to a hidden tab.

/** @import {Api, Match} from "../logic/types.js" */
/** @import {Session} from "./session.js" */
import { clockInWords, clockOf, mayClaim, presenceInWords, summons } from "../logic/friend.js";
import { _ } from "../logic/language.js";
import { opponent } from "../logic/opponent.js";
import { onPress, quietly, request, serverNow } from "../ui/api.js";
import { confirmed } from "../ui/dialogs.js";
import { all, announce, byId, html, svg, write } from "../ui/dom.js";
import { note } from "../ui/notices.js";
import { likeness } from "../ui/portraits.js";
import { playSound } from "../ui/sound.js";
import { connectNotes } from "./notes.js";
import { connectPush } from "./push.js";
import { connectReactions } from "./reactions.js";
import { connectRematch } from "./rematch.js";
import { followFriend } from "./stream.js";

const TICK_MS = 250;
const URGENT_MS = 10_000;

const heading = () => _("With %(name)s", { name: opponent.object });

/** @param {Session} session */
function connectClock(session) {
  let spoken = "";
  const tick = () => {
    const [{ latest }, now] = [session, serverNow()];
    const clock = clockOf(latest, now);
    const words = clockInWords(latest, now);
    const isUrgent = clock !== null && clock.ms <= URGENT_MS;
    const canClaim = !session.isBusy && mayClaim(latest, now);
    if (byId("clock").textContent !== words)
      Object.assign(byId("clock"), { textContent: words, className: isUrgent ? "urgent" : "" });
    if (byId("claim").hidden === canClaim) byId("claim").hidden = !canClaim;
    const late =
      clock?.side === "you"
        ? _("Your time is up. You can still move.")
        : _("%(name)s is out of time. You may claim the match.", { name: opponent.subject });
    const warning = !isUrgent ? "" : clock.ms <= 0 ? late : clock.side === "you" ? _("Ten seconds left.") : "";
    if (warning && warning !== spoken) announce(warning);
    spoken = warning;
  };
  setInterval(tick, TICK_MS);
  session.addEventListener("arrived", tick);
  byId("claim").addEventListener("click", async () => {
    const text = _("%(name)s has run out of time. You can take the win, or go on waiting.", { name: opponent.subject });
    if (await confirmed({ title: _("Claim the match?"), text, yes: _("Claim it"), no: _("Keep waiting") }))
      await session.end("claim");
  });
}

/** The portrait that a friend has chosen, or else their initial, if their name has a letter. @param {Match["opponent"]} friend */
function showPortrait(friend) {
  const [initial] = /\p{L}\p{M}*/u.exec(friend?.name ?? "") ?? [];
  const wanted = friend?.portrait ?? initial ?? "";
  for (const portrait of all(".portrait:not(.own-portrait, .own-portrait *)")) {
    if (portrait.dataset.shows === wanted) continue;
    portrait.dataset.shows = wanted;
    portrait.querySelector("g")?.remove();
    const disc = svg("circle", { cx: 32, cy: 32, r: 32, fill: "#f0e2c0" });
    if (friend?.portrait) portrait.append(svg("g", {}, likeness(friend.portrait)));
    else if (initial) portrait.append(svg("g", {}, disc, svg("text", { x: 32, y: 44 }, initial.toUpperCase())));
  }
}

/** @param {Session} session */
function connectPresence(session) {
  let shown = "";
  const show = () => {
    const { latest } = session;
    const words = presenceInWords(latest);
    for (const node of all("[data-opponent]")) write(node, opponent.label);
    showPortrait(latest.opponent);
    write(byId("menu-title"), heading());
    write(byId("presence"), words);
    byId("presence").dataset.present = String(Boolean(latest.opponent?.present));
    if (words !== shown && words) announce(`${words}.`);
    shown = words;
  };
  session.addEventListener("answered", show);
  show();
}

/** A tab in the background says in its title, and with a sound, that the player is wanted. @param {Session} session */
function connectSummons(session) {
  let [wanted, wasOver] = [summons(session.latest), session.latest.result !== null];
  /** @param {string} [news] */
  const show = (news) => {
    const hasEnded = !wasOver && session.latest.result !== null;
    const call = news || summons(session.latest) || (hasEnded && document.hidden ? _("Match over") : "");
    if (call && call !== wanted && document.hidden) playSound("summons");
    const title = `${heading()} · ${byId("table").dataset.gameName}`;
    document.title = call && document.hidden ? `● ${call} · ${title}` : title;
    wanted = call;
    wasOver ||= hasEnded && !document.hidden;
  };
  session.addEventListener("answered", () => show());
  document.addEventListener("visibilitychange", () => show());
  // A summary has no cards, so it starts no clock.
  session.addEventListener("unread", async () => {
    /** @type {Api["MatchPage"] | null} */
    const listed = await quietly("GET", "/api/matches").catch(() => null);
    if (listed?.matches.some(({ id, hand_number }) => id === session.match.id && hand_number)) show(_("Hand dealt"));
  });
  show();
}

/** Until both have had their cards, calling off stands in for giving up. @param {Session} session */
function connectCallingOff(session) {
  const [onTable, inMenu] = [
    html("button", { type: "button", id: "call-off", class: "button", "data-calls-off": "" }, _("Call it off")),
    html("button", { type: "button", "data-calls-off": "" }, _("Call the match off")),
  ];
  byId("claim").before(onTable);
  byId("resign").before(inMenu);
  const show = () => {
    const { friend, opponent: them, view } = session.match;
    inMenu.hidden = !friend?.can_call_off;
    const wasHidden = onTable.hidden;
    onTable.hidden = inMenu.hidden || Boolean(them?.present || friend?.awaiting.includes("you"));
    if (wasHidden && !onTable.hidden && friend?.move_seconds && view.hand_number)
      note(
        _("Your clock will run as soon as %(name)s has moved. If you cannot stay, call the match off.", {
          name: opponent.object,
        }),
      );
  };
  onTable.hidden = inMenu.hidden = true;
  session.addEventListener("arrived", show);
  session.addEventListener("answered", () => queueMicrotask(show));
  onPress("[data-calls-off]", async () => {
    const text = _("It will be in nobody’s record.");
    if (!(await confirmed({ title: _("Call the match off?"), text, yes: _("Call it off"), no: _("Keep it") }))) return;
    await request("POST", `/api/matches/${session.match.id}/call-off`).finally(() => session.catchUp());
  });
}

/** People send the address that they see, so while the seat is free to anyone that is the invitation. @param {Session} session */
function connectLobby(session) {
  const show = () => {
    const { invitation_id: invitation, invited } = session.latest.friend ?? {};
    const path = invitation && !invited ? `/invite/${invitation}` : `/play/${session.match.id}`;
    for (const part of all("#lobby [data-declined]"))
      part.hidden = part.dataset.declined !== String(Boolean(invited?.declined));
    if (location.pathname !== path) history.replaceState(null, "", path);
  };
  session.addEventListener("answered", show);
  show();
  onPress("#withdraw", async () => {
    const { invitation_id: invitation, invited } = session.latest.friend ?? {};
    const question = {
      title: _("Withdraw the invitation?"),
      text: invited ? _("It will leave your friend’s home page.") : _("The link will stop working."),
      yes: _("Withdraw"),
      no: _("Keep it"),
    };
    if (!invited?.declined && !(await confirmed(question))) return;
    await request("DELETE", `/api/invitations/${invitation}`);
    location.replace("/");
  });
}

/** @param {Session} session */
export function connectFriend(session) {
  connectPresence(session);
  connectClock(session);
  connectSummons(session);
  connectReactions(session);
  connectNotes(session);
  connectRematch(session);
  connectCallingOff(session);
  connectLobby(session);
  connectPush(session);
  followFriend(session);
}
