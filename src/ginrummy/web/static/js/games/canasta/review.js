// Canasta's review page.

import { useFaces } from "../../logic/cards.js";
import { _ } from "../../logic/language.js";
import { reviewWith } from "../../melding/review.js";
import { wordOf } from "../../melding/words.js";
import { layoutOn } from "./board.js";
import { keysOf } from "./moves.js";
import { WITH_JOKERS } from "./pack.js";
import { advance, dealt } from "./steps.js";
import { historyOf, moveInFull, moveLabel, newsOf } from "./words.js";

useFaces(WITH_JOKERS);
reviewWith({
  layoutOn,
  dealt,
  advance,
  keysOf,
  historyOf,
  hidden: (event) => ({ ...event, cards: [] }),
  termsAt: (hand, step) => ({ minimums: hand.frames[step].minimums }),
  inWords: moveInFull,
  label: moveLabel,
  topic: ({ played }) =>
    ["meld", "discard"].includes(wordOf(played)) ? _("Meld or throw") : _("The stock or the pile"),

  newsIn(events) {
    const last = events.findLast(({ move }) => move !== "three");
    return last ? newsOf(last) : "";
  },
});
