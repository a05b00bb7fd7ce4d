// The home page: choose the rules, and start at a level.

import { onPress } from "../ui/api.js";
import { openDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { chosenPreset, chosenRules, connectRulesForm } from "../ui/rules-form.js";
import { connectSeatingForm } from "../ui/seating.js";
import { startMatch } from "../ui/starting.js";

function showChoice() {
  byId("rules-name").textContent = byId("invite-rules").textContent = chosenPreset().dataset.title ?? "";
}

runPage(() => {
  connectRulesForm();
  onPress("[data-level]", ({ dataset: { level } }) => startMatch("/api/matches", { level, rules: chosenRules() }));
  connectSeatingForm("invite", () => {
    const move_seconds = Number(byId("invite-clock", HTMLSelectElement).value) || null;
    return ["/api/invitations", { rules: chosenRules(), move_seconds }];
  });
  byId("invite-rules").addEventListener("click", () =>
    byId("rules").addEventListener("close", () => openDialog("invite"), { once: true }),
  );
  addEventListener("settings", showChoice);
  addEventListener("refreshed", showChoice);
  showChoice();
  // Asking has them graded for the next visit. Play must not change its level under a finger, so the answer is unused.
  if (document.querySelector("[data-ungraded]")) fetch("/api/me/rating").catch(() => {});
});
