"""Unguessable identifiers, and the hashes under which secret ones are stored."""

import re
import secrets
from hashlib import sha256

# Crockford's base 32: no letter that can be taken for a digit.
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
ID_LENGTH = 20  # 100 bits
_ID = re.compile(f"[{ALPHABET}]{{{ID_LENGTH}}}")
_UUID_4 = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}", re.IGNORECASE)
_SWITCH = re.compile(r"(?<=[a-z])[0-9A-Z]|(?<=[0-9])[a-zA-Z]|(?<=[A-Z])[0-9a-z]")
_CAPITALISED_WORD = re.compile(r"[A-Z][a-z]{4,}")
_SHORTEST_RANDOM, _FEWEST_KINDS, _FEWEST_SWITCHES = 20, 9, 5


def looks_random(text: str) -> bool:
    """A random UUID, or long and varied text that switches between digits, capitals and small letters.

    Words, counters and times do not.
    """
    is_mixed = _UUID_4.search(text) or len(_SWITCH.findall(_CAPITALISED_WORD.sub(" ", text))) >= _FEWEST_SWITCHES
    return bool(is_mixed) and len(text) >= _SHORTEST_RANDOM and len(set(text)) >= _FEWEST_KINDS


def new_id() -> str:
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in secrets.token_bytes(ID_LENGTH))


def as_id(text: str) -> str:
    """The id in a link, or one that matches nothing: what a visitor typed never has to reach the database."""
    return text.lower() if _ID.fullmatch(text.lower()) else ""


def new_key() -> str:
    return secrets.token_hex(32)


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
