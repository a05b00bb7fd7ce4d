import pytest

from ginrummy.play.errors import InvalidError
from ginrummy.play.identity.names import LONGEST, clean_name, generated_name, is_chosen

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
EMOJI = [
    "🤷\u200d♀\ufe0f",
    "👩🏽\u200d💻",
    "🏳\ufe0f\u200d🌈",
    "👩🏻\u200d❤\ufe0f\u200d💋\u200d👨🏿",
    "❤\ufe0f",
    "1\ufe0f\u20e3",
    "™\ufe0f",
    "🇳🇿",
    WALES,
    "\U0001fa77",  # newer than Python 3.11's tables
    "\U0001fafd",  # kept for an emoji to come
]


@pytest.mark.parametrize("character", [*EMOJI, "ㅋ", "é", "कि"])
def test_what_reads_as_one_character_is_kept_and_counted_as_one(character):
    assert clean_name(character * LONGEST) == character * LONGEST
    with pytest.raises(InvalidError, match=f"has {LONGEST + 1}"):
        clean_name(character * (LONGEST + 1))


@pytest.mark.parametrize(
    "name",
    ["Anne・Marie", "A♠ Jane", "O’Neil ½", "سارة ١٢۳", "علی\u200cرضا", "ශ්\u200dරී", "葛\U000e0100城", "¯\\_(ツ)_/¯"],
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Zoe\u0308 李", "Zoë 李"), ("\ufeff  Ann \u00a0 Lee\n", "Ann Lee"), ("Ａｎｎ", "Ann"), ("An\ufe0fn", "Ann")],
)
def test_a_name_is_normalised(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((blank, "empty") for blank in ("", " ", "\u2800", "\u3164", "\u200d", "\u0301 \ufe0f")),
        ("a\nb", "000A"),
        ("\u202eabc", "202E"),
        ("a\u2067b", "2067"),
        ("a\u200bb", "200B"),
        ("a\u200db", "200D"),
        ("李\u200d\u200d", "200D"),
        ("a\U000e0067", "E0067"),
        ("a\ud800", "D800"),
        ("a" + "\u0489" * 20, "accents"),
        pytest.param("١" * 8000, "far longer", id="8,000 digits"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InvalidError, match=cause):
        clean_name(typed)


def test_generated_names_are_valid_and_known_for_what_they_are():
    assert all(clean_name(name) == name and not is_chosen(name) for name in (generated_name() for _ in range(300)))
    assert all(map(is_chosen, ("Robin", "Lucky Robin", "Lucky Jim 77")))
