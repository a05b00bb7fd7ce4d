"""Players' names: friendly ones to start with, and the checks on those they choose and on other text."""

import secrets
import unicodedata
from functools import cache
from itertools import product

import regex

from ginrummy.language.catalogues import languages
from ginrummy.language.marks import N_, term, why
from ginrummy.language.words import SPOKEN, gettext, speaking
from ginrummy.play.errors import InvalidError

LONGEST = 24  # in graphemes: what a reader counts as characters
_MOST_CODE_POINTS = 16  # for each of them: the longest emoji has ten

_A_NAME = term("A name")
# Translators: words for made-up names, with spaces between. Any mood must go with any creature.
_MOODS = N_(
    "Amber Bold Breezy Bright Calm Canny Cheery Clever Cosy Dapper Deft Eager Gentle Golden Hardy Jolly "
    "Keen Lively Lucky Mellow Merry Nimble Patient Plucky Quick Quiet Rosy Silver Steady Sunny Swift Witty"
)
# Translators: words for made-up names, with spaces between. With a mood, one may have 20 letters at most.
_CREATURES = N_(
    "Badger Bison Crane Dolphin Falcon Finch Fox Gecko Hare Heron Ibis Koala Lark Lynx Magpie Marten "
    "Moose Newt Otter Owl Panda Pelican Penguin Puffin Raven Robin Seal Sparrow Stoat Swan Walrus Wren"
)
_LIKE_A_MADE_UP_NAME = regex.compile(r"(\w+ \w+) [1-9][0-9]")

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


@cache
def _made_up_in(language: str) -> list[str]:
    with speaking(language):
        pairs = product(gettext(_MOODS).split(), gettext(_CREATURES).split())
        return [gettext("%(mood)s %(creature)s", mood=mood, creature=creature) for mood, creature in pairs]


def generated_name() -> str:
    return f"{secrets.choice(_made_up_in(SPOKEN.get()))} {secrets.randbelow(90) + 10}"


def is_chosen(name: str) -> bool:
    """False for a name that the site made up, in any language."""
    words = _LIKE_A_MADE_UP_NAME.fullmatch(name)
    return not (words and any(words[1] in _made_up_in(language) for language in languages()))


def _normalised(typed: str) -> str:
    """Not NFKC, which would rewrite ㅋ, ™ and many emoji."""
    narrow = _WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), _STRAY.sub("", typed))
    return unicodedata.normalize("NFC", _SPACES.sub(" ", narrow).strip())


def clean_name(typed: str, what: str = _A_NAME, longest: int = LONGEST) -> str:
    """One line as it is kept: any script or emoji, and nothing that a reader cannot see."""
    if len(typed) > _MOST_CODE_POINTS * longest:
        raise InvalidError(
            why(
                "too-long",
                "%(what)s has at most %(most)s characters, and this one is far longer.",
                what=what,
                most=longest,
            )
        )
    name = _normalised(typed)
    if _BLANK.fullmatch(name):
        raise InvalidError(why("empty", "%(what)s cannot be empty.", what=what))
    if unseen := _UNSEEN.search(_SHAPING.sub("", name)):
        raise InvalidError(
            why(
                "unseen-characters",
                "%(what)s cannot hold control, direction or invisible characters (U+%(sign)s).",
                what=what,
                sign=format(ord(unseen[0]), "04X"),
            )
        )
    if _PILED_MARKS.search(name):
        raise InvalidError(why("piled-accents", "%(what)s cannot pile so many accents on one letter.", what=what))
    if (length := len(regex.findall(r"\X", name))) > longest:
        raise InvalidError(
            why(
                "too-long",
                "%(what)s has at most %(most)s characters, and this one has %(count)s.",
                what=what,
                most=longest,
                count=length,
            )
        )
    return name
