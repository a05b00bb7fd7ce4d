"""The analysis of a view that a visitor sends. It is help like a hint, if the position is from a hand of their own."""

from functools import partial

from typing_extensions import TypedDict

from ginrummy import coach
from ginrummy.coach.types import RatedMove
from ginrummy.play.coaching.hints import note_help
from ginrummy.play.errors import InvalidError
from ginrummy.play.match import disclosure
from ginrummy.play.match.finding import povs_of
from ginrummy.play.match.listing import has_many_matches
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import restore
from ginrummy.play.offloading import computed
from ginrummy.play.players import identity
from ginrummy.play.runtime import limits
from ginrummy.play.site import Site, Visitor
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View
from ginrummy.rules.view_check import check_view
from ginrummy.store import matches

_HANDS_CHECKED = 20
_SAME_HAND = 7  # cards in common, with the same upcard: by chance, about once in five million


class Analysis(TypedDict):
    moves: list[RatedMove]


def _own_hands_like(site: Site, player_id: str, view: View) -> list[Pov]:
    """Only what the player can see of each is compared, so the answer tells them nothing."""
    with site.database.reading() as connection:
        povs = povs_of(connection, matches.in_hand(connection, player_id, _HANDS_CHECKED), site.clock())
    views = ((pov, restore(pov.row).view(pov.seat)) for pov in povs)
    return [
        pov for pov, own in views if own.upcard == view.upcard and (own.cards & view.cards).bit_count() >= _SAME_HAND
    ]


def _treat_as_hint(site: Site, visitor: Visitor, player_id: str, view: View) -> None:
    is_heavy = has_many_matches(site, player_id)
    povs = computed(site, visitor, partial(_own_hands_like, site, player_id, view), is_heavy=is_heavy)
    for pov in povs:
        disclosure.check_hint(pov)
    for pov in povs:
        note_help(site, pov)


def _spend_a_deep_look(site: Site, visitor: Visitor, who: str) -> None:
    site.limiter.check(limits.DEEP_ANALYSES_OF_ADDRESS, visitor.network)
    site.limiter.spend(limits.DEEP_ANALYSES, who)
    site.limiter.count(limits.DEEP_ANALYSES_OF_ADDRESS, visitor.network)


def analysis(site: Site, visitor: Visitor, view: View, *, deep: bool, also: tuple[Move, ...]) -> Analysis | None:
    """None while rollouts are going on."""
    check_view(view)
    if illegal := [move for move in also if move not in view.legal]:
        raise InvalidError(f"'{illegal[0]}' is asked for in 'also', but is not among the view's legal moves.")
    player = identity.find(site, visitor)
    who = player.id if player else visitor.network
    site.limiter.spend(limits.ANALYSES, who)
    if player:
        _treat_as_hint(site, visitor, player.id, view)
    if deep:
        also = tuple(sorted(set(also), key=str))
        moves = site.analyst.answer(view, also, visitor.network, partial(_spend_a_deep_look, site, visitor, who))
        return None if moves is None else {"moves": moves}
    site.warm_ups.wait_for(coach.warm_up, "Master", visitor.patience)
    from ginrummy.coach.hints import hint

    return {"moves": hint(view)}
