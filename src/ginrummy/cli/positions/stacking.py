"""A real hand that leads to a typed one: the deck is stacked, and the referee plays it out.

Every game deals to the non-dealer, then to the dealer, then turns any card, and draws from what is left. So this needs
to know no game. Until the typed decision each player only draws, and throws the next card of the pile.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ginrummy.games.errors import IllegalError, MalformedError
from ginrummy.games.game import Game, HandScore, State, View
from ginrummy.games.house import HouseRules
from ginrummy.games.seats import Seat

_DRAW = "draw"
_A_ROUND = 2  # throws. Some moves are barred in a player's first turn
_MOST_UNNAMED = 12
_TRIES = 40


class Table(NamedTuple):
    game: Game
    rules: HouseRules
    hand: Sequence[str]
    pile: Sequence[str]  # the top card last
    scores: tuple[int, int]
    dealer: Seat | None


class _Deal(NamedTuple):
    """How a game deals."""

    first: int  # cards for the non-dealer
    second: int
    turned: int
    begins_pile: bool  # with the turned card
    drawn: int  # in a turn; none in a game with no stock


def _dealt(table: Table, dealer: Seat, deck: Sequence[str]) -> State:
    sheet = [HandScore("", None, 0, table.scores)] * any(table.scores)
    match = table.game.begin(table.rules, dealer.other if sheet else dealer, sheet, None)
    if match.result:
        raise MalformedError(f"At {table.scores[0]} to {table.scores[1]} the match is over.")
    return match.deal(lambda cards, again=0: cards if again else deck)


def _deal_of(table: Table) -> _Deal:
    """Found by dealing. A card such as a red three draws another, so the plainest of several deals is taken."""
    pack, found = table.game.pack(table.rules), []
    for seed in range(_TRIES):
        match = _dealt(table, Seat.OPPONENT, Random(seed).sample(pack, len(pack)))
        view, drawn = match.view(Seat.YOU).to_json(), 0
        first, second = view["held"]["you"], view["held"]["opponent"]
        if "stock" not in view:
            return _Deal(first, second, 0, begins_pile=False, drawn=0)
        if _DRAW not in view["legal"]:
            match = match.play(Seat.YOU, f"discard {view['cards'][0]}")
        drawn = view["stock"] - match.play(match.to_move[0], _DRAW).view(Seat.YOU).to_json()["stock"]
        found.append(_Deal(first, second, len(pack) - view["stock"] - first - second, bool(view.get("upcard")), drawn))
    return min(found, key=lambda deal: deal.turned + deal.drawn)


def _turns(deal: _Deal, dealer: Seat, throws: int, *, has_drawn: bool) -> list[tuple[Seat, int]]:
    """Whose each is, and how many cards it draws. The last is yours, and has no throw."""
    draws = [deal.drawn * (turn > 0 or deal.first == deal.second) for turn in range(throws + 1)]
    return [(Seat(dealer ^ (turn % 2 == 0)), drawn * (turn < throws or has_drawn)) for turn, drawn in enumerate(draws)]


def _stories(table: Table, deal: _Deal) -> Iterator[tuple[Seat, list[tuple[Seat, int]]]]:
    """Each dealer and turns that leave you as many cards as were typed, the shortest first."""
    if not deal.drawn:
        yield Seat.OPPONENT if table.dealer is None else table.dealer, [(Seat.YOU, 0)]
        return
    named = max(len(table.pile) - deal.begins_pile, 0)
    least = max(named, _A_ROUND + (deal.first > deal.second)) if deal.drawn == 1 else named
    for throws in range(least, named + _MOST_UNNAMED):
        dealer = Seat.YOU if throws % 2 else Seat.OPPONENT
        for has_drawn in (True, False) if table.dealer in (None, dealer) else ():
            yield dealer, _turns(deal, dealer, throws, has_drawn=has_drawn)


def _held(deal: _Deal, dealer: Seat, turns: list[tuple[Seat, int]]) -> int:
    own = [drawn for seat, drawn in turns if seat is Seat.YOU]
    return (deal.first if dealer else deal.second) + sum(own) - len(own) + 1


def _played(table: Table, deal: _Deal, dealer: Seat, turns: list[tuple[Seat, int]], seed: int) -> View | None:
    """None if the cards that nobody named brought about something of note."""
    spare = list((Counter(table.game.pack(table.rules)) - Counter([*table.hand, *table.pile])).elements())
    Random(seed).shuffle(spare)
    held_ranks, unnamed = {card[:-1] for card in table.hand}, len(turns) - 1 + deal.begins_pile - len(table.pile)
    pile = sorted(spare, key=lambda card: (card == "JK", card[:-1] in held_ranks))[:unnamed]
    for card in pile:
        spare.remove(card)
    pile += table.pile
    own, thrown = list(table.hand), pile[deal.begins_pile :]

    def kept(seat: Seat, count: int) -> list[str]:
        source = spare if seat else own
        return [source.pop(0) for _ in range(count)]

    # Each card thrown has just been drawn, or else is the one more that its player was dealt.
    extra = thrown[:1] if deal.first > deal.second else []
    deck = [*extra, *kept(dealer.other, deal.first - len(extra)), *kept(dealer, deal.second)]
    deck += pile[:1] if deal.begins_pile else kept(Seat.OPPONENT, deal.turned)
    for turn, (seat, drawn) in enumerate(turns):
        throw = thrown[turn : turn + 1] if drawn else []
        deck += [*throw, *kept(seat, drawn - len(throw))]
    match = _dealt(table, dealer, [*deck, *spare])
    for turn, (seat, drawn) in enumerate(turns):
        match = match.play(seat, _DRAW) if drawn else match
        match = match.play(seat, f"discard {thrown[turn]}") if turn < len(thrown) else match
    view = match.view(Seat.YOU)
    seen = view.to_json()
    others = [event["by"] for event in seen["events"] if event["move"] not in (_DRAW, "discard")]
    is_plain = others in ([], [None])  # one card may be turned up
    is_as_typed = Counter(seen["cards"]) == Counter(table.hand) and seen["scores"]["you"] == table.scores[0]
    return view if is_plain and is_as_typed and Seat.YOU in match.to_move else None


def view_at(table: Table) -> View:
    game, deal, sizes = table.game, _deal_of(table), set()
    if table.pile and not deal.drawn:
        raise MalformedError(f"{game.name} has no pile.")
    for dealer, turns in _stories(table, deal):
        sizes.add(held := _held(deal, dealer, turns))
        for seed in range(_TRIES) if held == len(table.hand) else ():
            try:
                if view := _played(table, deal, dealer, turns, seed):
                    return view
            except (IllegalError, IndexError):  # the second, when the pack runs out
                continue
    if len(table.hand) in sizes:
        raise MalformedError(
            f"No hand of {game.name} comes to these cards by drawing and throwing alone. Give a view instead."
        )
    counts = " or ".join(map(str, sorted(sizes))) if len(sizes) < 3 else f"{min(sizes)} to {max(sizes)}"
    later = " For a later position, give a view." if deal.drawn != 1 else ""
    raise MalformedError(f"This typed hand of {game.name} needs {counts} cards, and has {len(table.hand)}.{later}")
