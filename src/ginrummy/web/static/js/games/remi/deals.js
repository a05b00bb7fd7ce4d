// How Remi deals, for the browser's check: the whole hand is followed from the deck, tile by tile.

/** @import {Deals} from "../../logic/fairness.js" */
/** @import {Side} from "../../logic/types.js" */
/** @import {GameEvent, Match, View} from "./types.js" */
import { faceOf } from "../../logic/cards.js";
import { areSameCards, inTurn } from "../../logic/fairness.js";
import { _, pgettext } from "../../logic/language.js";
import { SIDES } from "../../logic/opponent.js";
import { keysFor } from "../../melding/keys.js";
import { advance, dealt, spentBy } from "./steps.js";
import { DEALT, PACK, TILES } from "./tiles.js";

/** @param {string[]} deck @param {Side} dealer @param {Match} match */
function partsOf(deck, dealer, { view: { rules } }) {
  const stock = [...deck];
  const [first, second, atu] = [DEALT + 1, DEALT, rules.atu === false ? 0 : 1].map((count) => stock.splice(0, count));
  return { racks: dealer === "you" ? { you: second, opponent: first } : { you: first, opponent: second }, atu, stock };
}

/** @type {Deals<Match>} */
export const DEALS = {
  faces: TILES,
  pack: () => PACK,
  witness: ({ cards, events }) => ({ cards, events }),

  parts(deck, handNumber, match) {
    const { racks, atu, stock } = partsOf(deck, inTurn(handNumber, match), match);
    return {
      ...racks,
      rest: { ...(atu.length && { [_("Atu")]: atu }), [pgettext("Remi", "The stock, from the top")]: stock },
    };
  },

  cameFrom(deck, handNumber, match, result, /** @type {Pick<View, "cards" | "events">} */ { cards, events }) {
    const dealer = inTurn(handNumber, match);
    const { racks, atu, stock } = partsOf(deck, dealer, match);
    const due = [...atu, ...stock];
    let table = dealt(racks);
    /** @param {GameEvent} event */
    function fits(event) {
      const [{ by, move, card, place = 0, cards: coming = [] }, spent] = [event, spentBy(event)];
      const turned = move === "atu" || move === "draw" ? due.shift() : card;
      const isInTheRow = move !== "take" || `${table.row.slice(place).map(faceOf)}` === `${[card, ...coming]}`;
      const isHeld = keysFor(spent, table.hands[by ?? "you"]).length === spent.length;
      const isOnTheTable = !["add", "swap"].includes(move) || place < table.melds.length;
      if ((card && card !== turned) || !isInTheRow || !isHeld || !isOnTheTable) return false;
      table = advance(table, { ...event, card: turned });
      return true;
    }
    if (result.dealer !== dealer || !events.every(fits) || faceOf(table.atu) !== `${atu}`) return false;
    /** @param {Side} side */
    const agrees = (side) =>
      areSameCards(table.hands[side].map(faceOf), result.cards[side]) &&
      result.atu_twin[side] === racks[side].includes(atu[0]);
    const [laid, shown] = [table.melds, result.table].map((melds) => melds.flatMap(({ tiles }) => tiles.map(faceOf)));
    return SIDES.every(agrees) && areSameCards(laid, shown) && areSameCards(cards, result.cards.you);
  },
};
