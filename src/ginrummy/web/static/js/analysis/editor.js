// Setting a position up: three places for cards, filled by tapping or typing, and the terms of the game.

import { byRank, FULL_HAND } from "../games/gin/ordering.js";
/** @import {Draft, Zone} from "../logic/draft.js" */
import { inLetters } from "../logic/card-names.js";
import { PACK, spoken } from "../logic/cards.js";
import { ZONES } from "../logic/draft.js";
import { _, ngettext } from "../logic/language.js";
import { asTyped, readCards } from "../logic/typed-cards.js";
import { announce, byId, chip, html, part, withCards } from "../ui/dom.js";
import { connectRulesForm, presetOf } from "../ui/rules-form.js";
import { Pack } from "./pack.js";

const SIDES = /** @type {const} */ (["you", "opponent"]);

/** @param {string} id */
const input = (id) => byId(id, HTMLInputElement);

/** @param {string} id @param {string} none @param {string[]} cards @param {string | null} chosen */
function offerCards(id, none, cards, chosen) {
  const select = byId(id, HTMLSelectElement);
  select.replaceChildren(
    html("option", { value: "" }, none),
    ...cards.map((card) => html("option", { value: card }, spoken(card))),
  );
  select.value = chosen ?? "";
}

/** @param {Zone} zone @param {Draft["table"]} table */
function noteOn(zone, { hand, pile }) {
  if (zone === "pile") return pile.length > 1 ? _("top card last") : "";
  if (zone !== "hand") return "";
  if (hand.length > FULL_HAND) return _("too many");
  return { [FULL_HAND - 1]: _("you are to pick up"), [FULL_HAND]: _("you are to throw") }[hand.length] ?? "";
}

/** @param {string} card @param {Zone} [zone] */
function placeInWords(card, zone) {
  const places = { card: spoken(card) };
  if (zone === "hand") return _("%(card)s, in your hand", places);
  if (zone === "pile") return _("%(card)s, in the pile", places);
  return zone ? _("%(card)s, taken by the opponent", places) : places.card;
}

/** @param {Zone} zone @param {number} count */
function countInWords(zone, count) {
  if (zone === "hand") return ngettext("%(num)s in your hand.", "%(num)s in your hand.", count);
  if (zone === "pile") return ngettext("%(num)s in the pile.", "%(num)s in the pile.", count);
  return ngettext("%(num)s taken by the opponent.", "%(num)s taken by the opponent.", count);
}

/** Sends "changed" after each change to the draft. */
export class Editor extends EventTarget {
  /** @type {Zone} */
  #zone = "hand";
  #pack = new Pack(byId("pack"), (card) => this.#pick(card));
  #draft;

