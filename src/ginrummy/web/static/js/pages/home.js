// A game's Home: choose the rules, and start at a level.

/** @import {Choice, Keeper, Rules} from "../ui/rules-form.js" */
import { onPress } from "../ui/api.js";
import { openDialog } from "../ui/dialogs.js";
import { all, byId } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { chosenPreset, chosenRules, connectRulesForm } from "../ui/rules-form.js";
import { connectSeatingForm } from "../ui/seating.js";
import { changeSettings, settings } from "../ui/settings.js";
import { startMatch } from "../ui/starting.js";
import { recall } from "../ui/storage.js";

const { game = "" } = byId("front").dataset;
// Every game but the first has settings of its own for its rules.
const prefix = `${game}_preset` in settings ? `${game}_` : "";

/** @returns {Required<Choice>} */
function ownChoice() {
  const chosen = /** @type {Record<string, any>} */ (settings);
  return { preset: chosen[`${prefix}preset`], custom_rules: chosen[`${prefix}custom_rules`] };
}

/** @type {{choice: Required<Choice>, rules: Rules} | null} An invitation's own rules, which leave Home's alone. */
let invited = null;
let isInviting = false;

/** Picking a game makes it the player's own, and so does a press of any button on its Home. @param {MouseEvent} event */
function rememberGame({ target }) {
  const pressed = target instanceof Element && target.closest(".games a, #front button");
  const picked = pressed && (pressed.getAttribute("data-game") ?? game);
  if (picked && picked !== settings.game) changeSettings({ game: picked });
}

function showChoice() {
  // Someone who has come to another game's Home is shown the way back.
  const { game: usual } = recall("settings", { game });
  for (const link of all(".games a")) link.classList.toggle("usual", link.dataset.game === usual && usual !== game);
  byId("rules-name").textContent = chosenPreset(ownChoice().preset).dataset.title ?? "";
  byId("invite-rules").textContent = chosenPreset((invited?.choice ?? ownChoice()).preset).dataset.title ?? "";
}

/** @type {Keeper} */
const keeper = {
  read: () => (isInviting && invited ? invited.choice : ownChoice()),
  write(change, rules) {
    const named = Object.entries(change).map(([name, value]) => [prefix + name, value]);
    if (!isInviting) return changeSettings(Object.fromEntries(named));
    invited = { choice: { ...keeper.read(), ...change }, rules };
    showChoice();
  },
};

runPage(() => {
  connectRulesForm(keeper);
  onPress("[data-level]", ({ dataset: { level } }) =>
    startMatch("/api/matches", { game, level, rules: chosenRules(ownChoice()) }),
  );
  onPress("[data-invites]", ({ dataset }) =>
    startMatch("/api/invitations", { game, friend: dataset.invites, rules: chosenRules(ownChoice()) }),
  );
  connectSeatingForm("invite", () => {
    const move_seconds = Number(byId("invite-clock", HTMLSelectElement).value) || null;
    return ["/api/invitations", { game, rules: invited?.rules ?? chosenRules(ownChoice()), move_seconds }];
  });
  byId("invite-rules").addEventListener("click", () => {
    isInviting = true;
  });
  byId("rules").addEventListener("close", () => {
    if (isInviting) openDialog("invite");
    isInviting = false;
  });
  addEventListener("click", rememberGame);
  addEventListener("settings", showChoice);
  addEventListener("refreshed", showChoice);
  showChoice();
  // Asking has them graded for the next visit. Nothing may move under a finger, so the answer is unused.
  if (settings.coach && document.querySelector("[data-ungraded]")) fetch("/api/me/rating").catch(() => {});
});
