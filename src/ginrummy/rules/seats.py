"""The two seats, and values that come one for each."""

from enum import IntEnum
from typing import TypeVar

T = TypeVar("T")


class Seat(IntEnum):
    """In a match, YOU is the player and OPPONENT the computer. In a view, YOU is whoever is looking."""

    YOU = 0
    OPPONENT = 1

    @property
    def other(self) -> "Seat":
        return _OTHER[self]

    @property
    def label(self) -> str:
        return LABELS[self]

    def seen_by(self, viewer: "Seat") -> "Seat":
        return _OTHER[self] if viewer else self


_OTHER = (Seat.OPPONENT, Seat.YOU)
LABELS = ("you", "opponent")
BY_LABEL = {seat.label: seat for seat in Seat}


def pair(seat: Seat, own: T, others: T) -> tuple[T, T]:
    """Two values in seat order, given one seat's and the other's."""
    return (others, own) if seat else (own, others)


def labelled(values: tuple[T, T]) -> dict[str, T]:
    return {"you": values[Seat.YOU], "opponent": values[Seat.OPPONENT]}
