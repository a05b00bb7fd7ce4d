"""Players' names: friendly ones to start with, and the checks on those they choose and on other text."""

import secrets
import unicodedata

import regex

from ginrummy.play.errors import InvalidError

LONGEST = 24  # in graphemes: what a reader counts as characters
_MOST_CODE_POINTS = 16  # for each of them: the longest emoji has ten

_MOODS = (
    "Amber Bold Breezy Bright Calm Canny Cheery Clever Cosy Dapper Deft Eager Gentle Golden Hardy Jolly "
    "Keen Lively Lucky Mellow Merry Nimble Patient Plucky Quick Quiet Rosy Silver Steady Sunny Swift Witty"
)
_CREATURES = (
    "Badger Bison Crane Dolphin Falcon Finch Fox Gecko Hare Heron Ibis Koala Lark Lynx Magpie Marten "
    "Moose Newt Otter Owl Panda Pelican Penguin Puffin Raven Robin Seal Sparrow Stoat Swan Walrus Wren"
)
_GENERATED = regex.compile(r"\L<moods> \L<creatures> [1-9][0-9]", moods=_MOODS.split(), creatures=_CREATURES.split())

# `regex` brings its own Unicode tables, so these mean the same on every Python.
_STRAY = regex.compile(r"\uFEFF|(?<!\p{Emoji}|\p{Extended_Pictographic})[\uFE0E\uFE0F]")  # left by editors
_WIDE = regex.compile("[０-９Ａ-Ｚａ-ｚ]")
_SPACES = regex.compile(r"\p{Zs}+")
_BLANK = regex.compile(r"[\p{M}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\U0001D159]*")
_PILED_MARKS = regex.compile(r"\p{M}{7}")
# Not seen themselves, but they change the look of what they follow.
_SHAPING = regex.compile(
    r"""(?V1x)
      [\uFE0E\uFE0F]
    | (?<=\p{Extended_Pictographic} [\uFE0F\p{Emoji_Modifier}]?) \u200D (?=\p{Extended_Pictographic})
    | (?<=\U0001F3F4) [\U000E0030-\U000E007A]{3,6} \U000E007F  # the flag of Wales, and its like
    | (?<=[\p{L}--\p{Latin}--\p{Greek}--\p{Cyrillic}] \p{M}*) [\u200C\u200D]  # as in Persian and Sinhala
    | (?<=[\p{Han}\p{Mongolian}]) [\p{Variation_Selector}\u180E]
    """
)
# An unassigned code point is let in only where Unicode keeps room for the emoji to come.
_UNSEEN = regex.compile(
    r"(?V1)[[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]"
    r"--\p{Extended_Pictographic}--\p{Prepended_Concatenation_Mark}]"
)


def generated_name() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_CREATURES.split())} {secrets.randbelow(90) + 10}"


def is_chosen(name: str) -> bool:
    """False for a name that the site made up."""
    return _GENERATED.fullmatch(name) is None


def _normalised(typed: str) -> str:
    """Not NFKC, which would rewrite ㅋ, ™ and many emoji."""
    narrow = _WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), _STRAY.sub("", typed))
    return unicodedata.normalize("NFC", _SPACES.sub(" ", narrow).strip())


def clean_name(typed: str, what: str = "A name", longest: int = LONGEST) -> str:
    """One line as it is kept: any script or emoji, and nothing that a reader cannot see."""
    if len(typed) > _MOST_CODE_POINTS * longest:
        raise InvalidError(f"{what} has at most {longest} characters, and this one is far longer.")
    name = _normalised(typed)
    if _BLANK.fullmatch(name):
        raise InvalidError(f"{what} cannot be empty.")
    if unseen := _UNSEEN.search(_SHAPING.sub("", name)):
        raise InvalidError(f"{what} cannot hold control, direction or invisible characters (U+{ord(unseen[0]):04X}).")
    if _PILED_MARKS.search(name):
        raise InvalidError(f"{what} cannot pile so many accents on one letter.")
    if (length := len(regex.findall(r"\X", name))) > longest:
        raise InvalidError(f"{what} has at most {longest} characters, and this one has {length}.")
    return name
