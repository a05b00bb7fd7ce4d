// Fails if the client uses a feature that a browser at the floor lacks. Usage: node check.js FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { ENHANCEMENTS } from "./enhancements.js";
import { markupUses } from "./markup.js";
import { scriptUses } from "./scripts.js";
import { styleUses } from "./styles.js";
import { lackedBy } from "./support.js";

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .map((name) => join(folder, name))
  .sort();
const [scripts, sheets, templates] = [/\.js$/, /\.css$/, /\.(html|jinja)$/].map((ending) =>
  files.filter((file) => ending.test(file)),
);
const read = [...scripts, ...sheets, ...templates];
if (!read.length) throw new Error(`There is nothing to check in ${folder}`);

const uses = [
  ...scriptUses(scripts.map((file) => resolve(file))),
  ...sheets.map((file) => styleUses(readFileSync(file, "utf8"))),
  ...templates.map((file) => markupUses(readFileSync(file, "utf8"))),
];

/** @param {string} path @param {string} feature */
const isEnhancement = (path, feature) =>
  ENHANCEMENTS.filter(({ file }) => !file || file === basename(path))
    .flatMap(({ features }) => features)
    .some((allowed) => `${feature}.`.startsWith(`${allowed}.`));

const faults = read.flatMap((file, place) =>
  uses[place].flatMap((use) => {
    const browsers = isEnhancement(file, use.feature) ? [] : lackedBy(use);
    const form = use.inFull ? " that begins with an element's name" : "";
    return browsers.length ? `${file}:${use.line}: ${use.feature}${form} is not in ${browsers.join(", ")}` : [];
  }),
);

for (const fault of new Set(faults)) console.log(fault);
if (faults.length) {
  console.error("Do without these, or give the reason that one is harmless in scripts/compat/enhancements.js.");
  process.exitCode = 1;
}
