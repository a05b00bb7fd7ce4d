"""What is true of the cards about each move. `sentences.py` words it."""

from collections.abc import Iterator

from ginrummy.games.chinchon.hand import throws_from
from ginrummy.games.chinchon.melds import best_layout, completing, loose_after, melding_with, melds_named
from ginrummy.games.chinchon.memory import Memory, memory_of
from ginrummy.games.chinchon.moves import DRAW, TAKE, meaning
from ginrummy.games.chinchon.pack import Held, in_order, without
from ginrummy.games.chinchon.showdown import WILD_RUN
from ginrummy.games.chinchon.view import View
from ginrummy.games.chinchon.wire import ChinchonFact as Fact
from ginrummy.games.coaching import Graded
from ginrummy.games.game import Json
from ginrummy.games.seats import Seat

_NEAR_THE_LIMIT = 25  # about what a hand that is caught adds


def _of_the_upcard(view: View) -> Fact:
    pack, top = view.rules.pack, view.pile[-1]
    if top == pack.wild:
        return {"kind": "wild", "card": top}
    melds = melds_named(pack, best_layout(pack, (*view.cards, top)))
    meld = next((meld for meld in melds if top in meld), None)
    if meld and melding_with(pack, view.cards, (top,)):
        return {"kind": "melds", "card": top, "cards": meld}
    return {"kind": "no-meld", "card": top}


def _of_a_take(view: View) -> Fact:
    rules, top = view.rules, view.pile[-1]
    eight, may_close = in_order((*view.cards, top)), any(event.by is Seat.YOU for event in view.events)
    if throws_from(rules, eight, top, view.standing.scores[0], may_close=may_close)[-1].startswith("close"):
        return {"kind": "lets-close"}
    least = min(loose for card, loose in loose_after(rules.pack, eight).items() if card != top)
    return {"kind": "swap", "before": best_layout(rules.pack, view.cards).loose, "points": least}


def _danger(view: View, memory: Memory, card: str) -> Iterator[Fact]:
    pack = view.rules.pack
    (theirs, wilds), (live, live_wilds), bit = pack.split(memory.theirs), pack.split(memory.live), pack.bits[card]
    partners = [each for each in memory.theirs if each != pack.wild and completing(pack.bits[each], live) & bit]
    if melding_with(pack, memory.theirs, (card,)):
        yield {"kind": "feeds", "card": card}
    elif partners:
        yield {"kind": "fits", "card": card, "cards": partners}
    elif not wilds and not live_wilds and not completing(theirs | live, theirs | live) & bit:
        yield {"kind": "safe", "card": card}


def _melding_all(view: View, seven: Held, live: Held) -> list[str]:
    pack = view.rules.pack
    return [card for card in melding_with(pack, seven, live) if 0 in loose_after(pack, (*seven, card)).values()]


def _of_a_throw(view: View, memory: Memory, card: str) -> Iterator[Fact]:
    pack, seven = view.rules.pack, without(view.cards, card)
    layout = best_layout(pack, seven)
    if view.cards_to("close"):
        yield {"kind": "plays-on", "cards": _melding_all(view, seven, memory.live) if layout.loose else []}
    if card == pack.wild:
        yield {"kind": "throws-wild", "card": card}
    elif layout.loose_cards >= best_layout(pack, view.cards).loose_cards > 0:
        yield {"kind": "breaks", "card": card}
    yield {"kind": "leaves", "points": layout.loose, "cards": melding_with(pack, seven, memory.live)}
    if card != pack.wild:
        yield from _danger(view, memory, card)


def _of_a_close(view: View, card: str) -> Iterator[Fact]:
    outcome, points, _ = view.closing_with(card)
    if outcome == "chinchon":
        yield {"kind": "chinchon"}
        return
    yield {
        "kind": "closes" if outcome == "close" else "wild-run" if points == WILD_RUN else "all-melded",
        "points": points,
    }
    if view.rooms[1] < _NEAR_THE_LIMIT:
        yield {"kind": "near-limit", "points": view.rooms[1] + 1}


def _facts(view: View, memory: Memory, move: str) -> list[Fact]:
    word, card = meaning(move)
    if word == TAKE:
        return [_of_the_upcard(view), _of_a_take(view)]
    if word == DRAW:
        outs = melding_with(view.rules.pack, view.cards, memory.live)
        return [_of_the_upcard(view), {"kind": "draw-outs", "cards": outs, "count": len(memory.live)}]
    return list(_of_a_close(view, card) if word == "close" else _of_a_throw(view, memory, card))


def _fact(facts: list[Fact], kind: str) -> Fact | None:
    return next((fact for fact in facts if fact["kind"] == kind), None)


def _shortfall(own: list[Fact], best: list[Fact]) -> str | None:
    """The first figure on which one throw is worse than the best, if both are throws and there is one."""
    mine, theirs = _fact(own, "leaves"), _fact(best, "leaves")
    if mine is None or theirs is None:
        return None
    worse = {
        "melds": any(_fact(own, kind) and not _fact(best, kind) for kind in ("breaks", "throws-wild")),
        "safety": any(_fact(own, kind) and not _fact(best, kind) for kind in ("feeds", "fits")),
        "outs": len(mine["cards"]) < len(theirs["cards"]),
        "loose": mine["points"] > theirs["points"],
    }
    return next((figure for figure, is_worse in worse.items() if is_worse), "judgement")


def explained(view: View, moves: list[Graded]) -> list[Json]:
    memory = memory_of(view)
    rated: list[Json] = [{**move._asdict(), "facts": _facts(view, memory, move.move)} for move in moves]
    for move in rated[1:]:
        if move["grade"] not in ("best", "good") and _shortfall(move["facts"], rated[0]["facts"]) == "judgement":
            move["facts"].append({"kind": "judgement", "card": meaning(rated[0]["move"])[1]})
    return rated


def theme_of(decision: Json) -> str:
    """One of `sentences.LESSONS`."""
    played, best = (
        next(move for move in decision["moves"] if move["move"] == decision[key]) for key in ("played", "best")
    )
    words = meaning(played["move"])[0], meaning(best["move"])[0]
    if words[0] != "discard":
        return "which-close" if words == ("close", "close") else words[0]
    return _shortfall(played["facts"], best["facts"]) or "playing-on"
