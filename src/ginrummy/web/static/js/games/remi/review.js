// Remi's review page.

/** @import {Api} from "../../logic/types.js" */
import { useFaces } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { reviewWith } from "../../melding/review.js";
import { wordOf } from "../../melding/words.js";
import { RemiLayout } from "./board.js";
import { keysOf } from "./moves.js";
import { advance, dealt } from "./steps.js";
import { TILES } from "./tiles.js";
import { historyOf, moveInFull, moveLabel, newsOf } from "./words.js";

/** @param {Api["RemiDecision"]} decision @param {Api["RemiReplayedHand"]} hand */
const frameOf = ({ step }, { frames }) => ({ row: frames[step].row, melds: frames[step].table });

useFaces(TILES);
reviewWith({
  layoutOn: (element) => new RemiLayout(element),
  dealt,
  advance,
  keysOf,
  historyOf,
  hidden: (event) => (event.move === "draw" ? { ...event, card: undefined } : event),
  termsAt: (terms) => ({ terms }),
  newsIn: (events) => events.slice(-1).map(newsOf).join(""),
  inWords: (move, decision, hand) => moveInFull(move, frameOf(decision, hand)),
  label: (move, decision, hand) => moveLabel(move, frameOf(decision, hand).row),
  topic: ({ played }) => (["draw", "take"].includes(wordOf(played)) ? _("The stock or the row") : _("Lay or throw")),
});
