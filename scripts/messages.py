"""Bring the catalogues up to date with the code, or start one. Usage: python -m scripts.messages [NEW_LANGUAGE]"""

import sys
from pathlib import Path
from typing import Any

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

import ginrummy
from ginrummy.language import catalogues

PACKAGE = Path(ginrummy.__file__).parent
TEMPLATE = catalogues.FOLDER / "messages.pot"
_READERS = [("**.py", "python"), ("**.html", "jinja2"), ("web/static/js/**.js", "javascript")]
_OPTIONS: dict[str, dict[str, Any]] = {
    "**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"},
    "web/static/js/**.js": {"jsx": False, "template_string": True, "parse_template_string": True},
}
_KEYWORDS = {
    **dict.fromkeys(("_", "gettext", "N_", "term"), (1,)),
    "why": (2,),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
}


def extracted() -> Catalog:
    """Each message has its files and no lines, so that an edit elsewhere in a file changes nothing."""
    found = Catalog(project="ginrummy", fuzzy=False, header_comment="# The site's English.")
    files = extract_from_dir(
        PACKAGE,
        _READERS,
        _OPTIONS,
        _KEYWORDS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, _, message, comments, context in files:
        found.add(message, None, [(Path(file).as_posix(), 0)], ["python-format"], comments, context=context)
    return found


def read(path: Path, language: str | None = None) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, language)


def write(path: Path, catalogue: Catalog) -> None:
    if "EMAIL@ADDRESS" in catalogue.last_translator:  # Babel's placeholders, until an editor names a translator
        catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = "none"
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


def main(*new_languages: str) -> None:
    english = extracted()
    if TEMPLATE.exists():
        english.creation_date = read(TEMPLATE).creation_date
    write(TEMPLATE, english)
    for language in [*list(catalogues.languages())[1:], *new_languages]:
        path = catalogues.path_of(language)
        about = "# Model-translated. Corrections are welcome: see docs/languages.md."
        catalogue = (
            read(path, language)
            if path.exists()
            else Catalog(language, header_comment=about, project="ginrummy", fuzzy=False)
        )
        catalogue.update(english, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)
        missing = sum(
            not (each.string if isinstance(each.string, str) else all(each.string or [""]))
            for each in catalogue
            if each.id
        )
        print(f"{path.name}: {missing} of {len(english)} messages to translate")


if __name__ == "__main__":
    main(*sys.argv[1:])
