"""Reading a view that another program wrote as JSON."""

from collections.abc import Sequence
from itertools import combinations

from ginrummy.games.card import Card, cards, mask, parse_card
from ginrummy.games.cribbage import wire
from ginrummy.games.cribbage.events import Event, Peg, played_by
from ginrummy.games.cribbage.hand import DEALT
from ginrummy.games.cribbage.house import Rules
from ginrummy.games.cribbage.moves import CLAIMS, PLAYS, THROWS, read_move, throws_from
from ginrummy.games.cribbage.scoring import KEPT, MOST_COUNT, count_of, playable
from ginrummy.games.cribbage.view import View
from ginrummy.games.errors import MalformedError
from ginrummy.games.game import DEAL
from ginrummy.games.reading import shaped, standing_of
from ginrummy.games.seats import BY_LABEL, Seat

_MOST_EVENTS = 40
_PHASE_OF_WORD: dict[str, wire.Phase] = {"crib": "crib", "play": "play", "claim": "show", DEAL: "over"}


def _cards(names: Sequence[str]) -> tuple[Card, ...]:
    return tuple(map(parse_card, names))


def _event(data: wire.CribbageEvent) -> Event:
    by, move, scores = data["by"], data["move"], data.get("scores")
    named = _cards([data["card"]] if "card" in data else data.get("cards", []))
    sizes = {"starter": (1,), "play": (1,), "crib": (0, 2), "lay": (KEPT,), "show": (KEPT,)}.get(move, (0,))
    if mask(named).bit_count() != len(named) or len(named) not in sizes:
        raise MalformedError(f"The view's {move} event names the wrong number of cards.")
    if by is None and move != "starter":
        raise MalformedError(f"The view's {move} event must be by you or the opponent.")
    return Event(
        BY_LABEL[by] if by else None,
        move,
        named,
        data.get("count"),
        data.get("of"),
        data.get("claimed"),
        tuple(Peg(peg["for"], peg["points"], peg["worth"], _cards(peg["cards"])) for peg in data.get("pegs", [])),
        (scores["you"], scores["opponent"]) if scores else None,
    )


def _last_count(events: Sequence[Event]) -> tuple[Card, ...]:
    run: tuple[Card, ...] = ()
    for event in events:
        if event.move == "play":
            run = event.cards if count_of(run + event.cards) > MOST_COUNT else run + event.cards
    return run


def _allowed(view: View) -> Sequence[str]:
    """The moves that the rest of the view allows."""
    if view.phase == "over":
        return [DEAL]
    if view.phase == "crib":
        if view.cards.bit_count() != DEALT:
            raise MalformedError(f"The view has {view.cards.bit_count()} cards, and a throw is made from {DEALT}.")
        return [THROWS[two] for two in throws_from(view.cards)]
    if view.starter is None:
        raise MalformedError("The view has no 'starter'.")
    own, theirs = (played_by(seat, view.events) for seat in Seat)
    places = [view.cards, view.thrown, 1 << view.starter, *(1 << card for card in own + theirs)]
    if any(one & other for one, other in combinations(places, 2)):
        raise MalformedError("The view has a card in two places.")
    if (view.cards.bit_count() + len(own), view.standing.held[1] + len(theirs)) != (KEPT, KEPT):
        raise MalformedError(f"The cards that each side holds and has played must come to {KEPT}.")
    if view.phase == "show":
        if (
            not view.events
            or view.events[-1].move != "lay"
            or not view.events[-1].of
            or mask(view.events[-1].cards) >> view.starter & 1
        ):
            raise MalformedError("The view allows a claim, but its last event lays down no cards to count.")
        return CLAIMS
    if view.run and view.run != _last_count(view.events):
        raise MalformedError("The view's 'run' is not the cards that its events have played to this count.")
    return [PLAYS[card] for card in playable(view.cards, view.run)]


def read_view(data: object) -> View:
    """The inverse of `View.to_json`. Fields that it does not know are ignored."""
    read = shaped(wire.CribbageBotView, data)
    if len(read["events"]) > _MOST_EVENTS:
        raise MalformedError(f"The view's 'events' must list at most {_MOST_EVENTS}.")
    standing = standing_of(read, read_move)
    view = View(
        Rules.from_json(read["rules"]),
        standing,
        _PHASE_OF_WORD[standing.legal[0].split()[0]] if standing.legal else "over",
        cards(read["cards"]),
        None if read["starter"] is None else parse_card(read["starter"]),
        _cards(read["run"]),
        tuple(map(_event, read["events"])),
    )
    if view.phase != "over":
        if not all(0 <= score < view.rules.target for score in standing.scores):
            raise MalformedError(f"While a hand is in play, the view's 'scores' are from 0 to {view.rules.target - 1}.")
        if read["count"] != count_of(view.run):
            raise MalformedError("The view's 'count' is not the sum of its 'run'.")
    if view.legal and set(view.legal) != set(_allowed(view)):
        raise MalformedError("The view's 'legal' are not the moves that its cards allow.")
    return view
