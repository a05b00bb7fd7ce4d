"""Sealed deals: the server commits to a secret, the player cuts, and the deck follows from both."""

import hmac
import re
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from typing import Protocol

from ginrummy.games.errors import MalformedError
from ginrummy.language.marks import why

LONGEST_CUT = 64
_CUT = re.compile(r"[A-Za-z0-9]*")


class Shuffle(Protocol):
    """All the chance in a hand. `again` counts the reshuffles within it, from 1."""

    def __call__(self, cards: tuple[str, ...], again: int = 0, /) -> Sequence[str]: ...


def hand_secret(key: bytes, hand_number: int) -> str:
    return hmac.new(key, str(hand_number).encode(), "sha256").hexdigest()


def seal_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def check_cut(cut: str, *, cutters: int = 1) -> None:
    if len(cut) > cutters * LONGEST_CUT or not _CUT.fullmatch(cut):
        raise MalformedError(
            why("bad-cut", "A cut is up to %(most)s letters and digits from each player.", most=LONGEST_CUT)
        )


def shuffled(secret: str, cut: str, cards: tuple[str, ...], again: int = 0) -> tuple[str, ...]:
    """Sorted by the SHA-256 of `secret:cut:card`, or of `secret:cut:again:card`. A second copy is hashed as `7H#2`."""
    prefix, copies = f"{secret}:{cut}:{again}:" if again else f"{secret}:{cut}:", Counter[str]()

    def digest(card: str) -> bytes:
        copies[card] += 1
        return sha256(f"{prefix}{card}{f'#{copies[card]}' if copies[card] > 1 else ''}".encode()).digest()

    return tuple(sorted(cards, key=digest))
