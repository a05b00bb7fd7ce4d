"""What is true of the cards about each move. `sentences.py` words it."""

from collections.abc import Iterator

from ginrummy.games.canasta import scoring
from ginrummy.games.canasta.memory import Memory, memory_of, unseen_by
from ginrummy.games.canasta.moves import DISCARD, DRAW, MELD, PASS, TAKE, Move, meaning
from ginrummy.games.canasta.pack import RANK_OF, THREE, WILD, Held, Melds, cards_in, kind_of, value_of, wilds_in
from ginrummy.games.canasta.plans import Planner
from ginrummy.games.canasta.position import LEAST_KEPT
from ginrummy.games.canasta.view import View
from ginrummy.games.canasta.wire import CanastaFact as Fact
from ginrummy.games.coaching import Graded, kinds_of_fact
from ginrummy.games.game import Json

_LATELY = 3  # of the opponent's turns


def _of_rank(cards: Held, rank: str) -> int:
    return sum(RANK_OF[card] == rank for card in cards)


def _going_out(view: View, memory: Memory, melds: Melds, red_threes: int) -> Iterator[Fact]:
    bonus = scoring.GOING_OUT if memory.had_melded else scoring.CONCEALED
    own, theirs = view.standing.scores
    own += scoring.total(scoring.itemised(melds, red_threes, going_out=bonus))
    theirs += scoring.total(scoring.itemised(view.their_melds, len(view.red_threes[1])))
    yield {"kind": "goes-out", "count": view.standing.held[1]}
    yield {"kind": "score", "points": own, "theirs": theirs}


def _of_laying(view: View, memory: Memory, move: Move) -> Iterator[Fact]:
    position, after = view.position, view.position.after_laying(move)
    laid, red_threes = position.laid_by(move), len(view.red_threes[0])
    if move.word == TAKE:
        rest = position.rest_of_pile
        red_threes += len(position.pile) - 1 - len(rest)
        yield {"kind": "takes", "count": len(position.pile)}
        if fitting := sum(RANK_OF[card] in after.melds or RANK_OF[card] == WILD for card in rest):
            yield {"kind": "fits", "count": fitting}
    if position.minimum:
        yield {"kind": "opens", "points": value_of(cards_in(laid))}
    elif move.word == MELD:
        yield {"kind": "lays", "points": value_of(cards_in(laid))}
    for rank in laid:
        was, now = kind_of(position.melds.get(rank, ())), kind_of(after.melds[rank])
        if now != "open" and now != was:
            yield {"kind": "spoils" if was == "natural" else now, "rank": rank}
    if len(after.cards) < LEAST_KEPT:
        yield from _going_out(view, memory, after.melds, red_threes)
        return
    if wilds := wilds_in(cards_in(laid)):
        yield {"kind": "spends-wilds", "count": wilds}
    for rank in laid if after.frozen_by else ():
        if _of_rank(position.cards, rank) > 1:
            yield {"kind": "keeps-pair" if _of_rank(after.cards, rank) > 1 else "spends-pair", "rank": rank}


def _of_safety(view: View, memory: Memory, card: str) -> Iterator[Fact]:
    rank, size = RANK_OF[card], len(view.position.pile) + 1
    is_frozen = bool(view.position.frozen_by or view.their_minimum)
    known, unseen = _of_rank(memory.theirs, rank), _of_rank(unseen_by(view, memory), rank)
    may_hold = known + min(unseen, view.standing.held[1] - len(memory.theirs))
    if rank in view.their_melds and not is_frozen:
        yield {"kind": "feeds-meld", "card": card, "count": size}
    elif known > 1:
        yield {"kind": "feeds-pair", "rank": rank, "count": size}
    elif may_hold < (2 if is_frozen else 1):
        yield {"kind": "safe", "card": card}
    else:
        yield {"kind": "one-known" if known else "unseen", "rank": rank, "count": unseen}
        if memory.thrown.get(rank, _LATELY + 1) <= _LATELY:
            yield {"kind": "thrown", "rank": rank}
        elif memory.passed.get(rank, _LATELY + 1) <= _LATELY:
            yield {"kind": "passed", "rank": rank}


def _of_a_throw(view: View, memory: Memory, card: str) -> Iterator[Fact]:
    position, rank = view.position, RANK_OF[card]
    if len(position.cards) == 1:
        yield from _going_out(view, memory, position.melds, len(view.red_threes[0]))
        return
    if rank == THREE:
        yield {"kind": "blocks"}
    elif rank == WILD:
        yield {"kind": "wild"} if position.frozen_by else {"kind": "freezes", "count": len(position.pile) + 1}
    else:
        yield from _of_safety(view, memory, card)
        if rank in position.melds:
            yield {"kind": "own-meld", "card": card}
        elif _of_rank(position.cards, rank) == 2:
            yield {"kind": "breaks-pair", "rank": rank}
    if Planner(position).going_out():
        yield {"kind": "plays-on"}
    elif view.legal[0].startswith(MELD):
        yield {"kind": "holds-back"}


def _facts(view: View, memory: Memory, move: Move) -> Iterator[Fact]:
    if move.word == DISCARD:
        yield from _of_a_throw(view, memory, move.card)
    elif move.groups:
        yield from _of_laying(view, memory, move)
    else:
        yield {"kind": "leaves-pile", "count": len(view.position.pile)} if view.takes else {"kind": "no-take"}
        yield {"kind": "passes"} if move.word == PASS else {"kind": "draws", "count": view.position.stock}


def explained(view: View, moves: list[Graded]) -> list[Json]:
    memory = memory_of(view)
    return [{**move._asdict(), "facts": list(_facts(view, memory, meaning(move.move)))} for move in moves]


def theme_of(decision: Json) -> str:
    """One of `sentences.LESSONS`."""
    played, best = kinds_of_fact(decision)
    word, better = meaning(decision["played"]).word, meaning(decision["best"]).word
    if ("goes-out" in played) != ("goes-out" in best):
        return "going-out" if "goes-out" in played else "playing-on"
    if word in (DRAW, PASS):
        return "draw"
    if word != DISCARD:
        return "which-meld" if better == word else word
    if better == MELD:
        return "holding"
    return "safety" if (played - best) & {"feeds-meld", "feeds-pair"} else "throw"