  /** @param {Draft} draft */
  constructor(draft) {
    super();
    this.#draft = draft;
    /** @param {string} id @param {(field: HTMLInputElement) => void} change */
    const onInput = (id, change) =>
      byId(id).addEventListener("input", ({ target }) => {
        change(/** @type {HTMLInputElement} */ (target));
        this.#changed();
      });
    for (const zone of ZONES) {
      input(`fill-${zone}`).addEventListener("change", () => this.#fill(zone));
      input(`typed-${zone}`).addEventListener("focus", () => this.#fill(zone));
      onInput(`typed-${zone}`, ({ value }) => this.#draft.change({ [zone]: readCards(inLetters(value)).cards }));
    }
    onInput("just-took", ({ value }) => this.#draft.change({ just_took: value || null }));
    onInput("upcard", ({ value }) => this.#draft.change({ upcard: value || null }));
    onInput("stock", (field) => this.#draft.change({ stock: field.value ? field.valueAsNumber : null }));
    for (const side of SIDES) onInput(`score-${side}`, () => this.#readScore(side));
    // A closed group would hide the field that the browser is about to complain of.
    byId("more").addEventListener("invalid", () => byId("more").setAttribute("open", ""), true);
    connectRulesForm({
      read: () => ({ preset: presetOf(this.#draft.rules).value, custom_rules: this.#draft.rules }),
      write: (_choice, rules) => {
        this.#draft.setRules(rules);
        if (this.#draft.needsUpcard) byId("more").setAttribute("open", "");
        this.#changed();
      },
    });
    this.load(draft);
  }

  /** @param {Draft} draft */
  load(draft) {
    this.#draft = draft;
    for (const zone of ZONES) this.#writeOut(zone);
    input("stock").value = String(draft.table.stock ?? "");
    input("score-you").value = String(draft.scores.you || "");
    input("score-opponent").value = String(draft.scores.opponent || "");
    if (draft.table.stock !== null || draft.needsUpcard) byId("more").setAttribute("open", "");
    this.#fill("hand");
  }

  /** Whether all that was typed is cards. If not, the field is marked and the reason shown. */
  isReadable() {
    for (const field of ZONES.map((zone) => input(`typed-${zone}`))) {
      const { fault } = readCards(inLetters(field.value));
      if (!fault) continue;
      this.complain(fault);
      field.setAttribute("aria-invalid", "true");
      byId("by-keyboard", HTMLDetailsElement).open = true;
      field.focus();
      return false;
    }
    return true;
  }

  /** The next tap then goes to the pile, if that is what is missing. @param {string} reason */
  refuse(reason) {
    const { hand, pile } = this.#draft.table;
    if (hand.length === FULL_HAND - 1 && !pile.length) this.#fill("pile");
    // A link's number that was no number shows as an empty field, and the next try goes by what is shown.
    for (const side of SIDES) this.#readScore(side);
    if (!input("stock").value) this.#draft.table.stock = null;
    this.complain(reason);
  }

  /** @param {string} reason */
  complain(reason) {
    // Cards are drawn only in our own words, and not in what was typed.
    const parts = reason.split(/([“«„].*[”»]|'.*')/).map((words, place) => (place % 2 ? [words] : withCards(words)));
    byId("fault").replaceChildren(...(reason ? parts.flat() : []));
    for (const zone of ZONES) input(`typed-${zone}`).removeAttribute("aria-invalid");
  }

  /** @param {Zone} zone */
  #fill(zone) {
    this.#zone = zone;
    input(`fill-${zone}`).checked = true;
    this.#show();
  }

  /** @param {"you" | "opponent"} side */
  #readScore(side) {
    this.#draft.scores[side] = input(`score-${side}`).valueAsNumber || 0;
  }

  /** @param {Zone} zone */
  #writeOut(zone) {
    input(`typed-${zone}`).value = asTyped(this.#draft.table[zone]);
  }

  /** @param {string} card */
  #pick(card) {
    const [zone, from] = [this.#zone, this.#draft.zoneOf(card)];
    this.#draft.toggle(zone, card);
    for (const changed of [zone, from ?? zone]) this.#writeOut(changed);
    const { length } = this.#draft.table[zone];
    const isFull = zone === "hand" && length === FULL_HAND && from !== zone;
    announce([countInWords(zone, length), isFull ? _("Now the pile.") : ""].join(" ").trim());
    if (isFull) this.#fill("pile");
    this.#changed();
  }

  #changed() {
    this.complain("");
    this.#show();
    this.dispatchEvent(new Event("changed"));
  }

  #show() {
    const { table, rules } = this.#draft;
    for (const zone of ZONES) {
      const [row, cards] = [byId(`zone-${zone}`), table[zone].filter((card) => PACK.includes(card))];
      row.classList.toggle("filling", zone === this.#zone);
      part(row, ".count").textContent = String(cards.length || "");
      part(row, "small").textContent = noteOn(zone, table);
      part(row, ".placed").replaceChildren(
        ...(zone === "pile" ? cards.toReversed() : cards.toSorted(byRank)).map(chip),
      );
    }
    this.#pack.show((card) => {
      const zone = this.#draft.zoneOf(card);
      return { zone: zone ?? "", isPressed: zone === this.#zone, label: placeInWords(card, zone) };
    });
    const hand = PACK.filter((card) => table.hand.includes(card)).sort(byRank);
    byId("just-took", HTMLSelectElement).disabled = hand.length !== FULL_HAND;
    offerCards("just-took", _("No"), hand, table.just_took);
    offerCards("upcard", _("Not known"), PACK.toSorted(byRank), table.upcard);
    byId("rules-name").textContent = presetOf(rules).dataset.title ?? "";
  }
}
