"""Players' names: friendly ones to start with, and the checks on those they choose."""

import secrets
import unicodedata

from precis_i18n import get_profile

from ginrummy.play.errors import InvalidError

LONGEST = 24

_MOODS = (
    "Amber Bold Breezy Bright Calm Canny Cheery Clever Cosy Dapper Deft Eager Gentle Golden Hardy Jolly "
    "Keen Lively Lucky Mellow Merry Nimble Patient Plucky Quick Quiet Rosy Silver Steady Sunny Swift Witty"
)
_CREATURES = (
    "Badger Bison Crane Dolphin Falcon Finch Fox Gecko Hare Heron Ibis Koala Lark Lynx Magpie Marten "
    "Moose Newt Otter Owl Panda Pelican Penguin Puffin Raven Robin Seal Sparrow Stoat Swan Walrus Wren"
)
_NICKNAME = get_profile("NicknameCasePreserved")
# Keyboards and editors add these unseen: emoji presentation selectors, and a byte order mark.
_UNSEEN = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff"))
_BRAILLE_BLANK = "\u2800"


def generated_name() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_CREATURES.split())} {secrets.randbelow(90) + 10}"


def clean_name(typed: str) -> str:
    """The name in its normal form (RFC 8266), in any script."""
    typed = typed.translate(_UNSEEN).strip()
    if all(letter == _BRAILLE_BLANK or unicodedata.category(letter)[0] in "MZ" for letter in typed):
        raise InvalidError("A name cannot be empty.")
    try:
        name: str = _NICKNAME.enforce(typed)
    except UnicodeEncodeError as error:
        code = ord(error.object[error.start]) if error.start < len(error.object) else 0
        raise InvalidError(f"A name cannot hold control, direction or invisible characters (U+{code:04X}).") from None
    if len(name) > LONGEST:
        raise InvalidError(f"A name has at most {LONGEST} characters, and this one has {len(name)}.")
    return name
