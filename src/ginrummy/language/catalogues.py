"""The gettext catalogues. Each is compiled when it is first needed, so that an edited one needs no other step."""

from collections.abc import Collection
from functools import cache
from gettext import GNUTranslations, NullTranslations, c2py
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, mofile, pofile

ENGLISH = "en"
FOLDER = Path(__file__).with_name("locale")
_REGIONS = {ENGLISH: "en_GB"}  # whose spelling the site has
_IN_CONTEXT = "\x04"  # between a context and its message, as in a compiled catalogue


def path_of(language: str) -> Path:
    return FOLDER / f"{language}.po"


@cache
def locale_of(language: str) -> Locale:
    return Locale.parse(_REGIONS.get(language, language))


@cache
def languages() -> dict[str, str]:
    """Each one's name in itself."""
    codes = [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))]
    return {code: str(Locale.parse(code).language_name).capitalize() for code in codes}


@cache
def _catalogue(language: str) -> Catalog:
    with path_of(language).open("rb") as file:
        return pofile.read_po(file, language, ignore_obsolete=True)


@cache
def translations(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    mofile.write_mo(compiled := BytesIO(), _catalogue(language))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def for_scripts(language: str, scripts: Collection[str]) -> dict[str, str | dict[str, str]]:
    """The messages of those files. A plural has a form for each of CLDR's categories, which `Intl` gives."""
    catalogue, found = _catalogue(language), dict[str, str | dict[str, str]]()
    form_of = c2py(catalogue.plural_expr)
    forms = {locale_of(language).plural_form(count): form_of(count) for count in range(200)}
    for message in catalogue:
        if message.string and not message.fuzzy and any(file in scripts for file, _ in message.locations):
            context = f"{message.context}{_IN_CONTEXT}" if message.context else ""
            if isinstance(message.string, str):
                found[f"{context}{message.id}"] = message.string
            elif all(message.string):
                found[f"{context}{message.id[0]}"] = {name: message.string[form] for name, form in forms.items()}
    return found
