// Styles that are fetched only when they are needed.

import { html } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Once, unless it fails. @param {string} name */
export function loadStyles(name) {
  const loading =
    sheets.get(name) ??
    new Promise((resolve, reject) => {
      const href = new URL(`../../css/${name}.css`, import.meta.url).pathname;
      const link = html("link", { rel: "stylesheet", href });
      link.addEventListener("load", resolve);
      link.addEventListener("error", (error) => {
        sheets.delete(name);
        link.remove();
        reject(error);
      });
      document.head.append(link);
    });
  sheets.set(name, loading);
  return loading;
}
