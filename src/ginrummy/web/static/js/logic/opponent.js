// What this page calls the other side: the computer, until it is told of a character or a friend.

/** @import {Side} from "./types.js" */
import { _, capitalised } from "./language.js";

export const SIDES = /** @type {const} */ (["you", "opponent"]);

/** @param {Side} side @returns {Side} */
export const otherThan = (side) => (side === "you" ? "opponent" : "you");

/** Marks a name as a person's own text, which is never read for cards and keeps its own direction. @param {string} name */
export const asName = (name) => `\u2068${name}\u2069`;

const COMPUTER = _("the computer");

/** A `label` stands alone, a `subject` begins a sentence, and an `object` comes later in one. */
export const opponent = { label: _("Computer"), subject: capitalised(COMPUTER), object: COMPUTER };

/** @param {string} name One of the computer's characters. */
export function meetCharacter(name) {
  Object.assign(opponent, { label: name, subject: name, object: name });
}

/** The coach's sentences are the same for every level, so they say "the computer". @param {string} text */
export const byName = (text) =>
  text.replaceAll(capitalised(COMPUTER), opponent.subject).replaceAll(COMPUTER, opponent.object);

/** The first words of a long name, which the table's lines have room for. @param {string} name */
export function shortName(name) {
  const [, firstWords] = /^(.{4,12})(?:[ -]|$)/u.exec(name) ?? [];
  return firstWords ?? name;
}

/** @param {string | null | undefined} name None before they have sat down, or once they have deleted their record. */
export function meetFriend(name) {
  const known = name && asName(shortName(name));
  const object = known || _("your friend");
  Object.assign(opponent, { label: known || _("Friend"), subject: capitalised(object), object });
}
