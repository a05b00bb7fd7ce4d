// Words in the page's language. A message is a whole sentence with named places, like %(card)s, so % is written twice.
// English is the source's own, and any other language's messages come in a script before this one.

/** @typedef {Record<string, unknown>} Places */

const { messages = {}, document } =
  /** @type {{messages?: Record<string, string | Record<string, string>>, document?: Document}} */ (globalThis);

export const language = document?.documentElement.lang ?? "en";
export const locale = language === "en" ? "en-GB" : language;

const plurals = new Intl.PluralRules(locale);

/** A place that is not given is left, for `placed`. @param {string} text @param {Places} places */
export const filled = (text, places) =>
  text.replace(/%%|%\((\w+)\)s/g, (whole, name) => (name ? String(places[name] ?? whole) : "%"));

/** @param {string} text @param {Places} [places] */
export const _ = (text, places = {}) => filled(String(messages[text] ?? text), places);

/** For English that means more than one thing. @param {string} context @param {string} text @param {Places} [places] */
export const pgettext = (context, text, places = {}) =>
  filled(String(messages[`${context}\u0004${text}`] ?? text), places);

/** The count is in the place `num`. @param {string} one @param {string} other @param {number} count @param {Places} [places] */
export function ngettext(one, other, count, places = {}) {
  const forms = /** @type {Record<string, string>} */ (messages[one] ?? { one, other });
  return filled(forms[plurals.select(count)] ?? forms.other, { num: number(count), ...places });
}

/** A message in pieces, with such things as elements in its places. @template T @param {string} text @param {Record<string, T>} places @returns {(string | T)[]} */
export const placed = (text, places) => text.split(/%\((\w+)\)s/).map((piece, at) => (at % 2 ? places[piece] : piece));

/** For a sentence that may begin with a place. @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} items @param {Intl.ListFormatType} [type] */
export const listed = (items, type = "conjunction") => new Intl.ListFormat(locale, { type }).format(items);

/** @param {number} value @param {number} [digits] Decimal places. @param {Intl.NumberFormatOptions} [more] */
export const number = (value, digits, more) =>
  value.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits, ...more });

/** @param {number} share @param {number} [digits] */
export const percent = (share, digits = 0) => number(share, digits, { style: "percent" });
