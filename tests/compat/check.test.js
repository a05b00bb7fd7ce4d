// The check of the browser floor, run on a folder with one small file for each case.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ENHANCEMENTS } from "../../scripts/compat/enhancements.js";
import { childrenOf, lackedBy } from "../../scripts/compat/support.js";

const REFUSED = [
  ["css", "a { --ink: light-dark(#000, #fff) }", "css.types.color.light-dark"],
  ["css", "a { width: calc(round(1em, 2px) * 2) }", "css.types.round"],
  ["css", "a { transition: top 1s linear(0, 1) }", "css.types.easing-function.linear-function"],
  ["css", "a { color: rgb(from red r g b) }", "css.types.color.rgb.relative_syntax"],
  ["css", "a { height: 2lh }", "css.types.length.lh"],
  ["css", "a { grid-template-rows: subgrid }", "css.properties.grid-template-rows.subgrid"],
  ["css", "a { text-wrap: nowrap }", "css.properties.text-wrap"],
  ["css", "a { user-select: all }", "css.properties.user-select"],
  ["css", "a { -webkit-user-select: all } b { user-select: all }", "css.properties.user-select"],
  ["css", "a { text-decoration: underline 2px }", "css.properties.text-decoration.includes_thickness"],
  ["css", "a { text-decoration: underline red }", "css.properties.text-decoration.includes_color-and-style"],
  ["css", "a:not(:has(b)) { top: 0 }", "css.selectors.has"],
  ["css", "a { .b, i { top: 0 } }", "css.selectors.nesting"],
  ["css", "a { @media (width > 1px) { i:hover { top: 0 } } }", "css.selectors.nesting"],
  ["css", "@starting-style { a { top: 0 } }", "css.at-rules.starting-style"],
  ["css", "@media (scripting: none) { a { top: 0 } }", "css.at-rules.media.scripting"],
  ["css", "@supports not selector(:has(a)) { a:has(b) { top: 0 } }", "css.selectors.has"],
  ["css", "@supports (top: 0) { a:has(b) { top: 0 } }", "css.selectors.has"],
  ["js", 'document.querySelector("a").ariaLabel = "";', "api.Element.ariaLabel"],
  ["js", 'Object.assign(document.body, { ariaPressed: "true" });', "api.Element.ariaPressed"],
  ["js", 'document.querySelector("p")?.showPopover();', "api.HTMLElement.showPopover"],
  ["js", "/** @type {any} */ (document.body).togglePopover();", "api.HTMLElement.togglePopover"],
  ["js", "navigator.userActivation;", "api.Navigator.userActivation"],
  ["js", "const { userActivation } = navigator;", "api.Navigator.userActivation"],
  ["js", 'navigator["wakeLock"];', "api.Navigator.wakeLock"],
  ["js", "new Set([1]).union(new Set());", "javascript.builtins.Set.union"],
  ["js", "new Map().keys().map(String);", "javascript.builtins.Iterator.map"],
  ["js", "new Uint8Array(1).toHex();", "javascript.builtins.Uint8Array.toHex"],
  ["js", '"a".isWellFormed();', "javascript.builtins.String.isWellFormed"],
  ["js", "Object.groupBy([], String);", "javascript.builtins.Object.groupBy"],
  ["js", "Promise.withResolvers();", "javascript.builtins.Promise.withResolvers"],
  ["js", "new Intl.Segmenter();", "javascript.builtins.Intl.Segmenter"],
  ["js", "AbortSignal.any([]);", "api.AbortSignal.any_static"],
  ["js", "requestIdleCallback(String);", "api.Window.requestIdleCallback"],
  ["js", "globalThis.requestIdleCallback(String);", "api.Window.requestIdleCallback"],
  ["js", "new ClipboardItem({});", "api.ClipboardItem"],
  ["js", "document.body.focus({ focusVisible: true });", "api.HTMLElement.focus.options_focusVisible_parameter"],
  ["js", 'document.body.addEventListener("scrollend", String);', "api.Element.scrollend_event"],
  ["js", 'document.body.style.viewTransitionName = "a";', "css.properties.view-transition-name"],
  ["js", 'document.body.matches(":popover-open");', "css.selectors.popover-open"],
  ["js", 'document.body.setAttribute("popover", "");', "html.global_attributes.popover"],
  ["js", 'html("dialog", { closedby: "any" });', "html.elements.dialog.closedby"],
  ["js", "/[a]/v;", "javascript.builtins.RegExp.unicodeSets"],
  ["js", "/(?i:a)/;", "javascript.regular_expressions.modifier"],
  ["js", "using file = null;", "javascript.statements.using"],
  ["js", 'import a from "./a.json" with { type: "json" };', "javascript.statements.import.import_attributes"],
  ["html", "<p {% if a > 1 %}popover{% endif %}>", "html.global_attributes.popover"],
  ["html", "{% macro a() %}<search></search>{% endmacro %}", "html.elements.search"],
  ["html", '<details name="{{ a["b"] }}">', "html.elements.details.name"],
  ["html", '<p hidden="until-found">', "html.global_attributes.hidden.until-found"],
  ["html", '<input type="week">', "html.elements.input.type_week"],
];

