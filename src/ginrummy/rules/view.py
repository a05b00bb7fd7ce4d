"""A view: all that one seat may know. The browser gets one, and a computer player gets nothing else."""

from typing import TYPE_CHECKING, NamedTuple

from ginrummy.games.card import NAMES, Card, Cards, names
from ginrummy.games.seats import LABELS, Seat, labelled
from ginrummy.rules.house import Rules
from ginrummy.rules.moves import MOVE_NAMES, POSSIBLE_EVENTS, Action, Event, Move

if TYPE_CHECKING:
    from ginrummy.rules import wire


def _as_seen(event: Event, viewer: Seat) -> Event:
    hidden = event.by is not viewer and event.action is Action.DRAW
    return Event(event.by.seen_by(viewer), event.action, None if hidden else event.card)


# Looked up and not rebuilt, because every decision of every simulated hand asks for its whole history.
_AS_SEEN = [{event: _as_seen(event, viewer) for event in POSSIBLE_EVENTS} for viewer in Seat]


def events_seen_by(events: tuple[Event, ...], viewer: Seat) -> tuple[Event, ...]:
    return tuple(map(_AS_SEEN[viewer].__getitem__, events))


def event_json(event: Event) -> "wire.Event":
    by, action, card = event
    if card is None:
        return {"by": LABELS[by], "move": str(action)}
    return {"by": LABELS[by], "move": str(action), "card": NAMES[card]}


_EVENT_JSON = {event: event_json(event) for event in POSSIBLE_EVENTS}


class View(NamedTuple):
    """`Seat.YOU` is the viewer throughout. `upcard` is the card turned up at the deal, and `stock` a count."""

    rules: Rules
    hand_number: int
    dealer: Seat
    scores: tuple[int, int]
    cards: Cards
    upcard: Card | None
    events: tuple[Event, ...]
    stock: int
    legal: tuple[Move, ...]
    hands_won: tuple[int, int] = (0, 0)

    @property
    def knock_limit(self) -> int:
        return self.rules.limit_for(self.upcard)

    @property
    def multiplier(self) -> int:
        return self.rules.multiplier_for(self.upcard)

    @property
    def pile(self) -> list[Card]:
        """The discard pile, its top card last."""
        pile = [] if self.upcard is None else [self.upcard]
        for _, action, card in self.events:
            if action is Action.TAKE:
                pile.pop()
            elif card is not None and action is not Action.DRAW:
                pile.append(card)
        return pile

    def to_json(self) -> "wire.BotView":
        return {
            "rules": self.rules.to_json(),
            "hand_number": self.hand_number,
            "dealer": LABELS[self.dealer],
            "scores": labelled(self.scores),
            "cards": names(self.cards),
            "upcard": None if self.upcard is None else NAMES[self.upcard],
            "events": [_EVENT_JSON[event].copy() for event in self.events],
            "stock": self.stock,
            "legal": [MOVE_NAMES[move] for move in self.legal],
            "hands_won": labelled(self.hands_won),
        }
