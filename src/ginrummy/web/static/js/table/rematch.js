// The end of a match with a friend: the head-to-head, and a rematch.

/** @import {Game} from "./game.js" */
/** @import {Match} from "../logic/types.js" */
import { headToHead } from "../logic/friend.js";
import { opponent } from "../logic/opponent.js";
import { onPress, request } from "../ui/api.js";
import { byId, write } from "../ui/dom.js";
import { note } from "../ui/notices.js";

/** @param {Game} game */
export function connectRematch(game) {
  const button = byId("rematch");
  /** @type {string | null | undefined} Whose offer was standing, as last shown. One made before this page is no news. */
  let standing = game.latest.friend?.rematch_offered_by === "opponent" ? "opponent" : null;
  const show = () => {
    const { latest } = game;
    const { rematch_offered_by: offeredBy, rematch_id: next } = latest.friend ?? {};
    // Whoever is waiting for an answer goes straight to the new table.
    if (next && standing === "you") return location.assign(`/play/${next}`);
    const isNews = !next && offeredBy === "opponent" && standing !== "opponent";
    if (isNews && !byId("sheet").hasAttribute("open")) note(`${opponent.subject} offers a rematch.`);
    standing = next ? null : offeredBy;
    const offer = { you: "You have offered a rematch.", opponent: `${opponent.subject} offers a rematch.` };
    write(byId("head-to-head"), `${headToHead(latest)} ${!next && offeredBy ? offer[offeredBy] : ""}`.trim());
    write(
      button,
      next ? "Go to the rematch" : standing === "opponent" ? "Accept rematch" : standing ? "Waiting…" : "Rematch",
    );
    button.hidden = !next && !latest.opponent?.name;
    button.setAttribute("aria-disabled", String(standing === "you"));
  };
  game.addEventListener("answered", show);
  show();
  onPress("#rematch", async () => {
    /** @type {Match} */
    const answer = await request("POST", `/api/matches/${game.match.id}/rematch`);
    if (answer.id !== game.match.id) return location.assign(`/play/${answer.id}`);
    standing = "you";
    await game.catchUp();
  });
}
