"""Sealed deals: the server commits to a secret, the player cuts, and the deck follows from both."""

import hmac
import re
from hashlib import sha256

from ginrummy.rules.card import NAMES, Card
from ginrummy.rules.errors import MalformedError

LONGEST_CUT = 64
_CUT = re.compile(r"[A-Za-z0-9]*")
_ENCODED_NAMES = {card: name.encode() for card, name in NAMES.items()}


def hand_secret(key: bytes, hand_number: int) -> str:
    return hmac.new(key, str(hand_number).encode(), "sha256").hexdigest()


def seal_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def check_cut(cut: str, *, cutters: int = 1) -> None:
    if len(cut) > cutters * LONGEST_CUT or not _CUT.fullmatch(cut):
        raise MalformedError(f"A cut is up to {LONGEST_CUT} letters and digits from each player.")


def shuffled_deck(secret: str, cut: str = "", *, cutters: int = 1) -> list[Card]:
    """The 52 cards, sorted by the SHA-256 of `secret:cut:card`. Between friends, two cuts make one."""
    check_cut(cut, cutters=cutters)
    prefix = f"{secret}:{cut}:".encode()
    digests = {card: sha256(prefix + name).digest() for card, name in _ENCODED_NAMES.items()}
    return sorted(digests, key=digests.__getitem__)
