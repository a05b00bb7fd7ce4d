"""What a puzzle is about. `lab/gin/mining/themes.py` says when each theme is true of one."""

from typing import Literal, NamedTuple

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
    "safe-throw": Words("A safe throw", "The tempting card is far likelier to help your opponent."),
    "live-cards": Words("Live cards", "Keep the hand that more of the unseen cards would improve."),
    "dead-cards": Words("Dead cards", "Give up on a meld, since a card that it needs has gone."),
    "breaking-a-pair": Words("Breaking a pair", "Two of a kind are not always worth keeping."),
    "take-or-draw": Words("Take or draw", "Is the card on the pile worth taking?"),
    "knock-or-wait": Words("Knock or wait", "You may knock. Should you?"),
    "playing-to-the-score": Words("Playing to the score", "The score changes which move is best."),
    "end-of-the-stock": Words("The end of the stock", f"{LOW_STOCK} cards or fewer are left."),
}
KINDS: dict[Kind, str] = {"taking": "Taking", "throwing": "Throwing", "knocking": "Knocking"}


def kind_of(view: View) -> Kind:
    if TAKE in view.legal:
        return "taking"
    return "knocking" if any(move.action is Action.KNOCK for move in view.legal) else "throwing"
