"""The players that remember nothing, and go out as soon as they can: Easy, Medium and the yardsticks."""

from collections.abc import Callable, Iterator

from ginrummy.games.canasta.moves import DISCARDS, DRAW, PASS, meaning
from ginrummy.games.canasta.pack import CANASTA, NATURAL_RANKS, RANK_OF, THREE, VALUES, WILD, canastas_in, wilds_in
from ginrummy.games.canasta.plans import Plan, Planner
from ginrummy.games.canasta.view import View
from ginrummy.games.choosing import any_of
from ginrummy.games.errors import IllegalError

_WORTH_TAKING, _WORTH_A_WILD, _WORTH_A_PAIR = 3, 6, 4  # cards in the pile
_NEAR_THE_END = 4  # cards in the stock, or in the hand of an opponent who has the canastas to go out


def _move_by(
    view: View,
    takes: Callable[[int, bool], bool],
    plans: Callable[[View, Planner], Iterator[Plan]],
    dearness: Callable[[View, Planner, str], tuple[int, ...]],
) -> str:
    """`takes` is told the pile's size, and whether its top card needs a wild one. The least dear card is thrown."""
    if not view.legal:
        raise IllegalError("The view has no legal move.")
    if len(view.legal) == 1:
        return view.legal[0]
    position = view.position
    if not position.has_picked_up:
        take = view.legal[0]
        needs_wild = not position.minimum and bool(wilds_in(next(iter(meaning(take).groups.values()))))
        return view.legal[-1] if view.legal[-1] in (DRAW, PASS) and not takes(len(position.pile), needs_wild) else take
    planner = Planner(position)
    if meaning(view.legal[0]).groups:
        meld = (
            view.legal[0]
            if position.minimum
            else planner.going_out() or next(planner.moves(plans(view, planner)), None)
        )
        if meld:
            return meld
    return DISCARDS[min(position.cards, key=lambda card: dearness(view, planner, card))]


def _has_canastas(view: View) -> bool:
    return canastas_in(view.position.melds) >= view.position.rules.canastas_to_go_out


def _every_natural(view: View, planner: Planner) -> Iterator[Plan]:
    if _has_canastas(view):
        yield planner.everything()
    yield planner.with_canastas(planner.naturals())
    yield from planner.natural_steps(planner.counts)
    yield from ({rank: laid} for rank, laid in planner.with_canastas(planner.naturals()).items() if laid[1])


def _pairs_too(view: View, planner: Planner) -> Iterator[Plan]:
    yield from _every_natural(view, planner)
    yield planner.with_pairs()


def _keeping_pairs(view: View, planner: Planner) -> Iterator[Plan]:
    """While a frozen pile is worth having, only a canasta is worth a pair."""
    position = view.position
    is_threatened = canastas_in(view.their_melds) >= position.rules.canastas_to_go_out
    is_ending = position.stock <= _NEAR_THE_END or (is_threatened and view.standing.held[1] <= _NEAR_THE_END)
    if is_ending:
        yield planner.everything()
    if is_ending or not position.frozen_by or len(position.pile) < _WORTH_A_PAIR:
        yield from _every_natural(view, planner)
        return
    for rank, laid in planner.with_canastas(planner.naturals()).items():
        if (size := planner.sizes.get(rank, 0)) < CANASTA <= size + sum(laid):
            yield {rank: laid}


def _of_fewest(_view: View, planner: Planner, card: str) -> tuple[int, ...]:
    rank = RANK_OF[card]
    return rank == WILD, rank != THREE, planner.counts.get(rank, 0), VALUES[card]


def _with_care(view: View, planner: Planner, card: str) -> tuple[int, ...]:
    """A wild card is dear, but less so than a large pile given away."""
    rank, position = RANK_OF[card], view.position
    feeds = rank in NATURAL_RANKS and rank in view.their_melds and not position.frozen_by
    cost = len(position.pile) + 1 if feeds else _WORTH_A_WILD if rank == WILD else 0
    return cost, *_of_fewest(view, planner, card)


def easy(view: View) -> str:
    return _move_by(view, lambda _size, needs_wild: not needs_wild, _pairs_too, _of_fewest)


def medium(view: View) -> str:
    return _move_by(
        view, lambda size, wild: size >= (_WORTH_A_WILD if wild else _WORTH_TAKING), _keeping_pairs, _with_care
    )


def greedy(view: View) -> str:
    return _move_by(view, lambda size, needs_wild: size >= _WORTH_TAKING and not needs_wild, _every_natural, _of_fewest)


def at_random(view: View) -> str:
    return any_of(view.legal, (view.position.cards, len(view.events)))
