// An invitation: give a name, and sit down.

import { runPage } from "../ui/page.js";
import { connectSeatingForm } from "../ui/seating.js";

runPage(() => {
  const invitation = document.getElementById("seat-form")?.dataset.invitation;
  if (invitation) connectSeatingForm("seat", () => [`/api/invitations/${invitation}/accept`]);
});
