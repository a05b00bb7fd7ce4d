// Whole numbers as a reader expects them.

import { _, locale, number } from "./language.js";

const ORDINALS = new Intl.PluralRules(locale, { type: "ordinal" });

/** @param {number} whole */
export const signed = (whole) => `${whole < 0 ? "−" : whole ? "+" : ""}${Math.abs(whole)}`;

/** With a true minus sign. @param {number | string} amount */
export const figure = (amount) => `${amount}`.replace(/^-/, "−");

/** Yours first. A dash would be lost beside a minus sign. @param {{you: number, opponent: number}} scores */
export const paired = ({ you, opponent }) => [you, opponent].map(figure).join(you < 0 || opponent < 0 ? " / " : "–");

/** @param {number} place */
export function ordinal(place) {
  const [kind, num] = [ORDINALS.select(place), number(place)];
  // Translators: a rank. This and the next three are CLDR's ordinal categories one, two, few and other.
  if (kind === "one") return _("%(num)sst", { num });
  if (kind === "two") return _("%(num)snd", { num });
  return kind === "few" ? _("%(num)srd", { num }) : _("%(num)sth", { num });
}
