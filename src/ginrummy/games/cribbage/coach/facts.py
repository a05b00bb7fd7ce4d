"""What is true of each move, from the cards that its player can see."""

from collections.abc import Iterator

from ginrummy.games.card import NAMES, RANK_OF_CARD, Card, card_value, mask
from ginrummy.games.coaching import Graded
from ginrummy.games.cribbage.analyser import analysed
from ginrummy.games.cribbage.bots.simple import true_count
from ginrummy.games.cribbage.events import played_by
from ginrummy.games.cribbage.moves import meaning
from ginrummy.games.cribbage.scoring import MOST_COUNT, count_of, pegged, pegged_points, playable, points_of
from ginrummy.games.cribbage.view import View
from ginrummy.games.cribbage.wire import CribbageFact, CribbageThrow, FactKind, PeggedFor
from ginrummy.games.game import Json
from ginrummy.games.seats import Seat

_NOTICEABLE = 0.1  # points
_MOST_A_POINT = 0.05  # of winning chance, but near the end of a game
_FEW_STARTERS = 4
_OPENINGS: dict[PeggedFor, FactKind] = {"fifteen": "open-fifteen", "thirty-one": "open-thirty-one", "run": "open-run"}


def _of_throw(view: View, graded: Graded, throws: dict[str, CribbageThrow], best: str) -> Iterator[CribbageFact]:
    throw = throws[graded.move]
    behind = round(throws[best]["mean"] - throw["mean"], 2)
    given_up = round(max(each["mean"] for each in throws.values()) - throw["mean"], 2)
    if graded.grade != "best" and behind >= _NOTICEABLE:
        yield {"kind": "fewer-points", "points": behind, "cards": throws[best]["thrown"]}
    if graded.cost > (_MOST_A_POINT * behind if behind >= _NOTICEABLE else 0):
        yield {"kind": "wins-less", "cards": throws[best]["thrown"]}
    yield {"kind": "keeps", "cards": throw["kept"], "points": throw["worst"], "mean": throw["hand_mean"]}
    yield {"kind": "own-crib" if view.deals else "their-crib", "cards": throw["thrown"], "mean": throw["crib_mean"]}
    if graded.grade == "best" and given_up >= _NOTICEABLE:
        yield {"kind": "gives-up-points", "points": given_up}
    elif graded.grade == "best" and len(throw["best_starters"]) <= _FEW_STARTERS:
        yield {"kind": "best-starter", "cards": throw["best_starters"], "points": throw["best"]}


def _replies(view: View, card: Card) -> list[Card]:
    """The unseen cards that the opponent might play next, to this count."""
    has_said_go = bool(view.run) and view.run[-1] in played_by(Seat.YOU, view.events)
    return [] if has_said_go or not view.standing.held[1] else playable(view.unseen, (*view.run, card))


def _sure_pegs(view: View, card: Card) -> list[tuple[PeggedFor, int]]:
    run, rest = (*view.run, card), view.cards ^ 1 << card
    made = [(scoring.kind, scoring.points) for scoring in pegged(run)]
    goes_on = pegged_points(run) < view.needs[0]
    if goes_on and count_of(run) < MOST_COUNT and not _replies(view, card) and not playable(rest, run):
        made.append(("go" if rest or view.standing.held[1] else "last-card", 1))
    return made


