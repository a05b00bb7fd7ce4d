"""The two seats, and values that come one for each."""

from collections.abc import Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from ginrummy.games import wire

T = TypeVar("T")


class Seat(IntEnum):
    """A match has seats 0 and 1, and anyone may sit in either. A view turns them so that the viewer is YOU."""

    YOU = 0
    OPPONENT = 1

    @property
    def other(self) -> "Seat":
        return _OTHER[self]

    @property
    def label(self) -> "wire.Side":
        return LABELS[self]

    def seen_by(self, viewer: "Seat") -> "Seat":
        return _OTHER[self] if viewer else self


_OTHER = (Seat.OPPONENT, Seat.YOU)
LABELS: tuple["wire.Side", "wire.Side"] = ("you", "opponent")
BY_LABEL: dict[str, Seat] = {seat.label: seat for seat in Seat}


def pair(seat: Seat, own: T, others: T) -> tuple[T, T]:
    """Two values in seat order, given one seat's and the other's."""
    return (others, own) if seat else (own, others)


def side_of(seat: int | None, viewer: int) -> "wire.Side | None":
    return None if seat is None else LABELS[seat != viewer]


def labelled(values: Sequence[T], viewer: int = Seat.YOU) -> "wire.Both[T]":
    return {"you": values[viewer], "opponent": values[not viewer]}
