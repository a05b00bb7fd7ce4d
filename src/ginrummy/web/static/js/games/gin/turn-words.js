// Each turn that there can be, as one sentence. A "hidden" draw is of a card that the player may not know.

/** @import {Both} from "../../logic/types.js" */
import { _ } from "../../logic/language.js";

/** @type {Both<Record<string, string>>} */
export const TURN_WORDS = {
  you: {
    pass: _("You passed"),
    discard: _("You threw %(card)s"),
    knock: _("You threw %(card)s to knock"),
    gin: _("You threw %(card)s to go gin"),
    "big-gin": _("You went Big Gin"),
    hidden: _("You drew a card"),
    "hidden discard": _("You drew and threw %(card)s"),
    "hidden knock": _("You drew and threw %(card)s to knock"),
    "hidden gin": _("You drew and threw %(card)s to go gin"),
    "hidden big-gin": _("You drew and went Big Gin"),
    draw: _("You drew %(picked)s"),
    "draw discard": _("You drew %(picked)s and threw %(card)s"),
    "draw knock": _("You drew %(picked)s and threw %(card)s to knock"),
    "draw gin": _("You drew %(picked)s and threw %(card)s to go gin"),
    "draw big-gin": _("You drew %(picked)s and went Big Gin"),
    take: _("You took %(picked)s"),
    "take discard": _("You took %(picked)s and threw %(card)s"),
    "take knock": _("You took %(picked)s and threw %(card)s to knock"),
    "take gin": _("You took %(picked)s and threw %(card)s to go gin"),
    "take big-gin": _("You took %(picked)s and went Big Gin"),
  },
  opponent: {
    pass: _("%(name)s passed"),
    discard: _("%(name)s threw %(card)s"),
    knock: _("%(name)s threw %(card)s to knock"),
    gin: _("%(name)s threw %(card)s to go gin"),
    "big-gin": _("%(name)s went Big Gin"),
    hidden: _("%(name)s drew a card"),
    "hidden discard": _("%(name)s drew and threw %(card)s"),
    "hidden knock": _("%(name)s drew and threw %(card)s to knock"),
    "hidden gin": _("%(name)s drew and threw %(card)s to go gin"),
    "hidden big-gin": _("%(name)s drew and went Big Gin"),
    draw: _("%(name)s drew %(picked)s"),
    "draw discard": _("%(name)s drew %(picked)s and threw %(card)s"),
    "draw knock": _("%(name)s drew %(picked)s and threw %(card)s to knock"),
    "draw gin": _("%(name)s drew %(picked)s and threw %(card)s to go gin"),
    "draw big-gin": _("%(name)s drew %(picked)s and went Big Gin"),
    take: _("%(name)s took %(picked)s"),
    "take discard": _("%(name)s took %(picked)s and threw %(card)s"),
    "take knock": _("%(name)s took %(picked)s and threw %(card)s to knock"),
    "take gin": _("%(name)s took %(picked)s and threw %(card)s to go gin"),
    "take big-gin": _("%(name)s took %(picked)s and went Big Gin"),
  },
};
