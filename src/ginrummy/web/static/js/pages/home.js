// The home page: choose the rules, and start at a level.

import { onPress } from "../ui/api.js";
import { all, byId } from "../ui/dom.js";
import { setUpPage, startMatch } from "../ui/page.js";
import { checkClosedDays } from "../ui/recheck.js";
import { recall, remember } from "../ui/storage.js";

/** @typedef {Record<string, number | boolean>} Rules */

const form = byId("rules-form", HTMLFormElement);
const fields = [...byId("custom-rules").querySelectorAll("input")];
const presets = [...byId("presets").querySelectorAll("input")];
const custom = presets[presets.length - 1];

// The form's markup holds the classic values as its defaults, and each preset carries its own rules.
/** @param {Rules} rules */
function fillIn(rules) {
  for (const field of fields) {
    if (field.type === "checkbox") field.checked = Boolean(rules[field.name]);
    else field.value = String(rules[field.name] ?? field.defaultValue);
  }
}

/** @returns {Rules} */
function rulesInForm() {
  const changed = fields.filter((field) =>
    field.type === "checkbox" ? field.checked : field.value !== field.defaultValue,
  );
  return Object.fromEntries(changed.map((field) => [field.name, field.type === "checkbox" || field.valueAsNumber]));
}

const saved = () => recall("rules", { preset: presets[0].value, rules: {}, custom: {} });

function showSaved() {
  const choice = saved();
  const preset = presets.find((input) => input.value === choice.preset) ?? presets[0];
  preset.checked = true;
  fillIn(choice.rules);
  byId("custom-rules", HTMLDetailsElement).open = preset === custom;
  byId("rules-name").textContent = preset.dataset.title ?? "";
}

for (const preset of presets) {
  preset.addEventListener("change", () => {
    fillIn(preset === custom ? saved().custom : JSON.parse(preset.dataset.rules ?? "{}"));
    if (preset === custom) byId("custom-rules", HTMLDetailsElement).open = true;
  });
}
byId("custom-rules").addEventListener("input", () => {
  custom.checked = true;
});
// A closed section would hide the field that the browser is about to complain of.
form.addEventListener("invalid", () => byId("custom-rules").setAttribute("open", ""), { capture: true });
form.addEventListener("submit", () => {
  const [preset, rules] = [presets.find((input) => input.checked)?.value, rulesInForm()];
  remember("rules", { preset, rules, custom: custom.checked ? rules : saved().custom });
});
byId("rules").addEventListener("close", showSaved);
for (const button of all("[data-level]")) {
  onPress(button, () => startMatch("/api/matches", { level: button.dataset.level, rules: saved().rules }));
}

setUpPage();
showSaved();
checkClosedDays();
