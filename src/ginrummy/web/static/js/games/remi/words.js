// What Remi's table says.

/** @import {Turn} from "../../logic/types.js" */
/** @import {GameEvent, HandResult, Terms, View} from "./types.js" */
import { listed, printed } from "../../logic/cards.js";
import { _, ngettext, pgettext } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
import { dealInWords, endInWords, inGroups } from "../../melding/words.js";
import { isSet, standing } from "./melds.js";
import { meaningOf } from "./moves.js";
import { isJoker } from "./tiles.js";

/** With what its jokers stand for. @param {string[]} meld As written. */
export function meldInWords(meld) {
  const tiles = inGroups([meld]);
  const faces = standing(meld).filter((face, at) => isJoker(meld[at]) && /\D/.test(face));
  const kind = isSet(meld) ? _("Set %(tiles)s", { tiles }) : _("Run %(tiles)s", { tiles });
  return faces.length ? `${kind} (${printed("JK")} = ${listed(faces)})` : kind;
}

/** @param {ReturnType<typeof import("./melds.js").openingOf>} opening @param {Terms} terms */
export function openingInWords({ points, lacksRun, isEnough }, { opening: minimum }) {
  if (!minimum)
    return isEnough ? _("Enough to open") : lacksRun ? _("To open, you need a run") : _("Any meld will open");
  if (isEnough) return pgettext("Remi", "%(points)s of %(minimum)s: enough to open", { points, minimum });
  return lacksRun
    ? _("To open: %(points)s of %(minimum)s, and a run", { points, minimum })
    : _("To open: %(points)s of %(minimum)s", { points, minimum });
}

/** One line, short enough for a phone. @param {GameEvent} event */
export function newsOf({ by, move, card, cards = [], melds = [], opens }) {
  const [isYours, laid] = [by === "you", melds.length];
  const places = {
    name: opponent.label,
    card: card && printed(card),
    picked: card && printed(card),
    count: cards.length,
  };
  switch (move) {
    case "atu":
      return _("The atu is %(card)s", places);
    case "twin":
      return isYours
        ? _("You have the atu’s twin, %(card)s: +50", places)
        : _("%(name)s has the atu’s twin, %(card)s: +50", places);
    case "draw":
      if (!card) return _("%(name)s drew a tile", places);
      return isYours ? _("You drew %(picked)s", places) : _("%(name)s drew %(picked)s", places);
    case "take":
      if (!cards.length) return isYours ? _("You took %(card)s", places) : _("%(name)s took %(card)s", places);
      return isYours
        ? _("You took %(card)s and %(count)s more", places)
        : _("%(name)s took %(card)s and %(count)s more", places);
    case "lay":
      if (opens) return isYours ? _("You opened") : _("%(name)s opened", places);
      return isYours
        ? ngettext("You laid %(num)s meld", "You laid %(num)s melds", laid)
        : ngettext("%(name)s laid %(num)s meld", "%(name)s laid %(num)s melds", laid, places);
    case "add":
      return isYours ? _("You added %(card)s", places) : _("%(name)s added %(card)s", places);
    case "swap":
      return isYours
        ? _("You swapped %(card)s for a joker", places)
        : _("%(name)s swapped %(card)s for a joker", places);
    case "discard":
      return isYours ? _("You threw %(card)s", places) : _("%(name)s threw %(card)s", places);
  }
}

/** What stands over the prompt. Once the opponent has thrown, it is their whole turn. @param {View} view */
export function latestNews({ events, dealer, hand_number }) {
  const last = events.at(-1);
  if (!last) return hand_number ? dealInWords(dealer) : "";
  if (last.by === "you" || last.move !== "discard") return newsOf(last);
  const turn = events.slice(events.findLastIndex(({ by, move }) => by !== "opponent" || move === "twin") + 1, -1);
  if (!turn.length) return newsOf(last);
  const [{ move, card = "", cards = [] }] = turn;
  const places = {
    name: opponent.label,
    card: printed(last.card ?? ""),
    taken: printed(card),
    count: cards.length + 1,
  };
  if (move === "take")
    return cards.length
      ? _("%(name)s took %(count)s from the row and threw %(card)s", places)
      : _("%(name)s took %(taken)s and threw %(card)s", places);
  return turn.length > 1
    ? _("%(name)s drew, melded and threw %(card)s", places)
    : _("%(name)s drew and threw %(card)s", places);
}

/** The deal, and then each event in full. @param {Pick<View, "events" | "dealer" | "hand_number">} view @returns {Turn[]} */
export function historyOf({ events, dealer, hand_number }) {
  const told = events.map((event) => {
    const { by, melds, cards = [] } = event;
    const came = cards.length ? [_("To the rack: %(tiles)s", { tiles: inGroups([cards]) })] : [];
    return { by, text: [newsOf(event), ...(melds ? [inGroups(melds)] : []), ...came].join(" · ") };
  });
  return hand_number ? [{ by: dealer, text: dealInWords(dealer) }, ...told] : [];
}

/** @param {HandResult} result */
export function headline(result) {
  if (!result.out) return pgettext("Remi", "The stock ran out");
  if (!result.doubled) return endInWords(result);
  return result.out === "you"
    ? _("You go out with a joker!")
    : _("%(name)s goes out with a joker", { name: opponent.subject });
}

/** In a few words, as on a tab. @param {string} text @param {string[]} row */
export function moveLabel(text, row) {
  const { move, card = "", melds = [] } = meaningOf(text, row);
  const places = { card: printed(card) };
  /** @type {Record<string, string>} */
  const labels = {
    draw: pgettext("button", "Draw"),
    take: _("Take %(card)s", places),
    lay: ngettext("Lay %(num)s tile", "Lay %(num)s tiles", melds.flat().length),
    add: _("Add %(card)s", places),
    swap: _("Swap %(card)s", places),
  };
  return labels[move] ?? _("Throw %(card)s", places);
}

/** With every tile. @param {string} text @param {{row: string[], melds: {tiles: string[]}[]}} table */
export function moveInFull(text, table) {
  const { move, place = 0, end, card = "", melds = [] } = meaningOf(text, table.row);
  const places = { card: printed(card), melds: inGroups(melds), meld: inGroups([table.melds[place]?.tiles ?? []]) };
  /** @type {Record<string, string>} */
  const words = {
    draw: pgettext("Remi", "Draw from the stock"),
    take: _("Take %(card)s and lay %(melds)s", places),
    lay: _("Lay %(melds)s", places),
    add: end === "low" ? _("Add %(card)s before %(meld)s", places) : _("Add %(card)s to %(meld)s", places),
    swap: _("Swap %(card)s for a joker and lay %(melds)s", places),
  };
  return words[move] ?? moveLabel(text, table.row);
}
