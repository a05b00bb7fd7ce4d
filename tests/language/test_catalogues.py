"""The catalogues say all that the code does, and nothing else. `python -m scripts.messages` brings them up to date."""

import ast
import re
from collections import Counter
from functools import cache

import pytest
from babel.messages import Catalog

from ginrummy.language import catalogues
from scripts import messages
from tests.language.test_refusals import calls

LANGUAGES = list(catalogues.languages())[1:]
extracted = cache(messages.extracted)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places(text):
    return set(re.findall(r"%\((\w+)\)s", text))


def markup(text):
    return Counter(re.findall(r"<[^>]*>", text))


def listing(catalogue):
    return {(each.context, each.id): sorted(file for file, _ in each.locations) for each in catalogue if each.id}


def faults(catalogue):
    """A plural's forms may leave out the count, as "a card" does."""
    for message in filter(lambda each: each.id, catalogue):
        english, counted = forms(message.id)[-1], {"num"} if message.pluralizable else set()
        said = forms(message.string or "")
        if message.fuzzy or not all(said) or len(said) != (catalogue.num_plurals if counted else 1):
            yield "missing", english
        elif any(places(form) | counted != places(english) | counted for form in said):
            yield "places", english
        elif any("%" in re.sub(r"%%|%\(\w+\)s", "", form) for form in said):
            yield "a lone %", english
        elif any(markup(form) != markup(english) for form in said):
            yield "markup", english
        elif re.search("[şţŞŢ]", "".join(said)) and catalogue.locale_identifier == "ro":
            yield "cedillas", english


def test_the_site_speaks_spanish_and_romanian():
    assert {"es": "Español", "ro": "Română"}.items() <= catalogues.languages().items()


@pytest.mark.parametrize("path", [messages.TEMPLATE, *map(catalogues.path_of, LANGUAGES)], ids=lambda path: path.name)
def test_no_message_is_missing_or_stale(path):
    assert listing(messages.read(path)) == listing(extracted())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated_with_its_own_places(language):
    assert list(faults(messages.read(catalogues.path_of(language)))) == []


@pytest.mark.parametrize(
    ("said", "fault"),
    [
        ("", "missing"),
        ("<b>Bună</b>, %(nume)s", "places"),
        ("<b>Bună</b>, %(name)s 5%", "a lone %"),
        ("Bună, %(name)s", "markup"),
        ("<b>Şi</b>, %(name)s", "cedillas"),
    ],
)
def test_each_kind_of_fault_would_be_found(said, fault):
    catalogue = Catalog("ro")
    catalogue.add("<b>Hello</b>, %(name)s", said)
    assert [kind for kind, _ in faults(catalogue)] == [fault]


def test_the_english_itself_can_be_filled_in():
    texts = [form for message in extracted() if message.id for form in forms(message.id)]
    assert [text for text in texts if "%" in re.sub(r"%%|%\(\w+\)s", "", text)] == []


def test_no_call_in_a_script_escapes_the_extractor():
    """Babel's reader of JavaScript loses its way in some template literals."""
    found = {form for message in extracted() for form in forms(message.id)}
    call = re.compile(r"""\b(?:_|ngettext)\(\s*"((?:[^"\\]|\\.)*)"|\bpgettext\(\s*"[^"]*",\s*"((?:[^"\\]|\\.)*)\"""")
    scripts = (messages.PACKAGE / "web/static/js").rglob("*.js")
    written = {"".join(texts) for script in scripts for texts in call.findall(script.read_text())}
    assert len(written) > 100
    assert {text for text in written if "\\" not in text} - found == set()


def test_no_call_in_python_escapes_the_extractor():
    """It passes over one call inside another."""
    found = {form for message in extracted() for form in forms(message.id)}
    marked = {"N_": 0, "gettext": 0, "ngettext": 0, "term": 0, "pgettext": 1, "why": 1}
    texts = [call.args[marked[name]] for _, name, call in calls() if name in marked]
    assert {text.value for text in texts if isinstance(text, ast.Constant)} - found == set()
