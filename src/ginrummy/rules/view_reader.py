"""Reading a view that another program wrote as JSON."""

from collections.abc import Mapping
from typing import Any, TypeVar

from ginrummy.games.card import Card, Cards, cards, parse_card
from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.seats import BY_LABEL, Seat
from ginrummy.language.marks import term, why
from ginrummy.rules.hand import FULL_STOCK, MOST_THROWS
from ginrummy.rules.house import Rules
from ginrummy.rules.moves import DEAL, TAKE, Action, Event, parse_move
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View

T = TypeVar("T")

_MOST_EVENTS = 2 * MOST_THROWS + 2
_LARGEST_COUNT = 100_000
_KINDS = {int: term("a whole number"), str: term("text"), list: term("a list"), dict: term("an object")}


def _field(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise MalformedError(why("bad-view", "The view has no %(key)s.", key=repr(key)))
    value = data[key]
    if type(value) is not kind:
        raise MalformedError(why("bad-view", "The view's %(key)s must be %(kind)s.", key=repr(key), kind=_KINDS[kind]))
    return value


def _list_of(data: Mapping[str, Any], key: str, kind: type[T]) -> list[T]:
    items = _field(data, key, list)
    if len(items) > _MOST_EVENTS or any(type(item) is not kind for item in items):
        raise MalformedError(
            why(
                "bad-view",
                "The view's %(key)s must list at most %(most)s items, each %(kind)s.",
                key=repr(key),
                most=_MOST_EVENTS,
                kind=_KINDS[kind],
            )
        )
    return items


def _count(data: Mapping[str, Any], key: str, most: int = _LARGEST_COUNT) -> int:
    if not 0 <= (count := _field(data, key, int)) <= most:
        raise MalformedError(
            why("bad-view", "The view's %(key)s must be from 0 to %(most)s.", key=repr(key), most=most)
        )
    return count


def _counts(data: Mapping[str, Any], key: str) -> tuple[int, int]:
    both = _field(data, key, dict)
    return _count(both, "you"), _count(both, "opponent")


def _seat(data: Mapping[str, Any], key: str) -> Seat:
    seat = BY_LABEL.get(_field(data, key, str).lower())
    if seat is None:
        raise MalformedError(why("bad-view", 'The view\'s %(key)s must be "you" or "opponent".', key=repr(key)))
    return seat


def _card(data: Mapping[str, Any], key: str) -> Card | None:
    return None if data.get(key) is None else parse_card(_field(data, key, str))


def _event(data: Mapping[str, Any]) -> Event:
    by, word, card = _seat(data, "by"), _field(data, "move", str), _card(data, "card")
    try:
        action = Action(word.lower())
    except ValueError:
        raise MalformedError(
            why("bad-view", "%(typed)s is not a move that an event can name.", typed=quoted(word))
        ) from None
    if card is None and action in (Action.TAKE, Action.DISCARD, Action.KNOCK):
        raise MalformedError(why("bad-view", "A %(action)s event must name its card.", action=action))
    return Event(by, action, None if action is Action.DRAW and by is Seat.OPPONENT else card)


def _check_cards(view: View) -> None:
    thrown: Cards = sum({1 << move.card for move in view.legal if move.card is not None})
    size = HAND_SIZE + bool(thrown)
    if view.upcard is None:
        raise MalformedError(why("bad-view", "The view has no 'upcard'."))
    if view.cards.bit_count() != size:
        raise MalformedError(
            why(
                "bad-view",
                "The view has %(count)s cards, and its legal moves need %(size)s.",
                count=view.cards.bit_count(),
                size=size,
            )
        )
    if thrown & ~view.cards:
        raise MalformedError(why("bad-view", "The view's legal moves throw a card that is not in its hand."))
    try:
        pile = view.pile
    except IndexError:
        raise MalformedError(why("bad-view", "The view's events take a card from an empty pile.")) from None
    if TAKE in view.legal and (not pile or view.cards >> pile[-1] & 1):
        raise MalformedError(why("bad-view", "The view allows a take, but its events leave no such card on the pile."))


def read_view(data: object) -> View:
    """The inverse of `View.to_json`. Fields that it does not know are ignored."""
    if not isinstance(data, Mapping):
        raise MalformedError(why("bad-view", "A view must be a JSON object."))
    view = View(
        rules=Rules.from_json(data.get("rules", {})),
        hand_number=_count(data, "hand_number"),
        dealer=_seat(data, "dealer"),
        scores=_counts(data, "scores"),
        cards=cards(_list_of(data, "cards", str)),
        upcard=_card(data, "upcard"),
        events=tuple(map(_event, _list_of(data, "events", dict))),
        stock=_count(data, "stock", FULL_STOCK),
        legal=tuple(map(parse_move, _list_of(data, "legal", str))),
        hands_won=_counts(data, "hands_won") if "hands_won" in data else (0, 0),
    )
    if view.legal and DEAL not in view.legal:
        _check_cards(view)
    return view
