// The rules dialog. Its markup holds the classic values as the fields' defaults, and each radio carries its own rules.

import { ngettext } from "../logic/language.js";
import { all, byId, part } from "./dom.js";

/** @typedef {Record<string, number | boolean | string>} Rules Only those that differ from the classic ones. */

/** @typedef {{preset?: string, custom_rules?: Rules}} Choice */
/** @typedef {{read: () => Required<Choice>, write: (change: Choice, rules: Rules) => void}} Keeper Where the choice is kept. */

/** @param {ParentNode} root */
const inputsIn = (root) => [...root.querySelectorAll("input")];

const everyRule = byId("custom-rules");
const groups = [...everyRule.querySelectorAll("details")];
const presets = inputsIn(byId("presets"));
const custom = presets[presets.length - 1];

/** @type {Rules} The custom rules as edited so far, which a look at a preset leaves alone. */
let draft = {};

/** @param {HTMLInputElement} radio @returns {Rules} */
const carriedBy = (radio) => JSON.parse(radio.dataset.rules ?? "{}");

/** @param {Rules} rules */
const inOrder = (rules) => JSON.stringify(Object.entries(rules).sort());

/** @param {Rules} rules */
export const presetOf = (rules) => presets.find((input) => inOrder(carriedBy(input)) === inOrder(rules)) ?? custom;
/** @param {string} name */
export const chosenPreset = (name) => presets.find((input) => input.value === name) ?? presets[0];
/** @param {Required<Choice>} choice */
export const chosenRules = ({ preset, custom_rules }) =>
  chosenPreset(preset) === custom ? custom_rules : carriedBy(chosenPreset(preset));

/** What a field changes. One that is half typed keeps its last good value. @param {HTMLInputElement} field @returns {Rules} */
function changeIn(field) {
  const { type, name, checked } = field;
  if (field.closest("[hidden]")) return {};
  if (type === "radio") return checked ? carriedBy(field) : {};
  if (type === "checkbox") return checked === field.defaultChecked ? {} : { [name]: checked };
  const value = field.validity.valid ? field.valueAsNumber : draft[name];
  return value === undefined || value === Number(field.defaultValue) ? {} : { [name]: value };
}

/** @param {ParentNode} root */
const changesIn = (root) =>
  inputsIn(root)
    .map(changeIn)
    .filter((change) => Object.keys(change).length);

function showChanges() {
  for (const row of all("[data-needs]", everyRule))
    row.hidden = !everyRule.querySelector(`[name=${row.dataset.needs}]:checked`);
  for (const group of groups) {
    const count = changesIn(group).length;
    part(group, "summary small").textContent = count ? ngettext("%(num)s changed", "%(num)s changed", count) : "";
  }
}

/** @param {HTMLInputElement} preset */
function fillIn(preset) {
  const rules = preset === custom ? draft : carriedBy(preset);
  for (const field of inputsIn(everyRule)) {
    if (field.type === "number") field.value = String(rules[field.name] ?? field.defaultValue);
    else if (field.type === "checkbox") field.checked = Boolean(rules[field.name] ?? field.defaultChecked);
    else field.checked = Object.entries(carriedBy(field)).every(([name, value]) => rules[name] === value);
  }
  preset.checked = true;
  showChanges();
}

/** @param {Keeper} keeper */
export function connectRulesForm({ read, write }) {
  const form = byId("rules-form");
  byId("rules").addEventListener("opening", () => {
    draft = read().custom_rules;
    for (const group of groups) group.open = false;
    fillIn(chosenPreset(read().preset));
  });
  for (const preset of presets) preset.addEventListener("change", () => fillIn(preset));
  // On a phone the groups are below the fold.
  custom.addEventListener("change", () => everyRule.scrollIntoView({ block: "center" }));
  everyRule.addEventListener("input", () => {
    custom.checked = true;
    showChanges();
    draft = Object.assign({}, ...changesIn(everyRule));
  });
  // A closed group would hide the field that the browser is about to complain of.
  for (const group of groups) group.addEventListener("invalid", () => group.setAttribute("open", ""), true);
  form.addEventListener("submit", () => {
    const chosen = presets.find((input) => input.checked) ?? presets[0];
    const change = { preset: chosen.value, ...(draft !== read().custom_rules && { custom_rules: draft }) };
    write(change, chosen === custom ? draft : carriedBy(chosen));
  });
}