const ACCEPTED = [
  ["css", "a { -webkit-user-select: all; user-select: all }"],
  ["css", "a { text-decoration: underline; text-decoration-thickness: 2px }"],
  ["css", "a { & i, .b, > i { height: 1dvh; width: 2rem } } @media (hover) { i { top: 0 } }"],
  ["css", "@keyframes a { from { top: 0 } }"],
  ["css", 'a[href=":has"] { content: "light-dark()" }'],
  ["css", "@supports selector(:has(a)) and (text-wrap: nowrap) { a:has(b) { text-wrap: nowrap } }"],
  ["js", "[2, 1].toSorted().map(String).at(-1);"],
  ["js", "const own = { union() {}, showPopover() {} }; own.union(); own.showPopover();"],
  ["js", "class Highlight {} new Highlight(); const scheduler = 1; scheduler;"],
  ["js", 'JSON.parse("{}").difference;'],
  ["js", "/** @type {ClipboardItem | null} */ let item = null;"],
  ["html", "{# <search> #}<dialog inert><p>popover</p></dialog>"],
  ["html", '<link rel="modulepreload">'],
];

function check(files) {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  for (const [name, text] of files)
    writeFileSync(join(folder, name), name.endsWith("js") ? `${text}\nexport {};` : text);
  const ran = spawnSync(process.execPath, ["scripts/compat/check.js", folder], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return { ...ran, stdout: ran.stdout.replaceAll(`${folder}/`, "") };
}

const numbered = (cases) => cases.map(([ending, text], place) => [`case-${place}.${ending}`, `\n${text}`]);
const refusal = check(numbered(REFUSED));

for (const [place, [ending, text, feature]] of REFUSED.entries()) {
  test(`refuses ${text}`, () => {
    const said = refusal.stdout.split("\n").filter((line) => line.startsWith(`case-${place}.${ending}:2: `));
    assert.equal(refusal.status, 1);
    assert.ok(
      said.some((line) => line.split(" ")[1] === feature),
      `${said}${refusal.stderr}`,
    );
  });
}

test("accepts what the floor has, what is tested for, and the client's own names", () => {
  const { status, stdout, stderr } = check(numbered(ACCEPTED));
  assert.deepEqual([stdout, stderr, status], ["", "", 0]);
});

test("names the browsers that lack a feature", () => {
  assert.equal(check([["a.css", "a:has(b) {}"]]).stdout, "a.css:1: css.selectors.has is not in Firefox before 121\n");
});

test("allows an enhancement only in the file that tests for it", () => {
  const { stdout } = check(["sharing.js", "other.js"].map((name) => [name, "navigator.share({});"]));
  assert.match(stdout, /^other\.js:1: api\.Navigator\.share [^\n]*\n$/);
});

test("fails when there is nothing to check", () => assert.equal(check([]).status, 1));

test("lists as enhancements only features that are above the floor, in whole or in part", () => {
  const isAbove = (feature) => lackedBy({ feature }).length || childrenOf(feature).some(isAbove);
  const needless = ENHANCEMENTS.flatMap(({ features }) => features).filter((feature) => !isAbove(feature));
  assert.deepEqual(needless, []);
});
