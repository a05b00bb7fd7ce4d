// The player's turn as it stands: what is staged, what is chosen, and what those allow.

import { faceOf } from "../../logic/cards.js";
/** @import {Session} from "./types.js" */
import { without } from "../../melding/keys.js";
import { spelt } from "./moves.js";
import { byRank, isNatural, rankOf, worthOf } from "./pack.js";
import { meldFault } from "./rules.js";
import { joined } from "./steps.js";

/** @param {Session} session */
export function turnOf({ match: { view }, draft, stage: { table, staging } }) {
  const { groups, cards: staged } = staging;
  const [hand, melds] = [without(table.hands.you, staged), joined(table.melds.you, groups)];
  const top = view.phase === "pick-up" && staged.length ? table.pile.at(-1) : undefined;
  const [points, natural] = [worthOf(staged, view.values), draft.find(isNatural)];
  // After a draw, going out needs no minimum.
  const isGoingOut = !top && hand.length < 2;
  return {
    hand,
    melds,
    staged,
    points,
    isTaking: Boolean(top),
    mayMeld: view.phase === "play" || Boolean(top),
    isShort: staged.length > 0 && points < view.minimum && !isGoingOut,
    /** The staged melds as one move. */
    move: staged.length ? spelt(groups, top) : "",
    /** The meld that the chosen cards are for, unless they are all wild. */
    rank: natural && rankOf(natural),
    /** One of the chosen cards, if they are of one rank. */
    thrown: byRank(draft).length === 1 ? faceOf(draft[draft.length - 1]) : "",
    /** @param {string} rank @param {string[]} cards */
    faultOf: (rank, cards) => meldFault(rank, [...(melds[rank] ?? []), ...cards]),
  };
}
