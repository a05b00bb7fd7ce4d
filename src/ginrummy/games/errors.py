"""The two ways in which input can be wrong. Both messages are fit to show a player."""


class RulesError(ValueError):
    """Anything that the rules library refuses."""


class MalformedError(RulesError):
    """Input that cannot be read as a card, a move, a view or a set of rules."""


class IllegalError(RulesError):
    """A well-formed move or showdown that the rules do not allow."""


def quoted(value: object, longest: int = 24) -> str:
    """Someone's input, made short and printable for an error message."""
    text = repr(value)
    return text if len(text) <= longest else text[:longest] + "…"
