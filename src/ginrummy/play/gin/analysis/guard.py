"""Which positions the site will not analyse, and which count as help. docs/board.md says what this cannot prevent.

A refusal must tell the asker nothing. Against their own matches any test will do, if it reads only what they have seen.
Against an open Daily, which they may not have been dealt, it must be one that nobody could pass by guessing.
"""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache, partial

from ginrummy.games.gin.game import GIN
from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.games.gin.state import hand_in
from ginrummy.games.seals import hand_secret
from ginrummy.language.marks import why
from ginrummy.play import calendar
from ginrummy.play.coaching.hints import note_help
from ginrummy.play.coaching.positions import matches_under_way
from ginrummy.play.errors import ForbiddenError
from ginrummy.play.gin.analysis.resemblance import Deal, Resemblance
from ginrummy.play.match import disclosure, finding
from ginrummy.play.match.history import finished_hands
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.starting import BOT_SEAT, PLAYER_SEAT
from ginrummy.play.match.stored import dealt, positions, replayed, restore
from ginrummy.play.offloading import Effort, Load, computed
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Seat, shuffled_deck
from ginrummy.rules.hand import Hand
from ginrummy.rules.house import CLASSIC
from ginrummy.rules.moves import DEAL
from ginrummy.rules.scoresheet import Scoresheet
from ginrummy.rules.view import View, events_seen_by
from ginrummy.store import daily, puzzles
from ginrummy.store.daily import Daily
from ginrummy.store.database import Database

DAILY_HANDS = 20
UNGUESSABLE = 1e-9
_UNLIKELY = 1e-6
_SAME_HAND = 8  # cards in common, where the same upcard counts as one
_SAME_PUZZLE = 7  # cards in common, with the same card on the pile


def _is_hand_in_play(pov: Pov, view: View, resemblance: Resemblance) -> bool:
    hand = hand_in(restore(pov.row)) if pov.row.in_hand else None
    if hand is None:
        return False
    in_common = (hand.held[pov.seat] & view.cards).bit_count() + (hand.upcard == view.upcard)
    return in_common >= _SAME_HAND or resemblance.chance(Deal.of(hand, pov.seat)) <= _UNLIKELY


def _is_earlier_hand(database: Database, pov: Pov, resemblance: Resemblance) -> bool:
    deals = (Deal.of(hand_in(start), pov.seat) for _, start, _ in replayed(pov.row, finished_hands(database, pov)))
    return any(resemblance.chance(deal) <= _UNLIKELY for deal in deals)


def _that_gave(database: Database, povs: list[Pov], view: View) -> list[Pov]:
    resemblance = Resemblance(view)
    return [
        pov
        for pov in povs
        if _is_hand_in_play(pov, view, resemblance)
        or (disclosure.bars_analysis(pov) and _is_earlier_hand(database, pov, resemblance))
    ]


def _own_matches_behind(site: Site, visitor: Visitor, player_id: str, view: View) -> list[Pov]:
    povs = matches_under_way(site, visitor, player_id, GIN)
    hands = sum(pov.row.hands_played for pov in povs if disclosure.bars_analysis(pov))
    return computed(site, visitor, partial(_that_gave, site.database, povs, view), Load(Effort.SUMMING, hands))


@lru_cache(maxsize=4)
def deals_of_day(key: str) -> list[Deal]:
    def deal(number: int) -> Deal:
        dealer = Scoresheet(number - 1).next_dealer(CLASSIC, Seat(BOT_SEAT))
        return Deal.of(Hand.deal(shuffled_deck(hand_secret(bytes.fromhex(key), number)), dealer), Seat(PLAYER_SEAT))

    return [deal(number) for number in range(1, DAILY_HANDS + 1)]


def _open_days_behind(database: Database, now: float, view: View) -> Iterator[tuple[str, int]]:
    """Each with the number of the hand."""
    resemblance = Resemblance(view)
    today = calendar.day_at(now)
    with database.reading() as connection:
        days = {day: daily.find_day(connection, Daily(GIN.id, day)) for day in (today, calendar.shifted(today, -1))}
    for day, found in days.items():
        for number, deal in enumerate(deals_of_day(found.key) if found and calendar.is_open(day, now) else (), 1):
            if resemblance.chance(deal) <= UNGUESSABLE:
                yield day, number


def _is_in_own_review(database: Database, now: float, player_id: str, day: str, number: int, view: View) -> bool:
    """The very position, from a try that is over. Its review rates every move there already."""
    with database.reading() as connection:
        pov = finding.only_try(connection, player_id, Daily(GIN.id, day), now)
    if pov is None or not pov.is_over or number > pov.row.hands_played:
        return False
    hand = finished_hands(database, pov)[number - 1]
    return any(
        step.held[pov.seat] == view.cards and events_seen_by(step.events, pov.seat) == view.events
        for step in map(hand_in, positions(dealt(pov.row, number, hand.cut), hand.moves))
    )


def _check_todays_puzzle(database: Database, now: float, player_id: str | None, view: View) -> None:
    day, bank = calendar.day_at(now), shipped()
    todays = bank[bank.id_on(date.fromisoformat(day))].view
    if (todays.cards & view.cards).bit_count() < _SAME_PUZZLE or todays.pile[-1:] != view.pile[-1:]:
        return
    with database.reading() as connection:
        if not player_id or day not in puzzles.days_of(connection, player_id, day):
            raise ForbiddenError(
                why("todays-puzzle", "That looks like today’s puzzle. Answer it first, and then it can be analysed.")
            )


def check(site: Site, visitor: Visitor, player_id: str | None, view: View) -> list[Pov]:
    """Refuse the view, or else mark as helped, and give, any match of the asker's that it is the hand in play of."""
    if DEAL in view.legal:  # there is nothing to say about it
        return []
    database, now = site.database, site.clock()
    _check_todays_puzzle(database, now, player_id, view)
    own = _own_matches_behind(site, visitor, player_id, view) if player_id else []
    for pov in own:
        disclosure.check_analysis(pov)
    for day, number in _open_days_behind(database, now, view):
        if not (player_id and _is_in_own_review(database, now, player_id, day, number, view)):
            disclosure.check_analysis_of_day(day, now)
    for pov in own:
        note_help(site.database, pov)
    return own
