"""What a puzzle is about. `lab/gin/mining/themes.py` says when each theme is true of one."""

from typing import Literal, NamedTuple

from ginrummy.language.marks import N_
from ginrummy.rules.moves import TAKE, Action
from ginrummy.rules.view import View

Kind = Literal["taking", "throwing", "knocking"]
Theme = Literal[
    "safe-throw",
    "live-cards",
    "dead-cards",
    "breaking-a-pair",
    "take-or-draw",
    "knock-or-wait",
    "playing-to-the-score",
    "end-of-the-stock",
]

LOW_STOCK = 10


class Words(NamedTuple):
    title: str
    summary: str


THEMES: dict[Theme, Words] = {
    "safe-throw": Words(N_("A safe throw"), N_("The tempting card is far likelier to help your opponent.")),
    "live-cards": Words(N_("Live cards"), N_("Keep the hand that more of the unseen cards would improve.")),
    "dead-cards": Words(N_("Dead cards"), N_("Give up on a meld, since a card that it needs has gone.")),
    "breaking-a-pair": Words(N_("Breaking a pair"), N_("Two of a kind are not always worth keeping.")),
    "take-or-draw": Words(N_("Take or draw"), N_("Is the card on the pile worth taking?")),
    "knock-or-wait": Words(N_("Knock or wait"), N_("You may knock. Should you?")),
    "playing-to-the-score": Words(N_("Playing to the score"), N_("The score changes which move is best.")),
    "end-of-the-stock": Words(N_("The end of the stock"), N_("10 cards or fewer are left.")),
}
KINDS: dict[Kind, str] = {"taking": N_("Taking"), "throwing": N_("Throwing"), "knocking": N_("Knocking")}


def kind_of(view: View) -> Kind:
    if TAKE in view.legal:
        return "taking"
    return "knocking" if any(move.action is Action.KNOCK for move in view.legal) else "throwing"
