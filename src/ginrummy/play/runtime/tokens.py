"""Unguessable identifiers, and the hashes under which secret ones are stored."""

import re
import secrets
from hashlib import sha256

# Crockford's base 32: no letter that can be taken for a digit.
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
ID_LENGTH = 20  # 100 bits
_ID = re.compile(f"[{ALPHABET}]{{{ID_LENGTH}}}")


def new_id() -> str:
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in secrets.token_bytes(ID_LENGTH))


def as_id(text: str) -> str:
    """The id in a link, or one that matches nothing: what a visitor typed never has to reach the database."""
    return text.lower() if _ID.fullmatch(text.lower()) else ""


def new_key() -> str:
    return secrets.token_hex(32)


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
