"""A view from the bot protocol. One that no hand could give is refused, since the levels take theirs on trust."""

from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.game import DEAL
from ginrummy.games.reading import shaped, standing_of
from ginrummy.games.remi import wire
from ginrummy.games.remi.finding import legal_moves
from ginrummy.games.remi.hand import Events
from ginrummy.games.remi.house import Rules
from ginrummy.games.remi.melds import Meld, judged
from ginrummy.games.remi.memory import memory_of
from ginrummy.games.remi.moves import DISCARD, LAY, SWAP, TAKE, meaning, read_move, read_tile
from ginrummy.games.remi.position import Position
from ginrummy.games.remi.tiles import JOKER, PACK, in_order
from ginrummy.games.remi.view import View
from ginrummy.games.seats import Seat
from ginrummy.games.twins import lacking

_MOST_EVENTS, _MOST_LAID = 1000, 2000
_NEEDS = {"draw": (), LAY: ("melds",), TAKE: ("card", "place", "cards", "melds"), SWAP: ("card", "melds")}


def _event(read: wire.RemiEvent) -> wire.RemiEvent:
    move, event = read["move"], read.copy()
    for field in _NEEDS.get(move, ("card",)):
        if field not in read:
            raise MalformedError(f"In the view's 'events', a {move} has no '{field}'.")
    if not 0 <= read.get("place", 0) < len(PACK):
        raise MalformedError("In the view's 'events', a 'place' is past any row or table.")
    if "card" in read:
        event["card"] = read_tile(read["card"])
    if "cards" in read:
        event["cards"] = list(map(read_tile, read["cards"]))
    if "melds" in read:
        event["melds"] = [list(map(read_tile, meld)) for meld in read["melds"]]
    if move in (TAKE, SWAP) and (event["card"] if move == TAKE else JOKER) not in next(iter(event["melds"]), ()):
        raise MalformedError("In the view's 'events', a take's first meld has its 'card', and a swap's the joker.")
    return event


def _meld(read: wire.RemiMeld) -> Meld:
    meld = judged(tuple(map(read_tile, read["tiles"][: len(PACK)])))
    if not isinstance(meld, Meld):
        raise MalformedError(f"The view's 'table' is wrong. {meld}")
    return meld


def _position(read: wire.RemiBotView, events: Events) -> Position:
    throws = [place for place, event in enumerate(events) if event["move"] == DISCARD]
    earlier = events[: throws[-1] + 1] if throws else events
    return Position(
        Rules.from_json(read["rules"]),
        in_order(map(read_tile, read["cards"])),
        tuple(map(read_tile, read["row"])),
        read["stock"],
        tuple(map(_meld, read["table"])),
        sum(1 << place for place, meld in enumerate(read["table"]) if meld["by"] == "you"),
        read["laid"]["you"],
        len(throws),
        has_drawn=not throws or len(events) > len(earlier),
        may_add=any(event["by"] == "you" and "melds" in event for event in earlier),
    )


def _check(view: View) -> None:
    position, held, theirs = view.position, view.standing.held, memory_of(view).theirs
    seen = sum(
        (meld.tiles for meld in position.table), position.cards + position.row + ((view.atu,) if view.atu else ())
    )
    if extra := lacking(PACK, seen + theirs):
        raise MalformedError(f"The view has {extra} more often than the pack does.")
    if held[0] != len(position.cards) or min(held) < 1 or held[1] < len(theirs):
        raise MalformedError("The view's 'held' do not fit its 'cards' and 'events'.")
    if len(seen) + held[1] + position.stock != len(PACK) or position.stock < (not position.has_drawn):
        raise MalformedError(f"The view's tiles, 'held' and 'stock' do not make the pack of {len(PACK)}.")
    have_begun = position.begun > 0, position.begun.bit_count() < len(position.table)
    for laid, has_begun in zip((position.laid, view.their_laid), have_begun, strict=True):
        if not 0 <= laid <= _MOST_LAID or (laid > 0) != has_begun or position.may_add > have_begun[0]:
            raise MalformedError("The view's 'laid' and 'events' do not fit its 'table'.")
    for move in view.legal:
        if move == DEAL or position.refusal(meaning(move)):
            raise MalformedError(f"The view's 'legal' has {quoted(move, 60)}, which its tiles do not allow.")


def read_view(data: object) -> View:
    """The inverse of `View.to_json`. Fields that it does not know are ignored."""
    read = shaped(wire.RemiBotView, data)
    if len(read["events"]) > _MOST_EVENTS or len(read["table"]) > len(PACK):
        raise MalformedError(f"A view lists at most {_MOST_EVENTS} 'events', and {len(PACK)} melds on its 'table'.")
    events, now = tuple(map(_event, read["events"])), standing_of(read, read_move)
    twin = next((seat for seat in Seat if read["atu_twin"][seat.label]), None)
    atu = None if read["atu"] is None else read_tile(read["atu"])
    view = View(now, _position(read, events), read["laid"]["opponent"], atu, twin, events)
    if not now.is_to_move:
        return view
    _check(view)
    return view._replace(standing=now._replace(legal=tuple(legal_moves(view.position))))
