"""Marking English for translation where it is written, to be translated where it is shown. The rules may use these."""

from collections.abc import Callable, Mapping
from typing import Self


def N_(text: str) -> str:  # noqa: N802 (gettext's own name)
    """For a constant. Whoever shows it calls `gettext` on it."""
    return text


class Cause(str):
    """Why something is refused. It is its English, and can be said again in another language.

    A place may hold another cause, or a function that words it.
    """

    code: str
    text: str
    places: Mapping[str, object]

    @classmethod
    def of(cls, code: str, text: str, places: Mapping[str, object]) -> Self:
        cause = cls(text % {name: value() if callable(value) else value for name, value in places.items()})
        cause.code, cause.text, cause.places = code, text, places
        return cause

    def said(self, translate: Callable[[str], str]) -> str:
        def worded(value: object) -> object:
            return value.said(translate) if isinstance(value, Cause) else value() if callable(value) else value

        return translate(self.text) % {name: worded(value) for name, value in self.places.items()}


def why(code: str, text: str, /, **places: object) -> Cause:
    """The code is the same in every language, and programs may rely on it."""
    return Cause.of(code, text, places)


def term(text: str, /, **places: object) -> Cause:
    """A name for something, such as a limit, for a place in a cause."""
    return Cause.of("", text, places)


def cause_of(error: BaseException) -> str:
    """`str` would keep only its English."""
    return error.args[0] if error.args and isinstance(error.args[0], Cause) else str(error)
