"""Hints and reviews, on Master's judgement. This module and `types` can be imported without Numba."""

# Names what makes the reviews, and is stored with each. Any change to their numbers needs a new name.
ENGINE = "master-1"


def warm_up() -> None:
    """Compile or load every kernel that hints and reviews need. It can be pickled, to run in a child process."""
    from ginrummy.coach.hints import hint
    from ginrummy.rules.card import NAMES
    from ginrummy.rules.match import Match

    match = Match().deal(list(NAMES))
    assert match.turn is not None
    hint(match.view(match.turn))
