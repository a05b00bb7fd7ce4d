"""Sealed deals: the server commits to a secret, the player cuts, and the deck follows from both."""

import hmac
import re
from hashlib import sha256

from ginrummy.rules.card import NAMES, Card
from ginrummy.rules.errors import MalformedError

_CUT = re.compile(r"[A-Za-z0-9]{0,64}")
_ENCODED_NAMES = {card: name.encode() for card, name in NAMES.items()}


def hand_secret(key: bytes, hand_number: int) -> str:
    return hmac.new(key, str(hand_number).encode(), "sha256").hexdigest()


def seal_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def check_cut(cut: str) -> None:
    if not _CUT.fullmatch(cut):
        raise MalformedError("A cut is up to 64 letters and digits.")


def shuffled_deck(secret: str, cut: str = "") -> list[Card]:
    """The 52 cards, sorted by the SHA-256 of `secret:cut:card`."""
    check_cut(cut)
    prefix = f"{secret}:{cut}:".encode()
    digests = {card: sha256(prefix + name).digest() for card, name in _ENCODED_NAMES.items()}
    return sorted(digests, key=digests.__getitem__)