def _of_replies(view: View, card: Card) -> Iterator[CribbageFact]:
    run, replies = (*view.run, card), _replies(view, card)
    count, made = count_of(run), [scoring.kind for reply in replies for scoring in pegged((*run, reply))]
    for what, kind in _OPENINGS.items():
        if what in made:
            yield {"kind": kind, "count": count, "outs": made.count(what)}
    gains = [pegged_points((*run, reply)) for reply in replies]
    again = [
        each.points for reply in replies for each in pegged((*run, reply)) if each.kind == "pair" and each.points > 2
    ]
    if again:
        yield {"kind": "open-again", "outs": len(again), "points": again[0]}
    if winners := sum(gain >= view.needs[1] for gain in gains):
        yield {"kind": "lets-out", "outs": winners, "points": view.needs[1]}
    if replies and not (again or winners or _OPENINGS.keys() & made):
        yield {"kind": "safe-lead" if not view.run and count < 5 else "safe", "count": count}
    twins = [each for each in playable(view.cards ^ 1 << card, run) if (each ^ card) & RANK_OF_CARD == 0]
    is_first_of_rank = not view.run or (view.run[-1] ^ card) & RANK_OF_CARD
    has_room = count + 2 * card_value(card) <= MOST_COUNT
    if twins and is_first_of_rank and has_room and "pair" in made and view.needs[1] > pegged_points((*run, card)):
        yield {"kind": "pair-trap", "cards": [NAMES[twins[0]]]}


def _of_play(view: View, graded: Graded, best_move: str) -> list[CribbageFact]:
    card, best = meaning(graded.move)[1], meaning(best_move)[1]
    made = _sure_pegs(view, card)
    points, bests = sum(points for _, points in made), sum(points for _, points in _sure_pegs(view, best))
    facts: list[CribbageFact] = [{"kind": "pegs", "what": what, "points": points} for what, points in made]
    if points >= view.needs[0]:
        return [*facts, {"kind": "goes-out"}]
    if bests > points and graded.grade != "best":
        facts.insert(0, {"kind": "passes-up", "cards": [NAMES[best]], "points": bests})
    facts += _of_replies(view, card)
    if len(view.legal) == 1:
        return [{"kind": "only-card"}, *facts]
    if graded.grade != "best":
        return facts if bests > points else [*facts, {"kind": "plays-worse", "cards": [NAMES[best]]}]
    if all("outs" in fact for fact in facts):
        facts.insert(0, {"kind": "plays-best"})
    kept = view.cards | mask(played_by(Seat.YOU, view.events))
    if view.starter is not None and (show := points_of(kept, view.starter)) >= view.needs[0]:
        facts.append({"kind": "enough", "points": show})
    return facts


def _of_claim(view: View, graded: Graded) -> Iterator[CribbageFact]:
    claimed, true = meaning(graded.move)[1], true_count(view)
    yield {"kind": "true-count", "points": true}
    if claimed != true and min(claimed, true) < view.needs[0]:
        kind: FactKind = "too-high" if claimed > true else "muggins" if view.rules.muggins else "too-low"
        yield {"kind": kind, "points": abs(claimed - true)}


def explained(view: View, moves: list[Graded]) -> list[Json]:
    """The best is first. Each gets its `facts`, and a throw its figures."""
    best = moves[0].move
    if view.phase == "crib":
        throws = {throw["move"]: throw for throw in analysed(view.cards, view.deals)}
        return [
            {**each._asdict(), "facts": list(_of_throw(view, each, throws, best)), "throw": throws[each.move]}
            for each in moves
        ]
    if view.phase == "play":
        return [{**each._asdict(), "facts": _of_play(view, each, best)} for each in moves]
    return [{**each._asdict(), "facts": list(_of_claim(view, each))} for each in moves]


def _openings(move: Json) -> int:
    return sum(fact.get("outs", 0) for fact in move["facts"])


def theme_of(decision: Json) -> str:
    """A key of `LESSONS`."""
    best, played = decision["moves"][0], next(each for each in decision["moves"] if each["move"] == decision["played"])
    kinds = {fact["kind"] for fact in played["facts"]}
    if "true-count" in kinds:
        return "counting"
    if "throw" not in played:
        return "missed-pegs" if "passes-up" in kinds else "openings" if _openings(played) > _openings(best) else "play"
    if "wins-less" in kinds:
        return "board"
    lost, in_hand = (best["throw"][key] - played["throw"][key] for key in ("mean", "hand_mean"))
    return "hand" if 2 * in_hand >= lost else "own-crib" if "own-crib" in kinds else "their-crib"
