// Downloads. Left to itself, a browser says little or nothing when one is refused.

import { Refusal } from "../logic/connection.js";
import { _, language } from "../logic/language.js";
import { onPress } from "./api.js";
import { html } from "./dom.js";

const LINKS = "a[download]";
const FAILED = _("The download did not arrive. Check your connection, and try again.");
const KEEP_FILE_MS = 60_000;

/** @returns {never} */
function fail() {
  throw new Refusal(0, FAILED);
}

/** @param {HTMLElement} link */
async function download(link) {
  const response = await fetch(link.getAttribute("href") ?? "", { headers: { "page-language": language } }).catch(fail);
  const name = response.headers.get("content-disposition")?.match(/filename="(.+)"/)?.[1];
  if (!name) throw new Refusal(response.status, (await response.json().catch(fail)).detail ?? FAILED);
  const file = URL.createObjectURL(await response.blob().catch(fail));
  html("a", { href: file, download: name }).click();
  setTimeout(URL.revokeObjectURL, KEEP_FILE_MS, file);
}

export function connectDownloads() {
  document.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest(LINKS)) event.preventDefault();
  });
  onPress(LINKS, download);
}
