// An invitation: give a name, and sit down.

import { _, placed } from "../logic/language.js";
import { onPress, request } from "../ui/api.js";
import { confirmed } from "../ui/dialogs.js";
import { byId, named } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { connectSeatingForm } from "../ui/seating.js";

/** Someone who gives the inviter's name has probably opened their own link. @param {string} name @param {string} inviter */
async function isGuest(name, inviter) {
  if (name.trim().localeCompare(inviter, undefined, { sensitivity: "base" })) return true;
  const text = placed(_("It was made by %(name)s. If that is you, sitting down would take your friend’s seat."), {
    name: named(inviter),
  });
  if (await confirmed({ title: _("Is this your own link?"), text, yes: _("No, sit down"), no: _("Yes, it’s mine") }))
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
