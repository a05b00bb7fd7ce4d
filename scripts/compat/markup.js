// The features that a Jinja template uses.

/** @import {Use} from "./support.js" */
import { Parser } from "htmlparser2";
import { isKnown } from "./support.js";

const JINJA = /\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}/gs;

/** @param {string} tag @param {Record<string, string>} attributes */
export function elementFeatures(tag, attributes) {
  const element = `${isKnown(`html.elements.${tag}`) ? "html" : "svg"}.elements.${tag}`;
  const paths = Object.entries(attributes).flatMap(([name, value]) => [
    name,
    ...value.split(/\s+/).flatMap((word) => [`${name}.${word}`, `${name}_${word}`]),
  ]);
  return [element, ...paths.flatMap((path) => [`${element}.${path}`, `html.global_attributes.${path}`])];
}

/** @param {string} template */
export function markupUses(template) {
  // Blanking Jinja's tags leaves every branch in, and every line where it was.
  const html = template.replace(JINJA, (tag) => tag.replace(/[^\n]/g, " "));
  /** @type {Use[]} */
  const uses = [];
  const parser = new Parser({
    onopentag(tag, attributes) {
      const line = html.slice(0, parser.startIndex).split("\n").length;
      for (const feature of elementFeatures(tag, attributes)) uses.push({ feature, line });
    },
  });
  parser.end(html);
  return uses;
}
