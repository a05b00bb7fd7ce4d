"""A view from the bot protocol. One that no hand could give is refused, since the levels take theirs on trust."""

from collections import Counter

from ginrummy.games.chinchon import wire
from ginrummy.games.chinchon.hand import MOST_RESHUFFLES, MOST_THROWS, Event, throws_from
from ginrummy.games.chinchon.house import Rules
from ginrummy.games.chinchon.melds import HAND_SIZE
from ginrummy.games.chinchon.memory import memory_of
from ginrummy.games.chinchon.moves import DRAW, TAKE, read_card, read_move
from ginrummy.games.chinchon.pack import in_order
from ginrummy.games.chinchon.view import View
from ginrummy.games.errors import MalformedError
from ginrummy.games.reading import shaped, standing_of
from ginrummy.games.seats import BY_LABEL, Seat

_MOST_EVENTS = 2 * MOST_THROWS + MOST_RESHUFFLES


def _event(read: wire.ChinchonEvent) -> Event:
    by = None if read["by"] is None else BY_LABEL[read["by"]]
    if (by is None) != (read["move"] == "reshuffle"):
        raise MalformedError("In the view's 'events', a reshuffle is by null, and all else by you or the opponent.")
    is_blind = by is None or (by is Seat.OPPONENT and read["move"] == DRAW)
    return Event(by, read["move"], "" if is_blind else read_card(read.get("card", "")))


def _check_cards(view: View) -> None:
    named = Counter([*view.cards, *view.pile]) | Counter({event.card for event in view.events if event.card})
    if extra := named - Counter(view.rules.pack.cards):
        raise MalformedError(f"The view has {next(iter(extra))} more often than this pack does.")
    if len(view.cards) not in (HAND_SIZE, HAND_SIZE + 1) or not (view.pile or view.is_throwing):
        raise MalformedError(f"A view has {HAND_SIZE} cards and a pile to pick up from, or one more card to throw.")
    if min(view.rooms) < 0:
        raise MalformedError(f"While a hand is in play, the view's 'scores' are {view.rules.limit} at most.")
    try:
        memory = memory_of(view)
    except (ValueError, IndexError):
        memory = None
    left = Counter(view.rules.pack.cards) - Counter([*view.cards, *view.pile])
    if not memory or Counter(memory.theirs + memory.live) != left or not memory.live or len(memory.theirs) > HAND_SIZE:
        raise MalformedError("The view's 'upcard' and 'events' do not lead to its 'cards' and 'pile'.")


def _allowed(view: View) -> list[str]:
    if not view.is_throwing:
        return [DRAW, TAKE]
    taken = view.events[-1].card if view.events and view.events[-1].move == TAKE else ""
    may_close = any(event.by is Seat.YOU and event.move == "discard" for event in view.events)
    return throws_from(view.rules, view.cards, taken, view.standing.scores[0], may_close=may_close)


def read_view(data: object) -> View:
    """The inverse of `View.to_json`. Fields that it does not know are ignored."""
    read = shaped(wire.ChinchonBotView, data)
    if len(read["events"]) > _MOST_EVENTS:
        raise MalformedError(f"The view's 'events' must list at most {_MOST_EVENTS}.")
    view = View(
        Rules.from_json(read["rules"]),
        standing_of(read, read_move),
        read["stock"],
        in_order(map(read_card, read["cards"])),
        read["upcard"] and read_card(read["upcard"]),
        tuple(map(read_card, read["pile"])),
        tuple(map(_event, read["events"])),
    )
    if not view.standing.is_to_move:
        return view
    _check_cards(view)
    if set(view.legal) != set(allowed := _allowed(view)):
        raise MalformedError("The view's 'legal' are not the moves that its cards allow.")
    return view._replace(standing=view.standing._replace(legal=tuple(allowed)))
