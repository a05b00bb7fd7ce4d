// The drawings on the board's cards. Chromium builds a `<use>` of another file twice, the second time when the card has
// set off, which costs it frames. So once the pack has been read, a card gets a copy of its plain shapes.

import { packSprite, svg } from "../ui/dom.js";

/** @type {Document | null} */
let pack = null;
/** @type {Map<string, Element>} */
const copies = new Map();

async function readPack() {
  const answer = await fetch(packSprite());
  if (answer.ok) pack = new DOMParser().parseFromString(await answer.text(), "image/svg+xml");
}

// The page's own script may first choose another pack. Without this the cards look the same.
queueMicrotask(() => readPack().catch(() => {}));

/** A part of the pack, with each `<use>` in it replaced by what it names. @param {Document} from @param {string} name */
function spelledOut(from, name) {
  const part = document.importNode(/** @type {Element} */ (from.getElementById(name)), true);
  part.removeAttribute("id");
  for (const use of part.querySelectorAll("use")) {
    const { href, ...others } = Object.fromEntries([...use.attributes].map(({ name, value }) => [name, value]));
    use.replaceWith(svg("g", others, spelledOut(from, href.slice(1))));
  }
  return part;
}

/** @param {string} name Its id in the pack. @returns {Node} */
export function drawingOf(name) {
  if (!pack) return svg("use", { href: `${packSprite()}#${name}` });
  const copy = copies.get(name) ?? spelledOut(pack, name);
  copies.set(name, copy);
  return copy.cloneNode(true);
}
