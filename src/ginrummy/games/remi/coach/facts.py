"""What is true of the tiles about each move. `sentences.py` words it."""

from collections.abc import Iterator

from ginrummy.games.coaching import Graded, kinds_of_fact
from ginrummy.games.game import Json
from ginrummy.games.remi import scoring
from ginrummy.games.remi.finding import melds_with, near, wanted_by
from ginrummy.games.remi.melds import LEAST_MELD, meld_of
from ginrummy.games.remi.memory import LATELY, Memory, memory_of, unseen_by
from ginrummy.games.remi.moves import DISCARD, DRAW, LAY, SWAP, TAKE, Move, meaning
from ginrummy.games.remi.position import LEAST_TO_REACH_BACK, Position
from ginrummy.games.remi.tiles import JOKER, POINTS, UNIT, bag_of, kinds_in, points_of
from ginrummy.games.remi.view import View
from ginrummy.games.remi.wire import RemiFact as Fact
from ginrummy.games.seats import Seat
from ginrummy.games.twins import without


def _of_a_draw(view: View, memory: Memory) -> Iterator[Fact]:
    position = view.position
    if len(view.legal) == 1:
        yield {"kind": "no-take"}
    else:
        yield {"kind": "leaves", "card": position.row[meaning(view.legal[0]).place]}
    wanted = wanted_by(bag_of(position.cards)) if len(position.cards) >= LEAST_MELD else 0
    unseen = unseen_by(view, memory)
    helping = sum(bool(wanted & UNIT[tile] or (position.may_add and position.fits(tile))) for tile in unseen)
    yield {"kind": "outs", "count": helping, "among": len(unseen)}


def _of_a_take(position: Position, move: Move, after: Position) -> Iterator[Fact]:
    tile, *coming = position.row[move.place :]
    if not coming:
        yield {"kind": "takes", "card": tile}
        return
    yield {"kind": "takes-more", "card": tile, "count": len(coming)}
    bag = bag_of(after.cards)
    if useful := sum(bool(after.fits(each) or melds_with(each, bag)) for each in coming):
        yield {"kind": "useful", "count": useful}
    else:
        yield {"kind": "useless"}


def _of_laying(position: Position, move: Move) -> Iterator[Fact]:
    after = position.after_laying(move)
    if move.word == TAKE:
        yield from _of_a_take(position, move, after)
    elif move.word == SWAP:
        yield {"kind": "swaps", "card": move.tile}
    if position.begun:
        yield {"kind": "lays", "points": after.laid - position.laid}
    else:
        yield {"kind": "opens", "points": sum(meld_of(tiles).worth for tiles in move.melds)}
    if JOKER in position.cards and JOKER not in after.cards:
        yield {"kind": "spends-joker"}
    if len(after.cards) == 1:
        yield {"kind": "last-joker" if after.cards == (JOKER,) else "last-tile"}
    elif len(after.cards) <= LEAST_TO_REACH_BACK < len(position.cards) + (move.word == TAKE):
        yield {"kind": "short-rack"}


def _on_the_rack(position: Position, tile: str) -> Iterator[Fact]:
    bag = bag_of(position.cards)
    neighbours = (kinds_in(bag) & near(UNIT[tile])).bit_count()
    if position.cards.count(tile) > 1:
        yield {"kind": "twin", "card": tile}
    elif any(not meld.jokers for meld in melds_with(tile, bag)):
        yield {"kind": "breaks-meld", "card": tile}
    else:
        yield (
            {"kind": "neighbours", "card": tile, "count": neighbours}
            if neighbours
            else {"kind": "lonely", "card": tile}
        )
    if position.fits(tile):
        yield {"kind": "fits-table", "card": tile}
    elif position.begun and POINTS[tile] > min(POINTS.values()):
        yield {"kind": "sheds", "points": POINTS[tile]}


def _in_the_row(view: View, memory: Memory, tile: str) -> Iterator[Fact]:
    possible = kinds_in(bag_of(memory.theirs + unseen_by(view, memory)))
    if not view.position.row:
        yield {"kind": "dead"}
    elif view.standing.held[1] < LEAST_MELD:
        yield {"kind": "too-few"}
    elif wanted_by(bag_of(memory.theirs)) & UNIT[tile]:
        yield {"kind": "feeds", "card": tile}
    elif not wanted_by(possible) & UNIT[tile]:
        yield {"kind": "safe", "card": tile}
    else:
        alike = [each for each in memory.thrown[-LATELY:] if (near(UNIT[tile]) | UNIT[tile]) & UNIT[each]]
        if alike:
            yield {"kind": "thrown", "card": alike[-1]}


def _of_a_throw(view: View, memory: Memory, tile: str) -> Iterator[Fact]:
    from ginrummy.games.remi.engine.outlook import best_melds

    position, left = view.position, without(view.position.cards, (tile,))
    if not left or not position.stock:
        items = scoring.itemised(position.laid, left, has_twin=view.twin is Seat.YOU, out_with="" if left else tile)
        yield {"kind": "ends" if left else "doubles" if tile == JOKER else "goes-out", "points": scoring.total(items)}
        return
    if tile == JOKER:
        yield {"kind": "throws-joker"}
    else:
        yield from _on_the_rack(position, tile)
        yield from _in_the_row(view, memory, tile)
    if view.legal[0].startswith(LAY) and not position.begun:
        yield {"kind": "waits"}
    elif view.legal[0].startswith(LAY) and (melds := best_melds(left)):
        yield {"kind": "holds-back", "points": sum(map(points_of, melds))}
    if position.begun and JOKER in left:
        yield {"kind": "keeps-joker"}


def _facts(view: View, memory: Memory, move: Move) -> Iterator[Fact]:
    if move.word == DRAW:
        return _of_a_draw(view, memory)
    return _of_a_throw(view, memory, move.tile) if move.word == DISCARD else _of_laying(view.position, move)


def explained(view: View, moves: list[Graded]) -> list[Json]:
    memory = memory_of(view)
    return [{**move._asdict(), "facts": list(_facts(view, memory, meaning(move.move)))} for move in moves]


def theme_of(decision: Json) -> str:
    """One of `sentences.LESSONS`."""
    played, best = kinds_of_fact(decision)
    word, better = meaning(decision["played"]).word, meaning(decision["best"]).word
    if word in (DRAW, TAKE):
        return word
    if "spends-joker" in played - best:
        return "joker"
    if word != DISCARD:
        return "laying" if better == DISCARD else "which-meld"
    if better != DISCARD:
        return "holding"
    return "safety" if "feeds" in played - best else "throw"
