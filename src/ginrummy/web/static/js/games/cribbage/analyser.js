// The analyser's page: what each throw from six cards is worth, or what five count. Its address is always its link.

import { Pack } from "../../analysis/pack.js";
import { spoken } from "../../logic/cards.js";
import { Refusal } from "../../logic/connection.js";
import { _, ngettext } from "../../logic/language.js";
import { asTyped } from "../../logic/typed-cards.js";
/** @import {Api} from "../../logic/types.js" */
/** @import {Entry} from "./entry.js" */
import { request } from "../../ui/api.js";
import { all, announce, byId, html, packSprite, svg } from "../../ui/dom.js";
import { runPage } from "../../ui/page.js";
import { analyserLink, entryIn, readEntry, WANTED } from "./entry.js";
import { showCount, showNothing, showThrows } from "./findings.js";

const EXAMPLES = { throw: "5H 5D 6C 7S JD KH", count: "4C 5H 5S 6D JS" };

const typed = byId("typed", HTMLInputElement);
const radios = /** @type {HTMLInputElement[]} */ (all("#setup [type=radio]"));
const isChosen = (/** @type {string} */ value) => radios.some((radio) => radio.checked && radio.value === value);

/** The field holds the cards, however they were chosen. @returns {Entry & ReturnType<typeof readEntry>} */
const entered = () => ({
  task: isChosen("count") ? "count" : "throw",
  isOwnCrib: isChosen("mine"),
  isCrib: isChosen("crib"),
  ...readEntry(typed.value),
});

/** @param {string} reason */
function complain(reason) {
  byId("fault").textContent = reason;
  typed.setAttribute("aria-invalid", String(Boolean(reason)));
}

/** @param {Entry} entry */
const wanting = ({ task, cards }) =>
  task === "throw"
    ? _("A throw is made from six cards, not %(count)s.", { count: cards.length })
    : _("A hand and its starter are five cards, not %(count)s.", { count: cards.length });

/** @param {string} card */
function toggle(card) {
  const { task, cards } = entered();
  const others = cards.filter((each) => each !== card);
  if (others.length === cards.length && cards.length >= WANTED[task])
    return complain(_("That is all the cards. Tap one of them to take it out."));
  const now = cards.includes(card) ? others : [...cards, card];
  typed.value = asTyped(now);
  announce(ngettext("%(num)s card chosen.", "%(num)s cards chosen.", now.length));
  const hadFocus = document.activeElement;
  update();
  // The card that was pressed has gone, or on a phone the whole pack has.
  if (hadFocus instanceof HTMLElement && !hadFocus.offsetParent) {
    if (now.length === WANTED[task]) byId("verdict").focus({ preventScroll: true });
    else pack.focus(card);
  }
}

const pack = new Pack(byId("pack"), toggle);

/** @param {Entry} entry */
function showCards({ task, cards }) {
  const places = Array.from({ length: WANTED[task] }, (_unused, place) => {
    const card = cards[place];
    if (!card) return html("span", { class: "place" });
    const face = svg(
      "svg",
      { viewBox: "0 0 100 140", class: `suit-${card[1]}` },
      svg("use", { href: `${packSprite()}#${card}` }),
    );
    const label = _("Take out: %(card)s", { card: spoken(card) });
    const button = html("button", { type: "button", class: "place", "data-chosen": card, "aria-label": label }, face);
    button.addEventListener("click", () => toggle(card));
    return button;
  });
  if (task === "count") places[WANTED.count - 1].dataset.caption = _("Starter");
  const prompt = task === "throw" ? _("Tap your six cards below") : _("Tap four cards below, and the starter");
  byId("chosen").dataset.prompt = cards.length ? "" : prompt;
  byId("chosen").replaceChildren(...places);
  pack.show((card) => ({
    zone: cards.includes(card) ? "hand" : "",
    isPressed: cards.includes(card),
    label: spoken(card),
  }));
}

let asked = 0;

/** An answer about cards that have been changed since is dropped. @param {Entry} entry */
async function ask({ task, cards, isOwnCrib = true, isCrib }) {
  const turn = asked;
  try {
    /** @type {Api["CribbageThrows"] | Api["CribbageCounted"]} */
    const found = await (task === "throw"
      ? request("POST", "/api/cribbage/throws", { cards, own_crib: isOwnCrib })
      : request("POST", "/api/cribbage/count", { hand: cards.slice(0, -1), starter: cards.at(-1), is_crib: isCrib }));
    if (turn !== asked) return;
    if ("throws" in found) showThrows(found.throws, isOwnCrib);
    else showCount(found);
    byId("counts-as-hint").hidden = !found.counts_as_hint;
    byId("share-cards").hidden = false;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (turn !== asked) return;
    showNothing(_("No answer for these cards"));
    byId("fault").textContent = error.message;
  }
}

/** What is half typed is no fault yet. @param {boolean} [isFinished] */
function update(isFinished = false) {
  const entry = entered();
  const { task, cards, fault, isSuitless } = entry;
  const [isComplete, link] = [!fault && cards.length === WANTED[task], analyserLink(entry)];
  asked += 1;
  Object.assign(byId("analyser").dataset, { task, complete: isComplete });
  typed.placeholder = EXAMPLES[task];
  showCards(entry);
  complain((isFinished && fault) || (cards.length > WANTED[task] ? wanting(entry) : ""));
  byId("no-suits").hidden = !isSuitless || !isComplete;
  byId("counts-as-hint").hidden = byId("share-cards").hidden = true;
  const sharePage = task === "throw" ? _("What would you throw? Cribbage:") : _("Can you count this hand? Cribbage:");
  Object.assign(byId("share-cards").dataset, { path: link, sharePage });
  if (link !== location.pathname + location.search) history.replaceState(null, "", link);
  if (isComplete) {
    showNothing(_("The coach is looking…"));
    ask(entry);
  } else if (task === "throw")
    showNothing(_("Choose your six cards"), _("You will see what each of the 15 throws is worth."));
  else showNothing(_("Choose four cards, and then the starter"), _("You will see every fifteen, pair and run."));
}

runPage(() => {
  const { task, typed: text, isOwnCrib, isCrib } = entryIn(location.search);
  for (const radio of radios) {
    radio.checked = [task, isOwnCrib ? "mine" : "theirs", isCrib ? "crib" : "hand"].includes(radio.value);
    radio.addEventListener("change", () => update(true));
  }
  const read = readEntry(text);
  typed.value = read.fault || read.isSuitless ? text : asTyped(read.cards);
  typed.addEventListener("input", () => update());
  typed.addEventListener("blur", () => entered().fault && complain(entered().fault));
  byId("setup").addEventListener("submit", (event) => {
    event.preventDefault();
    update(true);
    const entry = entered();
    if (entry.fault) return;
    if (entry.cards.length === WANTED[entry.task]) byId("verdict").focus();
    else complain(wanting(entry));
  });
  for (const id of ["example", "clear"])
    byId(id).addEventListener("click", () => {
      typed.value = id === "example" ? EXAMPLES[entered().task] : "";
      update();
    });
  update(true);
});
