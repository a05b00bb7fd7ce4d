"""Chance for players that keep no state: the view itself is the seed, so a run can be repeated."""

from collections.abc import Sequence
from hashlib import blake2s
from typing import TypeVar

from ginrummy.rules.errors import IllegalError
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View

T = TypeVar("T")


def any_of(options: Sequence[T], view: View) -> T:
    if len(options) == 1:
        return options[0]
    position = b"%d %d %d" % (view.cards, view.hand_number, len(view.events))
    return options[int.from_bytes(blake2s(position, digest_size=8).digest()) % len(options)]


def choose(view: View) -> Move:
    """The `random` player: every legal move is as likely as any other."""
    if not view.legal:
        raise IllegalError("The view has no legal move.")
    return any_of(view.legal, view)
