"""The rules of Gin Rummy as pure values: no I/O, clock, randomness or third-party import.

The names exported here are the project's public Python surface. The modules beneath are internal.
"""

from ginrummy.games.card import cards, names, parse_card
from ginrummy.games.errors import IllegalError, MalformedError, RulesError
from ginrummy.games.seals import seal_of
from ginrummy.games.seats import Seat
from ginrummy.rules.deal import shuffled_deck
from ginrummy.rules.house import Rules
from ginrummy.rules.melds import best_layout
from ginrummy.rules.showdown import HandResult, Outcome, settle
from ginrummy.rules.solver import deadwood

__all__ = [
    "HandResult",
    "IllegalError",
    "MalformedError",
    "Outcome",
    "Rules",
    "RulesError",
    "Seat",
    "best_layout",
    "cards",
    "deadwood",
    "names",
    "parse_card",
    "seal_of",
    "settle",
    "shuffled_deck",
]
