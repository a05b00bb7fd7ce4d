"""Moves, and the events that they leave in a hand's history."""

from enum import StrEnum
from typing import NamedTuple

from ginrummy.games.card import NAMES, Card, parse_card
from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.seats import Seat
from ginrummy.language.marks import why


class Action(StrEnum):
    DEAL = "deal"
    DRAW = "draw"
    TAKE = "take"
    PASS = "pass"
    DISCARD = "discard"
    KNOCK = "knock"
    BIG_GIN = "big-gin"


class Move(NamedTuple):
    action: Action
    card: Card | None = None

    def __str__(self) -> str:
        return f"{self.action}" if self.card is None else f"{self.action} {NAMES[self.card]}"


class Event(NamedTuple):
    """A move as it was seen: `card` is the one drawn, taken or thrown, and None where the viewer may not know it."""

    by: Seat
    action: Action
    card: Card | None = None

    @property
    def move(self) -> Move:
        return Move(self.action, None if self.action in (Action.DRAW, Action.TAKE) else self.card)


POSSIBLE_EVENTS = [Event(by, action, card) for by in Seat for action in Action for card in (*NAMES, None)]
DEAL, DRAW, TAKE, PASS, BIG_GIN = map(Move, (Action.DEAL, Action.DRAW, Action.TAKE, Action.PASS, Action.BIG_GIN))
DISCARDS = {card: Move(Action.DISCARD, card) for card in NAMES}
KNOCKS = {card: Move(Action.KNOCK, card) for card in NAMES}
MOVE_NAMES = {move: str(move) for move in (DEAL, DRAW, TAKE, PASS, BIG_GIN, *DISCARDS.values(), *KNOCKS.values())}
_BY_NAME = {name: move for move, name in MOVE_NAMES.items()}
_THROWS = {Action.DISCARD.value: DISCARDS, Action.KNOCK.value: KNOCKS}


def parse_move(text: str) -> Move:
    """Read a move in any letter case and spacing.

    >>> str(parse_move(" Knock 10♦"))
    'knock TD'
    """
    if move := _BY_NAME.get(text):
        return move
    typed = text.lstrip("\ufeff").split(maxsplit=2)
    words = [word.lower() for word in typed]
    if move := _BY_NAME.get("-".join(words)):
        return move
    if words and words[0] in _THROWS:
        if len(words) != 2:
            raise MalformedError(
                why("not-one-card", "A %(action)s names one card, like '%(action)s 7H'.", action=words[0])
            )
        return _THROWS[words[0]][parse_card(typed[1])]
    raise MalformedError(
        why(
            "not-a-move",
            "%(typed)s is not a move. The moves are deal, draw, take, pass, discard CARD, knock CARD and big-gin.",
            typed=quoted(text),
        )
    )
