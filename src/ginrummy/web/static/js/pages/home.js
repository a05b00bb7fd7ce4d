// The home page: choose the rules, and start at a level.

import { onPress } from "../ui/api.js";
import { openDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { runPage } from "../ui/page.js";
import { connectSeatingForm } from "../ui/seating.js";
import { changeSettings, settings } from "../ui/settings.js";
import { startMatch } from "../ui/starting.js";

/** @typedef {Record<string, number | boolean | string>} Rules */

const form = byId("rules-form", HTMLFormElement);
const everyRule = byId("custom-rules", HTMLDetailsElement);
const fields = [...everyRule.querySelectorAll("input")];
const presets = [...byId("presets").querySelectorAll("input")];
const custom = presets[presets.length - 1];

/** @type {Rules} The custom rules as edited so far, which a look at a preset leaves alone. */
let draft = {};

// The form's markup holds the classic values as its defaults, and each preset carries its own rules.
/** @param {HTMLInputElement} preset @param {Rules} customRules @returns {Rules} */
const rulesOf = (preset, customRules) => (preset === custom ? customRules : JSON.parse(preset.dataset.rules ?? "{}"));
const chosenPreset = () => presets.find((input) => input.value === settings.preset) ?? presets[0];
const chosenRules = () => rulesOf(chosenPreset(), settings.custom_rules);

/** @param {HTMLInputElement} preset */
function fillIn(preset) {
  const rules = rulesOf(preset, draft);
  for (const field of fields) {
    if (field.type === "checkbox") field.checked = Boolean(rules[field.name]);
    else field.value = String(rules[field.name] ?? field.defaultValue);
  }
  preset.checked = true;
  everyRule.open ||= preset === custom;
}

/** A field that is half typed keeps its last good value. @returns {Rules} */
function rulesInForm() {
  const values = fields.map((field) => {
    if (field.type === "checkbox") return [field.name, field.checked || undefined];
    const value = field.validity.valid ? field.valueAsNumber : draft[field.name];
    return [field.name, value === Number(field.defaultValue) ? undefined : value];
  });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function showChoice() {
  byId("rules-name").textContent = byId("invite-rules").textContent = chosenPreset().dataset.title ?? "";
}

runPage(() => {
  byId("rules").addEventListener("opening", () => {
    draft = settings.custom_rules;
    everyRule.open = false;
    fillIn(chosenPreset());
  });
  for (const preset of presets) preset.addEventListener("change", () => fillIn(preset));
  everyRule.addEventListener("input", () => {
    custom.checked = true;
    draft = rulesInForm();
  });
  // A closed section would hide the field that the browser is about to complain of.
  form.addEventListener("invalid", () => everyRule.setAttribute("open", ""), { capture: true });
  form.addEventListener("submit", () => {
    const preset = presets.find((input) => input.checked)?.value;
    changeSettings(draft === settings.custom_rules ? { preset } : { preset, custom_rules: draft });
  });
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
});
