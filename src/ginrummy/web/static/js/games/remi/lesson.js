// The guide's words in a first hand of Remi. They follow the position, so they hold if the player strays from the advice.

/** @import {Match, View} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { resultOnShow } from "../../logic/intents.js";
import { _ } from "../../logic/language.js";
import { meaningOf } from "./moves.js";
import { isJoker } from "./tiles.js";

/** @param {View} view */
function drawing({ events, opened, opening: minimum }) {
  const turn = events.filter(({ by, move }) => by === "you" && move === "draw").length;
  if (!turn) return _("Collect runs of one colour, and sets of one number. A turn begins with a new tile: press Draw.");
  if (turn === 1)
    return _("Drag tiles about your rack as you like. A group that is a meld shows its worth. Press Draw.");
  if (!opened.you)
    return _("To open, you need melds worth %(minimum)s, with a run among them. Press Draw.", { minimum });
  return _("While you hold four or more, any tile of the row but the first may make a new meld. Now press Draw.");
}

/** @param {View} view @param {string} advice */
function advising(view, advice) {
  const { move, place = 0, card = "" } = meaningOf(advice, view.row);
  const places = { card: printed(card), minimum: view.opening };
  if (move === "draw") return drawing(view);
  if (move === "lay")
    return view.opened.you
      ? _("Now any meld will do, and each tile that you lay scores. Press Lay, then Confirm.")
      : _("The highlighted tiles are worth %(minimum)s or more, so you can open. Press Lay, then Confirm.", places);
  if (move === "add")
    return _("You may add to any meld on the table. Tap %(card)s, then a meld that lights up, then Confirm.", places);
  if (move === "swap")
    return _("%(card)s can take a joker’s place, if the joker goes into a new meld. Press Lay, then Confirm.", places);
  if (move === "take")
    return place < view.row.length - 1
      ? _(
          "%(card)s in the row makes a meld, and all the tiles after it come to your rack. Tap it, then Confirm.",
          places,
        )
      : _("The row’s last tile is yours if you lay it at once in a new meld. Tap %(card)s, then Confirm.", places);
  if (view.cards.length === 1)
    return isJoker(card)
      ? _("Throw the joker to go out, which doubles your score.")
      : _("Throw %(card)s, your last tile, to go out.", places);
  return view.row.length
    ? _("A turn ends with a throw. Let go of a tile that you can spare: tap %(card)s, then Throw.", places)
    : _("You have one tile more, so you start by throwing one that you can spare: tap %(card)s, then Throw.", places);
}

/** @param {Match} match */
function advise(match) {
  const { view, advice, result } = match;
  if (result?.resigned) return _("You gave up the guided game. It does not count, and a match is one tap away.");
  if (result)
    return _(
      "The tiles that you laid score, and those on your rack count against you. A match is to 500. You are ready!",
    );
  return resultOnShow(match) || !advice || !view.phase ? _("The tiles are about to be dealt.") : advising(view, advice);
}

/** @param {Match} match */
export const lessonPages = (match) => [{ text: advise(match) }];
