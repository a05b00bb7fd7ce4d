"""The players that remember nothing, and close as soon as they may: Easy, Medium and the yardsticks."""

from collections.abc import Callable
from hashlib import blake2s

from ginrummy.games.chinchon.melds import best_layout, completing, layouts, loose_after
from ginrummy.games.chinchon.moves import CLOSES, DISCARDS, DRAW, TAKE
from ginrummy.games.chinchon.pack import Held, in_order, without
from ginrummy.games.chinchon.showdown import closing_loose
from ginrummy.games.chinchon.view import View
from ginrummy.games.errors import IllegalError

# What Medium makes of a hand, in loose points.
_A_LOOSE_CARD, _AN_OUT, _WORTH_TAKING = 20, 3, 10


def _move_by(view: View, takes: Callable[[View], bool], throw: Callable[[View], str]) -> str:
    if not view.legal:
        raise IllegalError("The view has no legal move.")
    if len(view.legal) == 1:
        return view.legal[0]
    if not view.is_throwing:
        return TAKE if takes(view) else DRAW
    if closes := {card: view.closing_with(card) for card in view.cards_to("close")}:
        return CLOSES[min(closes, key=lambda card: (closes[card].outcome != "chinchon", closes[card].points))]
    return DISCARDS[throw(view)]


def _with_upcard(view: View) -> Held:
    return in_order((*view.cards, view.pile[-1]))


def _would_meld(view: View) -> bool:
    pack, top = view.rules.pack, view.pile[-1]
    before, after = best_layout(pack, view.cards), best_layout(pack, _with_upcard(view))
    return after.loose < before.loose + pack.values[top]


def _leaving_least(view: View) -> str:
    loose, values = loose_after(view.rules.pack, view.cards), view.rules.pack.values
    return min(reversed(view.cards_to("discard")), key=lambda card: (loose[card], -values[card]))


def _makes_a_new_meld(view: View) -> bool:
    pack = view.rules.pack
    is_new = len(best_layout(pack, _with_upcard(view)).groups) > len(best_layout(pack, view.cards).groups)
    return is_new and _would_meld(view)


def _burden(view: View, seven: Held) -> int:
    """Less is better. An out is a card that is not in sight, and would make a meld of two loose cards."""
    pack = view.rules.pack
    live = pack.whole & ~pack.split(view.cards + view.pile)[0]
    return min(
        layout.loose
        + _A_LOOSE_CARD * layout.loose_cards
        - _AN_OUT * (completing(layout.naturals, layout.naturals) & live).bit_count()
        for layout in layouts(pack, *pack.split(seven))[:4]
    )


def _lightens(view: View) -> bool:
    eight, top = _with_upcard(view), view.pile[-1]
    most = view.rules.most_to_close(view.standing.scores[0])
    if top == view.rules.pack.wild or any(
        loose <= most for card, loose in closing_loose(view.rules, eight).items() if card != top
    ):
        return True
    if not _would_meld(view):
        return False
    least = min(_burden(view, without(eight, card)) for card in view.cards)
    return least <= _burden(view, view.cards) - _WORTH_TAKING


def _lightest(view: View) -> str:
    throws = [card for card in view.cards_to("discard") if card != view.rules.pack.wild]
    return min(reversed(throws), key=lambda card: _burden(view, without(view.cards, card)))


def _any_below(count: int, view: View) -> int:
    return int.from_bytes(blake2s(repr((view.cards, view.pile, len(view.events))).encode()).digest()) % count


def easy(view: View) -> str:
    return _move_by(view, _makes_a_new_meld, _leaving_least)


def medium(view: View) -> str:
    return _move_by(view, _lightens, _lightest)


def greedy(view: View) -> str:
    return _move_by(view, _would_meld, _leaving_least)


def at_random(view: View) -> str:
    throws = view.cards_to("discard")
    return _move_by(view, lambda view: not _any_below(2, view), lambda view: throws[_any_below(len(throws), view)])
