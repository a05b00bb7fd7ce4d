// The player's settings, and the form that changes them.

/** @import {Sort} from "../logic/ordering.js" */
import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = {
  theme: "auto",
  speed: "normal",
  sort: /** @type {Sort} */ ("melds"),
  fourColours: false,
  largeCards: false,
  sound: true,
  tutor: false,
  letterKeys: true,
};

export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  Object.assign(document.documentElement.dataset, { theme: settings.theme, fourColours: settings.fourColours });
  dispatchEvent(new Event("settings"));
}

export function connectSettingsForm() {
  const form = byId("settings-form", HTMLFormElement);
  for (const input of form.querySelectorAll("input")) {
    const value = settings[/** @type {keyof typeof DEFAULTS} */ (input.name)];
    const isSwitch = input.type === "checkbox";
    input.checked = isSwitch ? Boolean(value) : value === input.value;
    input.addEventListener("change", () => changeSettings({ [input.name]: isSwitch ? input.checked : input.value }));
  }
}
