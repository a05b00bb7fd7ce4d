// Times in the player's own zone, and the countdown to the next Daily.

import { _, language, locale } from "../logic/language.js";
import { all } from "./dom.js";

/** @param {string} words */
const onOneLine = (words) => words.replace(/\s/g, "\u00a0");

/** @param {string} moment @returns {string} Like "24 Dec, 11:18 PM". */
export function localTime(moment) {
  const when = new Date(moment);
  const year = when.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const time = when.toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" });
  return `${when.toLocaleDateString(locale, { day: "numeric", month: "short", year })}, ${onOneLine(time)}`;
}

export function localiseTimes() {
  for (const node of all("time[data-local]")) node.textContent = localTime(node.getAttribute("datetime") ?? "");
}

/** @param {number} ms */
export function nextDailyIn(ms) {
  const minutes = Math.ceil(ms / 60_000);
  const time = onOneLine(_("%(hours)s h %(minutes)s min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }));
  return minutes > 0 ? _("Next Daily in %(time)s.", { time }) : _("A newer Daily has opened.");
}
