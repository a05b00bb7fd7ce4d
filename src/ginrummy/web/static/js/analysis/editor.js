// Setting a position up: three places for cards, filled by tapping or typing, and the terms of the game.

/** @import {Draft, Zone} from "../logic/draft.js" */
import { PACK, spoken } from "../logic/cards.js";
import { ZONES } from "../logic/draft.js";
import { byRank, FULL_HAND } from "../logic/ordering.js";
import { asTyped, readCards } from "../logic/typed-cards.js";
import { announce, byId, chip, html, part, write } from "../ui/dom.js";
import { connectRulesForm, presetOf } from "../ui/rules-form.js";
import { Pack, PLACES } from "./pack.js";

const TYPING = {
  hand: "Or type your hand",
  pile: "Or type the pile, top card last",
  opponent_took: "Or type what they took",
};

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

/** Sends "changed" after each change to the draft. */
export class Editor extends EventTarget {
  /** @type {Zone} */
  #zone = "hand";
  /** @type {Partial<Record<Zone, string>>} What was typed, kept until it can all be read. */
  #unread = {};
  #pack = new Pack(byId("pack"), (card) => this.#pick(card));
  #draft;

  /** @param {Draft} draft */
  constructor(draft) {
    super();
    this.#draft = draft;
    for (const zone of ZONES) input(`fill-${zone}`).addEventListener("change", () => this.#fill(zone));
    /** @param {string} id @param {(field: HTMLInputElement) => void} change */
    const onInput = (id, change) =>
      byId(id).addEventListener("input", ({ target }) => {
        change(/** @type {HTMLInputElement} */ (target));
        this.#changed();
      });
    onInput("typed", ({ value }) => this.#type(value));
    onInput("just-took", ({ value }) => this.#draft.change({ just_took: value || null }));
    onInput("upcard", ({ value }) => this.#draft.change({ upcard: value || null }));
    onInput("stock", (field) => this.#draft.change({ stock: field.value ? field.valueAsNumber : null }));
    for (const side of /** @type {const} */ (["you", "opponent"]))
      onInput(`score-${side}`, ({ valueAsNumber }) => {
        this.#draft.scores[side] = valueAsNumber || 0;
      });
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
    this.#unread = {};
    input("stock").value = String(draft.table.stock ?? "");
    input("score-you").value = String(draft.scores.you || "");
    input("score-opponent").value = String(draft.scores.opponent || "");
    if (draft.table.stock !== null || draft.needsUpcard) byId("more").setAttribute("open", "");
    this.#fill("hand");
  }

  /** Whether all that was typed is cards. If not, the field says why. */
  isReadable() {
    const zone = ZONES.find((each) => this.#unread[each]);
    if (!zone) return true;
    this.#fill(zone);
    this.complain(readCards(this.#unread[zone] ?? "").fault, { isTyped: true });
    byId("typed").focus();
    return false;
  }

  /** @param {string} reason Our own words, unless it quotes what `isTyped`. */
  complain(reason, { isTyped = false } = {}) {
    write(byId("fault"), isTyped ? "" : reason);
    byId("typed-fault").textContent = isTyped ? reason : "";
    byId("typed").setAttribute("aria-invalid", String(isTyped));
  }

  /** @param {Zone} zone */
  #fill(zone) {
    this.#zone = zone;
    input(`fill-${zone}`).checked = true;
    input("typed").value = this.#unread[zone] ?? asTyped(this.#draft.table[zone]);
    byId("typed-label").textContent = TYPING[zone];
    this.#show();
  }

  /** @param {string} text */
  #type(text) {
    const { cards, fault } = readCards(text);
    this.#unread[this.#zone] = fault ? text : undefined;
    this.#draft.change({ [this.#zone]: cards });
  }

  /** @param {string} card */
  #pick(card) {
    const zone = this.#zone;
    this.#draft.toggle(zone, card);
    this.#unread[zone] = undefined;
    const { length } = this.#draft.table[zone];
    const isFull = zone === "hand" && length === FULL_HAND && this.#draft.zoneOf(card) === zone;
    announce(`${length} ${PLACES[zone]}.${isFull ? " Now the pile." : ""}`);
    this.#fill(isFull ? "pile" : zone);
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
      part(row, ".placed").replaceChildren(
        ...(zone === "pile" ? cards.toReversed() : cards.toSorted(byRank)).map(chip),
      );
    }
    this.#pack.show(this.#draft, this.#zone);
    const hand = PACK.filter((card) => table.hand.includes(card)).sort(byRank);
    byId("just-took", HTMLSelectElement).disabled = hand.length !== FULL_HAND;
    offerCards("just-took", "No", hand, table.just_took);
    offerCards("upcard", "Not known", PACK.toSorted(byRank), table.upcard);
    byId("rules-name").textContent = presetOf(rules).dataset.title ?? "";
  }
}
