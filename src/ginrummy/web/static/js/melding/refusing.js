// Naming the rule that forbids a move, before it is sent.

import { withCards } from "../ui/dom.js";
import { note } from "../ui/notices.js";

/** @param {string} rule @returns Whether there was one. */
export function refused(rule) {
  if (rule) note(withCards(rule));
  return Boolean(rule);
}
