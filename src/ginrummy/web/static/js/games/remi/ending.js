// Which of Remi's endings get a moment of their own, and what is said of a first.

import { _ } from "../../logic/language.js";
import { endingsWith } from "../../melding/ending.js";

export const ENDINGS = endingsWith(({ doubled }) => (doubled ? _("Doubled!") : ""), {
  joker: _("Your first hand won by throwing a joker last"),
});
