"""The analyser for any cards, and which of them count as help. docs/cribbage.md says what that cannot prevent.

The guard reads only the asker's own view, so a refusal tells them nothing.
"""

from collections.abc import Callable, Iterable
from typing import cast

from typing_extensions import TypedDict

from ginrummy.games.card import Cards, mask
from ginrummy.games.card import cards as read_cards
from ginrummy.games.cribbage import analyser
from ginrummy.games.cribbage.events import played_by
from ginrummy.games.cribbage.game import CRIBBAGE
from ginrummy.games.cribbage.hand import DEALT
from ginrummy.games.cribbage.scoring import pattern_of
from ginrummy.games.cribbage.view import View
from ginrummy.games.cribbage.wire import CribbageCount, CribbageThrow
from ginrummy.games.seats import Seat
from ginrummy.play.coaching import positions
from ginrummy.play.coaching.hints import note_help
from ginrummy.play.match import disclosure
from ginrummy.play.match.stored import restore
from ginrummy.play.site import Site, Visitor


class CribbageThrows(TypedDict):
    throws: list[CribbageThrow]
    counts_as_hint: bool


class CribbageCounted(CribbageCount):
    counts_as_hint: bool


def _dealt(view: View) -> Cards:
    return view.cards | view.thrown | mask(played_by(Seat.YOU, view.events))


def _is_the_deal(six: Cards, view: View) -> bool:
    """All but one of its cards, or its ranks in any suits."""
    return (six & _dealt(view)).bit_count() >= DEALT - 1 or pattern_of(six) == pattern_of(_dealt(view))


def _is_to_be_counted(four: Cards, starter: Cards, view: View) -> bool:
    """Four of the deal with any starter. Or, in any suits and order, the five that the player will count."""
    if not four & ~_dealt(view):
        return True
    if view.starter is None:
        return False
    due = [_dealt(view) ^ view.thrown, *([mask(view.counting.cards)] if view.counting else [])]
    return any(pattern_of(four | starter) == pattern_of(each | 1 << view.starter) for each in due)


def _guard(site: Site, visitor: Visitor, is_from: Callable[[View], bool]) -> bool:
    """Refuses cards from a hand in play that may have no help. Or else, whether a match is marked as helped."""
    player_id = positions.admit(site, visitor)
    under_way = positions.matches_under_way(site, visitor, player_id, CRIBBAGE) if player_id else []
    views = [(pov, cast(View, restore(pov.row).view(pov.seat))) for pov in under_way if pov.row.in_hand]
    behind = [(pov, view) for pov, view in views if is_from(view)]
    for pov, _ in behind:
        disclosure.check_analysis(pov)
    helped = [pov for pov, view in behind if not view.thrown or view.rules.count_own]
    for pov in helped:
        note_help(site.database, pov)
    return bool(helped)


def throws(site: Site, visitor: Visitor, cards: str | Iterable[str], own_crib: bool) -> CribbageThrows:
    six = analyser.six_cards(cards)
    is_help = _guard(site, visitor, lambda view: _is_the_deal(six, view))
    return {"throws": analyser.analysed(six, own_crib), "counts_as_hint": is_help}


def count(site: Site, visitor: Visitor, hand: str | Iterable[str], starter: str, is_crib: bool) -> CribbageCounted:
    counted = analyser.counted(hand, starter, is_crib)
    four, turned_up = read_cards(counted["cards"]), read_cards(starter)
    return {**counted, "counts_as_hint": _guard(site, visitor, lambda view: _is_to_be_counted(four, turned_up, view))}
