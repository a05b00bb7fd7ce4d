// Typed notes between friends. One stays on the table until it is read, and its words are only ever text.

/** @import {Api} from "../logic/types.js" */
/** @import {Session} from "./session.js" */
import { _, ngettext } from "../logic/language.js";
import { asName, opponent } from "../logic/opponent.js";
import { nameOf } from "../logic/words.js";
import { explain, oneAtATime, quietly, request } from "../ui/api.js";
import { announce, byId, html, named, part } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { playSound } from "../ui/sound.js";
import { postOnce } from "../ui/starting.js";
import { localTime } from "../ui/times.js";

/** @param {Api["Note"]} note */
const itemOf = ({ by, text, written_at }) =>
  html(
    "li",
    { class: by },
    html("small", {}, named(nameOf(by)), ` · ${localTime(written_at)}`),
    html("p", { dir: "auto" }, text),
  );

/** @param {Session} session */
function connectWriting(session) {
  const [form, field] = [byId("note-form"), byId("note-field", HTMLInputElement)];
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    oneAtATime(part(form, "button"), async () => {
      const text = field.value;
      await postOnce(`/api/matches/${session.match.id}/notes`, { text });
      // The player may have begun the next while this one was on its way.
      if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
      await session.catchUp();
    });
  });
}

/** @param {Session} session */
function connectMuting(session) {
  const muted = /** @type {HTMLInputElement} */ (part(byId("reactions"), "[name=muted]"));
  const show = () => Object.assign(muted, { checked: Boolean(session.latest.friend?.muted) });
  byId("reactions").addEventListener("opening", show);
  muted.addEventListener("change", async () => {
    await request("PATCH", `/api/friends/${session.latest.friend?.id}`, { muted: muted.checked }).catch((error) => {
      show();
      explain(error);
    });
    await session.catchUp();
  });
}

/** @param {Session} session */
export function connectNotes(session) {
  const [dialog, list] = [byId("reactions", HTMLDialogElement), byId("notes")];
  const [words, open] = [html("span"), html("button", { type: "button", "data-opens": "reactions" })];
  const putAway = html("button", { type: "button", id: "note-read" }, _("OK"));
  const waiting = html("div", { id: "new-note", class: "message", hidden: "" }, words, open, putAway);
  byId("note").before(waiting);
  let [readUpTo, toldUpTo, listed] = [0, 0, ""];

  const heard = () => session.latest.notes.filter(({ by }) => by === "you" || settings.reactions);
  const unread = () => heard().filter(({ is_new, number }) => is_new && number > readUpTo);

  /** If the server does not hear of it, the note is only shown once more. */
  function markRead() {
    const latest = unread().at(-1);
    if (!latest) return;
    readUpTo = latest.number;
    quietly("POST", `/api/matches/${session.match.id}/notes/read`, { up_to: readUpTo }).catch(() => {});
  }

  function showList() {
    const numbers = `${heard().map(({ number }) => number)}`;
    if (listed !== numbers) list.replaceChildren(...heard().map(itemOf));
    list.hidden = !numbers;
    if (listed !== numbers) list.scrollTop = list.scrollHeight;
    listed = numbers;
  }

  function show() {
    const [latest, name] = [unread().at(-1), opponent.label];
    if (latest && latest.number > toldUpTo) {
      announce(_("A note from %(name)s is waiting.", { name: opponent.object }));
      playSound("summons");
      toldUpTo = latest.number;
    }
    if (dialog.open) showList();
    if (dialog.open && !document.hidden) markRead();
    const { length } = unread();
    waiting.hidden = !length;
    putAway.hidden = length > 1;
    open.textContent = length > 1 ? _("Read") : _("Reply");
    words.textContent =
      length > 1
        ? ngettext("%(num)s new note from %(name)s", "%(num)s new notes from %(name)s", length, { name })
        : _("%(name)s: “%(words)s”", { name, words: asName(latest?.text ?? "") });
  }

  putAway.addEventListener("click", () => {
    markRead();
    show();
  });
  dialog.addEventListener("opening", () => {
    listed = "";
    // It has no height until it is shown, which is before the next paint.
    queueMicrotask(show);
  });
  session.addEventListener("answered", show);
  addEventListener("settings", show);
  connectWriting(session);
  connectMuting(session);
  show();
}
