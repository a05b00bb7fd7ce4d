// Which of Canasta's endings get a moment of their own, and what is said of a first.

import { _ } from "../../logic/language.js";
import { endingsWith } from "../../melding/ending.js";

export const ENDINGS = endingsWith(({ concealed }) => (concealed ? _("Concealed!") : ""), {
  concealed: _("Your first hand won concealed"),
});
