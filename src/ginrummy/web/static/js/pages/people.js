// Friends' and clubs' pages: buttons that change one thing, and the forms for a club, for joining and for an event.

import { _ } from "../logic/language.js";
import { onPress, request } from "../ui/api.js";
import { confirmed, openDialog } from "../ui/dialogs.js";
import { all, byId, part } from "../ui/dom.js";
import { connectField } from "../ui/fields.js";
import { askForName } from "../ui/naming.js";
import { runPage } from "../ui/page.js";
import { clearNotifications, connectPushSwitch, pushOffer } from "../ui/push.js";
import { takeTypedName } from "../ui/seating.js";
import { postOnce } from "../ui/starting.js";
import { recall, remember } from "../ui/storage.js";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const USUAL_DAYS = { duplicate: 6, "round-robin": 28 };

/** @param {Promise<{path: string}>} made */
async function goTo(made) {
  location.assign((await made).path);
  return "";
}

/** @param {Promise<{path: string}>} joined */
async function enterClub(joined) {
  remember("just-joined", (await joined).path);
  return goTo(joined);
}

async function offerPushToANewMember() {
  if (recall("just-joined", "") !== location.pathname) return;
  remember("just-joined", "");
  const offer = await pushOffer(_("Shall we tell you of the club’s new events, and when it is your turn?"));
  if (!offer) return;
  const place = () => part(document, ".content").prepend(offer);
  place();
  // One that has been answered has no parent.
  addEventListener("refreshed", () => offer.parentElement && place());
}

/** @param {DOMStringMap} dataset The button's. */
async function send({ sends = "", body, question, then }) {
  if (question && !(await confirmed(JSON.parse(question)))) return;
  const [method, path] = sends.split(" ");
  await request(method, path, body && JSON.parse(body));
  if (then) location.replace(then);
  else location.reload();
}

/** @param {string | undefined} club Unless it is to be founded. @param {string} name */
async function nameClub(club, name) {
  if (!club) return enterClub(postOnce("/api/clubs", { name }));
  await request("PATCH", `/api/clubs/${club}`, { name });
  location.reload();
  return "";
}

/** Late on that day, as a field for the local time takes it. @param {number} days */
function eveningAfter(days) {
  const then = new Date(Date.now() + days * DAY_MS);
  return `${new Date(then.getTime() - then.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10)}T22:00`;
}

/** @param {HTMLFormElement} form */
function connectEventForm(form) {
  const closes = byId("event-field", HTMLInputElement);
  const chosenKind = () => /** @type {keyof typeof USUAL_DAYS} */ (new FormData(form).get("kind"));
  function showKind() {
    for (const node of all("[data-only]")) node.hidden = node.dataset.only !== chosenKind();
    closes.defaultValue = eveningAfter(USUAL_DAYS[chosenKind()]); // a time that was typed stays
  }
  form.addEventListener("change", showKind);
  showKind();
  connectField("event", (typed) => {
    const fields = new FormData(form);
    const event = {
      kind: chosenKind(),
      game: form.dataset.game,
      rules: JSON.parse(String(fields.get("rules"))),
      closes_at: new Date(typed).toISOString(),
      ...(chosenKind() === "duplicate"
        ? { level: fields.get("level"), weekly: fields.has("weekly") }
        : { members: fields.getAll("member").map(Number) }),
    };
    return goTo(postOnce(`/api/clubs/${form.dataset.club}/events`, event));
  });
}

runPage(() => {
  onPress("[data-sends]", ({ dataset }) => send(dataset));
  onPress("#found-club", async () => (await askForName(_("The club’s members will see it."))) && openDialog("club"));
  const {
    "club-form": club,
    "join-form": joining,
    "event-form": event,
    "compare-form": pair,
  } = Object.fromEntries([...document.forms].map((form) => [form.id, form]));
  if (club) connectField("club", (name) => nameClub(club.dataset.club, name));
  if (joining)
    connectField("join", async (name) => {
      await takeTypedName("join", name);
      return enterClub(
        request("POST", `/api/clubs/${joining.dataset.club}/members`, { invite: joining.dataset.invite }),
      );
    });
  if (event) connectEventForm(event);
  pair?.addEventListener("change", () => pair.submit());
  connectPushSwitch();
  offerPushToANewMember();
  clearNotifications();
});
