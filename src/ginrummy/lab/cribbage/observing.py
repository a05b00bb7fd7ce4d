"""A view of Cribbage as numbers. docs/library.md lists them."""

from ginrummy.games.card import NAMES, each
from ginrummy.games.cribbage.events import played_by
from ginrummy.games.cribbage.moves import CLAIMS, PLAYS, THROWS
from ginrummy.games.cribbage.scoring import count_of
from ginrummy.games.cribbage.view import View
from ginrummy.games.seats import Seat
from ginrummy.lab.observing import Observed, Observer, shares

_MOVES = (*THROWS.values(), *PLAYS.values(), *CLAIMS)
_LONGEST_RUN = 7  # that the last of the eight cards can follow


def _observe(view: View) -> Observed:
    laid, latest_first = view.counting, view.run[::-1]
    planes = (
        each(view.cards),
        each(view.thrown),
        [] if view.starter is None else [view.starter],
        *(played_by(seat, view.events) for seat in Seat),
        laid.cards if laid else (),
        *(latest_first[back : back + 1] for back in range(_LONGEST_RUN)),
    )
    scores = shares(view.standing.scores, view.rules.target)
    numbers = [*scores, view.deals, count_of(view.run) / 31, laid is not None and laid.of == "crib"]
    return Observed(planes, numbers)


OBSERVER = Observer(lambda _rules: _MOVES, lambda _rules: NAMES, _observe)
