// An invitation: give a name, and sit down.

import { onPress, request } from "../ui/api.js";
import { confirmed } from "../ui/dialogs.js";
import { byId, named } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { connectSeatingForm } from "../ui/seating.js";

/** Someone who gives the inviter's name has probably opened their own link. @param {string} name @param {string} inviter */
async function isGuest(name, inviter) {
  if (name.trim().localeCompare(inviter, undefined, { sensitivity: "base" })) return true;
  const text = ["It was made by ", named(inviter), ". If that is you, sitting down would take your friend’s seat."];
  if (await confirmed({ title: "Is this your own link?", text, yes: "No, sit down", no: "Yes, it’s mine" }))
    return true;
  byId("own-link", HTMLDetailsElement).open = true;
  byId("own-link").scrollIntoView({ block: "nearest" });
  return false;
}

runPage(() => {
  const { invitation, inviter = "" } = document.getElementById("seat-form")?.dataset ?? {};
  if (!invitation) return;
  onPress("#decline", async () => {
    await request("DELETE", `/api/invitations/${invitation}`);
    location.replace("/");
  });
  connectSeatingForm(
    "seat",
    () => [`/api/invitations/${invitation}/accept`],
    async (name) => !document.getElementById("own-link") || isGuest(name, inviter),
  );
});
