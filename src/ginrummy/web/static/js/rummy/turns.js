// A hand so far, one sentence a turn. A "hidden" draw is of a card that the player may not know.

/** @import {Both, Turn} from "../logic/types.js" */
/** @import {GameEvent, HandResult, View} from "./types.js" */
import { printed } from "../logic/cards.js";
import { _, filled } from "../logic/language.js";
import { opponent } from "../logic/opponent.js";
import { isPickUp } from "./moves.js";

/** @type {Both<Record<string, string>>} */
const TURN_WORDS = {
  you: {
    pass: _("You passed"),
    discard: _("You threw %(card)s"),
    hidden: _("You drew a card"),
    "hidden discard": _("You drew and threw %(card)s"),
    draw: _("You drew %(picked)s"),
    "draw discard": _("You drew %(picked)s and threw %(card)s"),
    take: _("You took %(picked)s"),
    "take discard": _("You took %(picked)s and threw %(card)s"),
  },
  opponent: {
    pass: _("%(name)s passed"),
    discard: _("%(name)s threw %(card)s"),
    hidden: _("%(name)s drew a card"),
    "hidden discard": _("%(name)s drew and threw %(card)s"),
    draw: _("%(name)s drew %(picked)s"),
    "draw discard": _("%(name)s drew %(picked)s and threw %(card)s"),
    take: _("%(name)s took %(picked)s"),
    "take discard": _("%(name)s took %(picked)s and threw %(card)s"),
  },
};

/** @param {GameEvent[]} events @param {Both<Record<string, string>>} endings The game's turns that end a hand. @returns {Turn[]} */
export function turnsIn(events, endings) {
  /** @type {GameEvent[][]} */
  const found = [];
  for (const event of events) {
    const [first, second] = found.at(-1) ?? [];
    if (first?.by === event.by && isPickUp(first) && !second && !isPickUp(event)) found.at(-1)?.push(event);
    else found.push([event]);
  }
  return found.map((turn) => {
    const [{ by }] = turn;
    if (!by) return { by, text: _("The pile was shuffled into a new stock") };
    const kind = turn.map(({ move, card }) => (move === "draw" && !card ? "hidden" : move)).join(" ");
    const [picked, card] = [turn[0], turn[turn.length - 1]].map((event) => event.card && printed(event.card));
    return { by, text: filled(TURN_WORDS[by][kind] ?? endings[by][kind], { name: opponent.label, picked, card }) };
  });
}

/** The deal, and then each turn. @param {View} view @param {Turn[]} turns */
export function withTheDeal({ dealer, upcard }, turns) {
  if (!upcard) return [];
  const [name, card] = [opponent.label, printed(upcard)];
  const text =
    dealer === "you"
      ? _("You dealt, and turned up %(card)s", { card })
      : _("%(name)s dealt, and turned up %(card)s", { name, card });
  return [{ by: dealer, text }, ...turns];
}

/** For a position, whoever dealt it. @param {string | null} upcard @param {Turn[]} turns */
export const withTheUpcard = (upcard, turns) => [
  ...(upcard ? [_("%(card)s was turned up", { card: printed(upcard) })] : []),
  ...turns.map(({ text }) => text),
];

/**
 * The latest turn. At a showdown it stands over the opponent's cards, and is the opponent's last.
 * @param {Turn[]} turns @param {HandResult} [result]
 */
export function latestNews(turns, result) {
  const told = turns.findLast(({ by }) => (result ? by === "opponent" : by));
  return told?.text ?? (result ? _("%(name)s had no turn", { name: opponent.label }) : "");
}
