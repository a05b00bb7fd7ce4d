// Remi's part in a hint. A hinted move is staged, and Undo brings back what the player had there.

/** @import {Hints} from "../../coach/hint-panel.js" */
/** @import {Session} from "./types.js" */
import { _ } from "../../logic/language.js";
import { wordOf } from "../../melding/words.js";
import { stagedFor } from "./staged.js";
import { moveInFull, moveLabel } from "./words.js";

/** @type {Hints} */
export const HINTS = {
  question: (/** @type {Session} */ { stage }, move) => moveInFull(move, stage.table),
  label: (/** @type {Session} */ { stage }, move) => moveLabel(move, stage.table.row),
  keysOf: (/** @type {Session} */ { stage }, move) => stage.keysOf(move),
  prize: () => "match",
  footnote: () => [_("Each move shows your chance of winning the match.")],

  choose(/** @type {Session} */ session, move) {
    const { stage } = session;
    stage.staging.replace(stagedFor(move, stage.table, stage.keysOf(move)));
    session.choose(wordOf(move) === "discard" ? stage.keysOf(move) : []);
  },
};
