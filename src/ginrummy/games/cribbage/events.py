"""All that happens in a hand, and its JSON."""

from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.games.card import NAMES, Card, Cards, mask, names
from ginrummy.games.cribbage import wire
from ginrummy.games.cribbage.scoring import shown
from ginrummy.games.match import Scores
from ginrummy.games.seats import Seat, labelled, side_of


class Peg(NamedTuple):
    kind: wire.PeggedFor
    points: int
    worth: int  # more than `points`, where the target stopped it
    cards: tuple[Card, ...]


class Event(NamedTuple):
    by: Seat | None
    move: wire.Happening
    cards: tuple[Card, ...] = ()
    at: int | None = None  # the count
    of: wire.Counted | None = None
    claimed: int | None = None
    pegs: tuple[Peg, ...] = ()
    scores: Scores | None = None  # after its pegs


def is_crib_face_up(events: Sequence[Event]) -> bool:
    return bool(events) and events[-1].of == "crib"


def turned_to(seat: Seat, events: Sequence[Event]) -> Sequence[Event]:
    if not seat:
        return events
    return [
        Event(None if by is None else by.other, move, cards, at, of, claimed, pegs, scores and (scores[1], scores[0]))
        for by, move, cards, at, of, claimed, pegs, scores in events
    ]


def seen_by(seat: Seat, events: Sequence[Event]) -> tuple[Event, ...]:
    """The other's throw is face down until the crib is turned over."""
    seen = turned_to(seat, events)
    if is_crib_face_up(events):
        return tuple(seen)
    return tuple(Event(event.by, "crib") if event.move == "crib" and event.by else event for event in seen)


def played_by(seat: Seat, events: Sequence[Event]) -> list[Card]:
    return [event.cards[0] for event in events if event.move == "play" and event.by is seat]


def listed(some: Sequence[Card]) -> list[str]:
    return [NAMES[card] for card in some]


def count_json(four: Cards, starter: Card, of: wire.Counted) -> wire.CribbageCount:
    found = shown(four, starter, is_crib=of == "crib")
    return {
        "of": of,
        "cards": names(four),
        "combinations": [{"for": kind, "points": points, "cards": listed(cards)} for kind, points, cards in found],
        "total": sum(scoring.points for scoring in found),
    }


def pegs_json(event: Event) -> list[wire.CribbagePeg]:
    by = (event.by or Seat.YOU).label
    return [
        {"by": by, "for": kind, "points": points, "worth": worth, "cards": listed(cards)}
        for kind, points, worth, cards in event.pegs
    ]


def event_json(event: Event, starter: Card | None) -> wire.CribbageEvent:
    made: wire.CribbageEvent = {"by": side_of(event.by, Seat.YOU), "move": event.move}
    if event.move in ("starter", "play"):
        made["card"] = NAMES[event.cards[0]]
    elif event.cards:
        made["cards"] = listed(event.cards)
    if event.at is not None:
        made["count"] = event.at
    if event.of:
        made["of"] = event.of
    if event.claimed is not None:
        made["claimed"] = event.claimed
    if event.move == "show" and event.of and starter is not None:
        count = count_json(mask(event.cards), starter, event.of)
        made["combinations"], made["total"] = count["combinations"], count["total"]
    if event.scores:
        made["pegs"], made["scores"] = pegs_json(event), labelled(event.scores)
    return made
