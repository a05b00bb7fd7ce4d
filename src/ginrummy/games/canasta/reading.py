"""A view from the bot protocol. One that no hand could give is refused, since the levels take theirs on trust."""

from collections import Counter

from ginrummy.games.canasta import wire
from ginrummy.games.canasta.hand import Event, Events
from ginrummy.games.canasta.house import Rules
from ginrummy.games.canasta.memory import memory_of
from ginrummy.games.canasta.moves import MELD, TAKE, meaning, read_card, read_move
from ginrummy.games.canasta.pack import PACK, RANKS, RED_THREES, Held, Melds, cards_in, in_order, joined
from ginrummy.games.canasta.plans import legal_moves
from ginrummy.games.canasta.position import Position, meld_refusal, minimum_at
from ginrummy.games.canasta.view import View
from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.reading import shaped, standing_of
from ginrummy.games.seats import BY_LABEL, Seat

_MOST_EVENTS = 1000
_WITH_A_CARD = ("turn", "three", "take", "discard")


def _melds(read: wire.Melds) -> Melds:
    if wrong := read.keys() - set(RANKS):
        raise MalformedError(f"The view has a meld of {quoted(min(wrong))}, which is no rank.")
    return {rank: in_order(map(read_card, cards)) for rank, cards in read.items()}


def _event(read: wire.CanastaEvent) -> Event:
    by, move = None if read["by"] is None else BY_LABEL[read["by"]], read["move"]
    if (by is None) != (move == "turn"):
        raise MalformedError("In the view's 'events', a turn is by null, and all else by you or the opponent.")
    card = read_card(read.get("card", "")) if move in _WITH_A_CARD else ""
    melds = _melds(read.get("melds", {})) if move in (MELD, TAKE) else None
    if move == TAKE and card not in cards_in(melds or {}):
        raise MalformedError("In the view's 'events', a take's 'melds' include its 'card'.")
    return Event(by, move, card, read.get("count", 0), tuple(map(read_card, read.get("cards", []))), melds)


def _pile(events: Events) -> Held:
    pile: Held = ()
    for event in events:
        if event.move in ("draw", "take") and not pile:
            raise MalformedError("In the view's 'events', someone picks up while there is no pile.")
        pile = () if event.move == TAKE else (*pile, event.card) if event.move in ("turn", "discard") else pile
    return pile


def _laid(events: Events, seat: Seat) -> Melds:
    melds: Melds = {}
    for event in events:
        melds = joined(melds, event.melds) if event.by is seat and event.melds else melds
    return melds


def _check_cards(view: View) -> None:
    position, held, theirs = view.position, view.standing.held, memory_of(view).theirs
    seen = position.cards + position.pile + cards_in(position.melds) + cards_in(view.their_melds)
    seen += sum(view.red_threes, ())
    if extra := Counter(seen + theirs) - Counter(PACK):
        raise MalformedError(f"The view has {next(iter(extra))} more often than the pack does.")
    if held[0] != len(position.cards) or min(held) < 1 or held[1] < len(theirs):
        raise MalformedError("The view's 'held' do not fit its 'cards' and 'events'.")
    hidden_threes = 4 - sum(card in RED_THREES for card in seen)
    if len(seen) + held[1] + position.stock != len(PACK) or position.stock < hidden_threes:
        raise MalformedError(f"The view's cards, 'held' and 'stock' do not make the pack of {len(PACK)}.")
    if not RED_THREES.isdisjoint(position.cards) or not (position.pile or position.has_picked_up):
        raise MalformedError("A view has no red three in its 'cards', and a pile to pick up from.")
    for rank, meld in (*position.melds.items(), *view.their_melds.items()):
        if cause := meld_refusal(rank, meld):
            raise MalformedError(f"The view's 'melds' are wrong. {cause}")


def read_view(data: object) -> View:
    """The inverse of `View.to_json`. Fields that it does not know are ignored."""
    read = shaped(wire.CanastaBotView, data)
    if len(read["events"]) > _MOST_EVENTS:
        raise MalformedError(f"The view's 'events' must list at most {_MOST_EVENTS}.")
    events, now = tuple(map(_event, read["events"])), standing_of(read, read_move)
    melds, pile = [_laid(events, seat) for seat in Seat], _pile(events)
    own, theirs = (tuple(each.card for each in events if each.move == "three" and each.by is seat) for seat in Seat)
    last = next((event for event in reversed(events) if event.move != "three"), None)
    position = Position(
        Rules.from_json(read["rules"]),
        in_order(map(read_card, read["cards"])),
        melds[0],
        0 if melds[0] else minimum_at(now.scores[0]),
        pile,
        read["stock"],
        last is not None and last.by is Seat.YOU and last.move in ("draw", TAKE, MELD),
    )
    view = View(now, position, melds[1], 0 if melds[1] else minimum_at(now.scores[1]), (own, theirs), events)
    if not now.is_to_move:
        return view
    due, given = dict(view.to_json()), {**read, "upcard": read["upcard"] and read_card(read["upcard"])}
    for field in ("upcard", "pile_size", "frozen", "minimum", "red_threes"):
        if given[field] != due[field]:
            raise MalformedError(f"The view's '{field}' does not follow from its 'events' and 'scores'.")
    if [_melds(read["melds"][seat.label]) for seat in Seat] != melds:
        raise MalformedError("The view's 'melds' do not follow from its 'events'.")
    _check_cards(view)
    for move in view.legal:
        if move == "deal" or position.refusal(meaning(move)):
            raise MalformedError(f"The view's 'legal' has {quoted(move, 60)}, which its cards do not allow.")
    return view._replace(standing=now._replace(legal=tuple(legal_moves(position))))
