"""What a match between friends adds to a reply. The other seat's cut is not among it."""

from typing import Literal, get_args

from typing_extensions import TypeAliasType, TypedDict

from ginrummy.play import calendar
from ginrummy.play.friends.clock import awaited
from ginrummy.play.match.pov import Pov
from ginrummy.rules import wire
from ginrummy.rules.match import MatchState
from ginrummy.rules.seats import side_of

Phrase = TypeAliasType("Phrase", Literal["hello", "good-luck", "well-played", "thanks", "back-soon", "good-game"])
PHRASES: tuple[Phrase, ...] = get_args(Phrase.__value__)


class Opponent(TypedDict):
    """`name` is null once they have deleted their record."""

    name: str | None
    present: bool


class Reaction(TypedDict):
    phrase: Phrase
    at: float


class Friendly(TypedDict):
    invitation_id: str | None
    move_seconds: int | None
    awaiting: list[wire.Side]
    due_at: str | None
    can_call_off: bool
    called_off: bool
    rematch_offered_by: wire.Side | None
    rematch_declined_by: wire.Side | None
    rematch_id: str | None
    reaction: Reaction | None


def opponent(pov: Pov) -> Opponent | None:
    if not pov.friends.terms.accepted:
        return None
    person = pov.friends.people[pov.other.seat]
    return {"name": person.name, "present": person.is_present and person.name is not None}


def friendly(pov: Pov, state: MatchState) -> Friendly:
    terms, person = pov.friends.terms, pov.friends.people[pov.other.seat]
    phrase = next((phrase for phrase in PHRASES if phrase == person.reaction), None)
    return {
        "invitation_id": None if terms.accepted else terms.invitation_id,
        "move_seconds": terms.move_seconds,
        "awaiting": sorted((seat.seen_by(pov.seat).label for seat in awaited(terms, state)), reverse=True),
        "due_at": None if terms.due_at is None else calendar.timestamp(terms.due_at),
        "can_call_off": terms.may_be_called_off and not pov.is_over,
        "called_off": terms.called_off,
        "rematch_offered_by": side_of(terms.rematch_by, pov.seat),
        "rematch_declined_by": side_of(terms.declined_by, pov.seat),
        "rematch_id": terms.rematch_id,
        "reaction": {"phrase": phrase, "at": person.reacted_at} if phrase and person.reacted_at else None,
    }
