// The end of a match with a friend: the head-to-head, and a rematch.

/** @import {Session} from "./session.js" */
/** @import {Match} from "../logic/types.js" */
import { headToHead, isInTouch, rematchInWords } from "../logic/friend.js";
import { _ } from "../logic/language.js";
import { onPress, request } from "../ui/api.js";
import { byId, html, write } from "../ui/dom.js";
import { note } from "../ui/notices.js";

/** @param {Session} session */
export function connectRematch(session) {
  const [button, route] = [byId("rematch"), `/api/matches/${session.match.id}/rematch`];
  const drop = html("button", { type: "button", id: "drop-rematch", class: "button" });
  button.after(drop);
  /** @type {string | null | undefined} Whose offer was standing, as last shown. One made before this page is no news. */
  let standing = session.latest.friend?.rematch_offered_by === "opponent" ? "opponent" : null;
  const show = () => {
    const { latest } = session;
    const { rematch_offered_by: offeredBy, rematch_id: next, called_off } = latest.friend ?? {};
    // Whoever is waiting for an answer goes straight to the new table.
    if (next && standing === "you") return location.assign(`/play/${next}`);
    const words = rematchInWords(latest);
    const isNews = offeredBy === "opponent" ? standing !== "opponent" : !offeredBy && standing === "you";
    if (words && isNews && !byId("sheet").hasAttribute("open")) note(words);
    standing = next ? null : offeredBy;
    write(byId("head-to-head"), `${headToHead(latest)} ${words}`.trim());
    const offer = standing === "opponent" ? _("Accept rematch") : standing ? _("Waiting…") : _("Rematch");
    write(button, next ? _("Go to the rematch") : offer);
    button.hidden = !next && !isInTouch(latest);
    button.setAttribute("aria-disabled", String(standing === "you"));
    write(drop, standing === "you" ? _("Withdraw") : _("Decline"));
    drop.hidden = !standing;
    byId("sheet").toggleAttribute("data-called-off", Boolean(called_off));
  };
  session.addEventListener("answered", show);
  show();
  onPress("#rematch", async () => {
    /** @type {Match} */
    const answer = await request("POST", route);
    if (answer.id !== session.match.id) return location.assign(`/play/${answer.id}`);
    standing = "you";
    await session.catchUp();
  });
  onPress("#drop-rematch", () => request("DELETE", route).finally(() => session.catchUp()));
}
