// A form with one field, whose outcome is written under it.

import { Refusal } from "../logic/connection.js";
import { byId } from "./dom.js";

/** @param {string} name @param {string} [outcome] @param {boolean} [isRefused] */
export function showOutcome(name, outcome = "", isRefused = false) {
  byId(`${name}-status`).textContent = outcome;
  byId(`${name}-field`).setAttribute("aria-invalid", String(isRefused));
}

/**
 * @param {string} name What the ids of the form, the field and the status begin with.
 * @param {(typed: string) => Promise<string>} submit Gives the outcome. It runs once at a time.
 */
export function connectField(name, submit) {
  const form = byId(`${name}-form`);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    try {
      showOutcome(name, await submit(byId(`${name}-field`, HTMLInputElement).value));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showOutcome(name, error.message, true);
    } finally {
      form.removeAttribute("aria-busy");
    }
  });
}
