// The home page: choose the rules, and start at a level.

/** @import {Choice, Keeper, Rules} from "../ui/rules-form.js" */
import { onPress } from "../ui/api.js";
import { openDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { chosenPreset, chosenRules, connectRulesForm } from "../ui/rules-form.js";
import { connectSeatingForm } from "../ui/seating.js";
import { changeSettings, settings } from "../ui/settings.js";
import { startMatch } from "../ui/starting.js";

/** @type {{choice: Required<Choice>, rules: Rules} | null} An invitation's own rules, which leave Home's alone. */
let invited = null;
let isInviting = false;

function showChoice() {
  byId("rules-name").textContent = chosenPreset().dataset.title ?? "";
  byId("invite-rules").textContent = chosenPreset(invited?.choice.preset).dataset.title ?? "";
}

/** @type {Keeper} */
const keeper = {
  read: () => (isInviting && invited ? invited.choice : settings),
  write(change, rules) {
    if (!isInviting) return changeSettings(change);
    invited = { choice: { ...keeper.read(), ...change }, rules };
    showChoice();
  },
};

runPage(() => {
  connectRulesForm(keeper);
  onPress("[data-level]", ({ dataset: { level } }) => startMatch("/api/matches", { level, rules: chosenRules() }));
  onPress("[data-invites]", ({ dataset }) =>
    startMatch("/api/invitations", { friend: dataset.invites, rules: chosenRules() }),
  );
  connectSeatingForm("invite", () => {
    const move_seconds = Number(byId("invite-clock", HTMLSelectElement).value) || null;
    return ["/api/invitations", { rules: invited?.rules ?? chosenRules(), move_seconds }];
  });
  byId("invite-rules").addEventListener("click", () => {
    isInviting = true;
  });
  byId("rules").addEventListener("close", () => {
    if (isInviting) openDialog("invite");
    isInviting = false;
  });
  addEventListener("settings", showChoice);
  addEventListener("refreshed", showChoice);
  showChoice();
  // Asking has them graded for the next visit. Nothing may move under a finger, so the answer is unused.
  if (settings.coach && document.querySelector("[data-ungraded]")) fetch("/api/me/rating").catch(() => {});
});
