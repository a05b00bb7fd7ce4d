// The features that scripts use. TypeScript says what each member is a member of.

/** @import {CallExpression, NewExpression, Node, SourceFile} from "typescript/ast" */
/** @import {Checker, Type} from "typescript/sync" */
/** @import {Use} from "./support.js" */
import * as ts from "typescript/ast";
import { API, TypeFlags } from "typescript/sync";
import { elementFeatures } from "./markup.js";
import { selectorFeatures } from "./styles.js";
import { childrenOf, isKnown, lackedBy } from "./support.js";

const OWNERS = [...childrenOf("api"), ...childrenOf("javascript.builtins")];
const TAKES_A_SELECTOR = ["querySelector", "querySelectorAll", "closest", "matches", "all"];
const MAKES_AN_ELEMENT = ["createElement", "html", "svg"];

/** @type {[RegExp, string][]} */
const PATTERN_SYNTAX = [
  [/\/\w*v\w*$/, "javascript.builtins.RegExp.unicodeSets"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
  [/\(\?<(\w+)>.*\(\?<\1>/, "javascript.regular_expressions.named_capturing_group.duplicate_named_capturing_groups"],
];

/** Only syntax that is newer than the floor. @param {Node} node */
function syntaxFeatures(node) {
  if (ts.isRegularExpressionLiteral(node))
    return PATTERN_SYNTAX.filter(([form]) => form.test(node.text)).map(([, feature]) => feature);
  if (ts.isImportAttributes(node)) return ["javascript.statements.import.import_attributes"];
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) return ["javascript.statements.using"];
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword && node.arguments.length > 1)
    return ["javascript.operators.import.options_parameter"];
  return [];
}

/** @param {Node | undefined} node */
const textOf = (node) => (node && ts.isStringLiteralLikeNode(node) ? node.text : "");

/** @param {Node | undefined} node @returns {Record<string, string>} An object literal's keys, with any literal text. */
const fieldsOf = (node) =>
  Object.fromEntries(
    (node && ts.isObjectLiteralExpression(node) ? node.properties : []).flatMap((field) =>
      !ts.isSpreadAssignment(field) && "text" in field.name
        ? [[field.name.text, ts.isPropertyAssignment(field) ? textOf(field.initializer) : ""]]
        : [],
    ),
  );

/** @param {string} name */
const globalsNamed = (name) =>
  ["api", "api.Window", "javascript.builtins"].map((group) => `${group}.${name}`).filter(isKnown);

/** With no type to go by, a compound name is a feature if all that bear it are too new. @param {string} name */
function byNameAlone(name) {
  const features = /[a-z][A-Z]/.test(name) ? OWNERS.map((owner) => `${owner}.${name}`).filter(isKnown) : [];
  return features.every((feature) => lackedBy({ feature }).length) ? features.slice(0, 1) : [];
}

class Reader {
  /** @param {Checker} checker */
  constructor(checker) {
    this.checker = checker;
  }

  /** @param {Type} type @returns {string[]} Its name, then those of what it extends. */
  lineage(type) {
    if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap((part) => this.lineage(part));
    const apparent = this.checker.getApparentType(type);
    const declared = apparent.isTypeReference() ? apparent.getTarget() : apparent;
    const bases = declared.isClassOrInterface() ? this.checker.getBaseTypes(declared) : [];
    const name = declared.getSymbol()?.name ?? "";
    const alias = name
      .replace(/^Readonly|Constructor$/g, "")
      .replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, "TypedArray");
    return [name, alias.replace(/^IteratorObject$/, "Iterator"), ...bases.flatMap((base) => this.lineage(base))];
  }

  /** @param {Node} receiver @param {string} name */
  member(receiver, name) {
    const type = this.checker.getTypeAtLocation(receiver);
    if (type.flags & TypeFlags.Any) return byNameAlone(name);
    const lineage = this.lineage(type);
    const statics = this.reference(receiver).flatMap((owner) => [`${owner}.${name}_static`, `${owner}.${name}`]);
    const members = lineage.flatMap((owner) =>
      ["api", "javascript.builtins", "javascript.builtins.Intl"].map((group) => `${group}.${owner}.${name}`),
    );
    if (lineage.includes("globalThis")) members.push(...globalsNamed(name));
    if (lineage.includes("CSSStyleDeclaration"))
      members.push(`css.properties.${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`);
    return [...statics, ...members].filter(isKnown).slice(0, 1);
  }

  /** @param {Node} node @returns {string[]} The global or the member that it names. */
  reference(node) {
    const { parent } = node;
    if (ts.isPropertyAccessExpression(node)) return this.member(node.expression, node.name.text);
    if (ts.isElementAccessExpression(node) && textOf(node.argumentExpression))
      return this.member(node.expression, textOf(node.argumentExpression));
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent))
      return this.member(parent, (node.propertyName ?? node.name)?.getText() ?? "");
    if (!ts.isIdentifier(node) || ("name" in parent && parent.name === node) || ts.isBindingElement(parent)) return [];
    const features = globalsNamed(node.text);
    const declarations = features.length ? (this.checker.getSymbolAtLocation(node)?.declarations ?? []) : [];
    return declarations.some(({ path }) => !path.endsWith(".d.ts")) ? [] : features.slice(0, 1);
  }

  /** @param {CallExpression | NewExpression} call @returns {string[]} What its arguments name. */
  argumentFeatures({ expression: callee, arguments: given }) {
    const [first, second] = given ?? [];
    const receiver = ts.isPropertyAccessExpression(callee) ? callee.expression : undefined;
    const name = callee.getText().split(".").at(-1) ?? "";
    if (TAKES_A_SELECTOR.includes(name)) return selectorFeatures(textOf(first));
    if (MAKES_AN_ELEMENT.includes(name)) return elementFeatures(textOf(first), fieldsOf(second));
    if (/^(set|toggle)Attribute$/.test(name)) return elementFeatures("", { [textOf(first)]: textOf(second) });
    if (name === "setProperty") return [`css.properties.${textOf(first)}`];
    if (callee.getText() === "Object.assign")
      return Object.keys(fieldsOf(second)).flatMap((key) => this.member(first, key));
    const keys = (given ?? []).flatMap((argument) => Object.keys(fieldsOf(argument)));
    const options = this.reference(callee)
      .flatMap((feature) => [feature, `${feature}.options_parameter`, `${feature}.${name}`])
      .flatMap((feature) => keys.map((key) => `${feature}.options_${key}_parameter`));
    if (name !== "addEventListener") return options;
    const event = `${textOf(first)}_event`;
    const heard = receiver ? this.member(receiver, event) : [];
    // An event may also have bubbled up from an element.
    const bubbled = ["Window", "Document", "Element", "HTMLElement"].map((owner) => `api.${owner}.${event}`);
    return [...options, ...[...heard, ...bubbled].filter(isKnown).slice(0, 1)];
  }

  /** @param {SourceFile} file */
  uses(file) {
    /** @type {Use[]} */
    const uses = [];
    /** @param {Node} node */
    const visit = (node) => {
      if (node.flags & ts.NodeFlags.Reparsed) return; // types from JSDoc comments
      const named = ts.isCallExpression(node) || ts.isNewExpression(node) ? this.argumentFeatures(node) : [];
      for (const feature of [...syntaxFeatures(node), ...this.reference(node), ...named])
        uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
      node.forEachChild(visit);
    };
    visit(file);
    return uses;
  }
}

/** @param {string[]} paths @returns {Use[][]} For each in turn. */
export function scriptUses(paths) {
  const api = new API();
  try {
    const program = api.createProgram(paths, {
      allowJs: true,
      checkJs: true,
      strict: true,
      target: ts.ScriptTarget.ESNext,
      types: [],
    });
    const reader = new Reader(program.getProject().checker);
    return paths.map((path) => reader.uses(/** @type {SourceFile} */ (program.getSourceFile(path))));
  } finally {
    api.close();
  }
}
