"""Moves as people type them."""

import unicodedata


def plainly(text: str, longest: int) -> str:
    """Without accents, invisible signs, extra spaces or a full stop. Text that is too long gives none."""
    signs = unicodedata.normalize("NFKD", text if len(text) <= longest else "")
    if not signs.isascii():
        signs = "".join(sign for sign in signs if unicodedata.category(sign) not in ("Mn", "Cf"))
    return " ".join(signs.split()).removesuffix(".")
