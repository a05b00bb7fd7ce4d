// What is said of picking up, throwing and laying off.

/** @import {Choices, Move} from "./moves.js" */
/** @import {Side} from "../logic/types.js" */
import { printed } from "../logic/cards.js";
import { _, ngettext, pgettext } from "../logic/language.js";
import { opponent } from "../logic/opponent.js";
import { waitingInWords } from "../logic/words.js";

const WARN_AT_DRAWS = 4;

/** @param {string | undefined} card */
const placesFor = (card) => ({ card: card && printed(card) });

/** One that does not end the hand. @param {Move} move @param {string[]} pile */
export function plainMoveInWords({ action, card }, pile) {
  if (action === "discard") return _("Throw %(card)s", placesFor(card));
  if (action === "take") return _("Take %(card)s", placesFor(pile.at(-1)));
  if (action === "draw") return _("Draw from the stock");
  return action === "pass" ? _("Pass") : pgettext("button", "Deal");
}

/** The same, on its way to the server. @param {Move} move */
export function plainSentInWords({ action, card }) {
  // Translators: this and the next four fill the place `move`, as in "Not played: %(move)s."
  if (action === "discard") return _("your throw of %(card)s", placesFor(card));
  if (action === "take") return _("your take from the pile");
  if (action === "draw") return _("your draw");
  return action === "pass" ? _("your pass") : _("the deal");
}

/** What the player may do now. It is empty once they have picked up. @param {string[]} pile @param {Choices} choices */
export function beforeTheThrow(pile, choices) {
  if (!choices.moves.length) return waitingInWords();
  if (choices.allows("deal")) return _("Ready to deal");
  if (choices.allows("pass")) return _("Your turn: take %(card)s or pass", placesFor(pile.at(-1)));
  if (choices.allows("take")) return _("Your turn: draw, or take %(card)s", placesFor(pile.at(-1)));
  return choices.allows("draw") ? _("Both passed: draw from the stock") : "";
}

/** Empty while there are plenty. @param {number} draws Until the hand is void. */
export function drawsInWords(draws) {
  if (draws > WARN_AT_DRAWS || draws < 0) return "";
  return [_("No draws left"), _("Last draw")][draws] ?? ngettext("%(num)s draw left", "%(num)s draws left", draws);
}

/** @param {string[]} layoffs @param {Side | null} ender Whose melds they went on. */
export function layoffsInWords(layoffs, ender) {
  if (!layoffs.length) return "";
  const [name, cards] = [opponent.subject, layoffs.map(printed).join(" ")];
  return ender === "you" ? _("%(name)s lays off %(cards)s", { name, cards }) : _("You lay off %(cards)s", { cards });
}
