// Canasta's part in a hint. A hinted meld is staged, and Undo brings back what the player had there.

/** @import {Hints} from "../../coach/hint-panel.js" */
/** @import {Session} from "./types.js" */
import { _ } from "../../logic/language.js";
import { wordOf } from "../../melding/words.js";
import { keysOf, stagedFor } from "./moves.js";
import { moveInFull, moveLabel } from "./words.js";

/** @type {Hints} */
export const HINTS = {
  question: (_session, move) => moveInFull(move),
  label: (_session, move) => moveLabel(move),
  keysOf: (/** @type {Session} */ { stage }, move) => keysOf(move, stage.table),
  prize: () => "match",
  footnote: () => [_("Each move shows your chance of winning the match.")],

  choose(/** @type {Session} */ session, move) {
    const { staging, table } = session.stage;
    staging.replace(stagedFor(move, table));
    session.choose(wordOf(move) === "discard" ? keysOf(move, table) : []);
  },
};
