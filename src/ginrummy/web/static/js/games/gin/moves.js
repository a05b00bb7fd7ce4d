// What Gin Rummy's view lets the player do.

/** @import {View} from "./types.js" */
/** @import {Move} from "../../rummy/moves.js" */
import { Choices as SharedChoices } from "../../rummy/moves.js";

export class Choices extends SharedChoices {
  /** @param {Pick<View, "legal" | "deadwood_after" | "gin_bonus" | "big_gin_bonus">} view */
  constructor({ legal, deadwood_after, gin_bonus, big_gin_bonus }) {
    super(legal);
    /** The cards that can knock, the one that leaves least first. */
    this.knocks = this.cardsTo("knock").sort((a, b) => deadwood_after[a] - deadwood_after[b]);
    this.gins = this.knocks.filter((card) => deadwood_after[card] === 0);
    // Eleven melded cards can always go plain gin too, and a table may give that the larger bonus.
    this.offersBigGin = this.allows("big-gin") && big_gin_bonus >= gin_bonus;
    this.bigGinPaysMore = this.offersBigGin && big_gin_bonus > gin_bonus;
  }

  /** @param {Move} move */
  isGin({ action, card }) {
    return action === "knock" && this.gins.some((gin) => gin === card);
  }

  /** The ending that would score more than this throw or knock, if any. @param {Move} move */
  betterEnding(move) {
    if (this.isGin(move)) return this.bigGinPaysMore ? "big-gin" : null;
    return this.offersBigGin ? "big-gin" : this.gins.length ? "gin" : null;
  }
}
