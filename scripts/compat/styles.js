// The features that a style sheet uses.

/** @import {AtRule, ChildNode, Declaration, Node, Rule} from "postcss" */
/** @import {Use} from "./support.js" */
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { childrenOf, isKnown } from "./support.js";

const PREFIX = /^-(webkit|moz)-/;
const TYPE_GROUPS = ["css.types", ...childrenOf("css.types")];

/** Forms that MDN lists under a description, not a keyword. @type {[RegExp, string][]} */
const FORMS = [
  [/^text-decoration:.*(\b\d|from-font|(calc|var)\()/, "css.properties.text-decoration.includes_thickness"],
  [
    /^text-decoration:(?!( (none|underline|overline|line-through|inherit|initial|unset|revert))+$)/,
    "css.properties.text-decoration.includes_color-and-style",
  ],
  [/^display: \S+ \S/, "css.properties.display.multi-keyword_values"],
  [/^white-space: \S+ \S/, "css.properties.white-space.shorthand_values"],
  [/^content:.*["')] \/ /, "css.properties.content.alt_text"],
  [/^transition:.*allow-discrete/, "css.properties.transition-behavior"],
  [/gradient\([^,]*\bin /, "css.types.gradient.linear-gradient.interpolation_color_space"],
];

/** @param {string} name A function's, which MDN files under the type that it makes. */
const typesNamed = (name) =>
  TYPE_GROUPS.flatMap((group) => [`${group}.${name}`, `${group}.${name}-function`])
    .filter((feature) => !feature.startsWith("css.types.length."))
    .filter(isKnown)
    .slice(0, 1);

/** @param {string} property @param {string} value */
function valueFeatures(property, value) {
  const features = FORMS.filter(([form]) => form.test(`${property}: ${value}`)).map(([, feature]) => feature);
  valueParser(value.toLowerCase()).walk((node) => {
    const own = `css.properties.${property}.${node.value}`;
    if (node.type === "word") {
      const number = valueParser.unit(node.value);
      if (number) features.push(`css.types.length.${number.unit}`);
      else features.push(own, `css.types.global_keywords.${node.value}`, `css.types.color.system-color.${node.value}`);
    } else if (node.type === "function") {
      features.push(own, ...typesNamed(node.value));
      if (node.nodes[0]?.value === "from") features.push(`css.types.color.${node.value}.relative_syntax`);
    }
  });
  return features;
}

/** @param {string} selector */
export const selectorFeatures = (selector) =>
  [...selector.replace(/\[.*?\]/g, "").matchAll(/:([a-z][a-z-]*)/g)].map(([, name]) => `css.selectors.${name}`);

/** @param {Node} node @returns {Node[]} */
const ancestors = (node) => (node.parent ? [node.parent, ...ancestors(node.parent)] : []);

/** @param {Declaration} declaration */
function declarationUses({ prop, value, parent }) {
  const property = prop.replace(PREFIX, "");
  const twins = (parent?.nodes ?? []).flatMap((node) =>
    node.type === "decl" && node.prop.replace(PREFIX, "") === property ? node.prop.slice(0, -property.length) : [],
  );
  const isDescriptor = parent?.type === "atrule" && isKnown(`css.at-rules.${parent.name}.${prop}`);
  const named = isKnown(`css.properties.${prop}`) ? prop : property;
  return [
    isDescriptor
      ? { feature: `css.at-rules.${parent.name}.${prop}` }
      : { feature: `css.properties.${named}`, prefixes: named === property ? twins : [""] },
    ...valueFeatures(property, value).map((feature) => ({ feature, prefixes: ["", ...twins] })),
  ];
}

/** @param {Rule} rule */
function ruleUses(rule) {
  const uses = selectorFeatures(rule.selector).map((feature) => ({ feature }));
  if (!ancestors(rule).some((node) => node.type === "rule")) return uses;
  // The first implementations of nesting drop a rule that begins with an element's name.
  const inFull = selectorParser()
    .astSync(rule.selector)
    .nodes.some((selector) => selector.first.type === "tag");
  return [...uses, { feature: "css.selectors.nesting", inFull }];
}

/** @param {AtRule} rule */
function atRuleUses({ name, params }) {
  const words = name === "supports" ? [] : [...params.matchAll(/\(\s*(?:min-|max-)?([a-z-]+)/g)];
  const features = [name, ...words.map(([, word]) => `${name}.${word}`)];
  if (name === "container" && params.includes("style(")) features.push(`${name}.style_queries_for_custom_properties`);
  return features.map((feature) => ({ feature: `css.at-rules.${feature}` }));
}

/** The features that an enclosing `@supports` has asked for. @param {ChildNode} node */
function testedFor(node) {
  const conditions = /** @type {AtRule[]} */ (ancestors(node))
    .filter(({ name, params }) => name === "supports" && !/\b(not|or)\b/.test(params))
    .flatMap(({ params }) => valueParser(params).nodes);
  return conditions.flatMap((condition) => {
    if (condition.type !== "function") return [];
    const text = valueParser.stringify(condition.nodes);
    if (condition.value === "selector") return selectorFeatures(text);
    const [property, value = ""] = text.split(/:\s*/);
    return [`css.properties.${property}`, ...valueFeatures(property, value)];
  });
}

/** @param {ChildNode} node @returns {Omit<Use, "line">[]} */
function nodeUses(node) {
  if (node.type === "decl") return declarationUses(node);
  if (node.type === "rule") return ruleUses(node);
  return node.type === "atrule" ? atRuleUses(node) : [];
}

/** @param {string} css */
export function styleUses(css) {
  /** @type {Use[]} */
  const uses = [];
  postcss.parse(css).walk((node) => {
    const [tested, line] = [testedFor(node), node.source?.start?.line ?? 1];
    for (const use of nodeUses(node)) if (!tested.includes(use.feature)) uses.push({ ...use, line });
  });
  return uses;
}
