// Whole numbers as a reader expects them.

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/** @param {number} number */
export const ordinal = (number) => `${grouped(number)}${SUFFIXES[ORDINALS.select(number)]}`;
