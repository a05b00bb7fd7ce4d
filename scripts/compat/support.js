// What MDN's data says of a feature in the oldest browsers that the site supports.

/** @import {BrowserName, Identifier, SimpleSupportStatement} from "@mdn/browser-compat-data" */
import { createRequire } from "node:module";

/**
 * @typedef {object} Use
 * @property {string} feature Its path in MDN's data, such as "css.selectors.has".
 * @property {number} line
 * @property {string[]} [prefixes] The vendor prefixes that it is written with, and "" for none.
 * @property {boolean} [inFull] A partial implementation will not do.
 */

/** @type {[BrowserName, string][]} */
export const FLOOR = [
  ["safari", "16.5"],
  ["safari_ios", "16.5"],
  ["chrome", "112"],
  ["firefox", "117"],
];

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} feature @returns {Identifier | undefined} */
const entry = (feature) =>
  feature.split(".").reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

/** @param {string} feature */
export const isKnown = (feature) => Boolean(entry(feature)?.__compat);

/** @param {string} feature */
export const childrenOf = (feature) =>
  Object.keys(entry(feature) ?? {}).flatMap((key) => (key === "__compat" ? [] : `${feature}.${key}`));

/** @param {string | false | undefined} version @param {string} floor */
const isReached = (version, floor) =>
  Boolean(version) && `${version}`.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0;

/** @param {Omit<Use, "line">} use @returns {string[]} Each browser that lacks it at the floor, and until when. */
export function lackedBy({ feature, prefixes = [""], inFull = false }) {
  const support = entry(feature)?.__compat?.support;
  if (!support) return [];
  /** @param {SimpleSupportStatement} way */
  const applies = (way) =>
    !way.flags &&
    !way.alternative_name &&
    prefixes.includes(way.prefix ?? "") &&
    !(inFull && way.partial_implementation);
  return FLOOR.flatMap(([browser, floor]) => {
    const ways = [support[browser] ?? []].flat().filter(applies);
    if (ways.some((way) => isReached(way.version_added, floor) && !isReached(way.version_removed, floor))) return [];
    const since = ways.findLast((way) => way.version_added && !isReached(way.version_added, floor))?.version_added;
    return data.browsers[browser].name + (since ? ` before ${since}` : "");
  });
}
