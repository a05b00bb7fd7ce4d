"""A match's finished hands, step by step."""

import threading
from collections.abc import Iterator
from functools import lru_cache, partial

import orjson
from cachetools import TTLCache, cached
from typing_extensions import TypedDict

from ginrummy.games.card import NAMES, Cards
from ginrummy.games.seats import labelled
from ginrummy.games.wire import Both, Card, Side
from ginrummy.play.match import disclosure, finding
from ginrummy.play.match.history import finished_hands, replaying
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import HandResult, Melded, Outline, hand_result, melded, summary
from ginrummy.play.match.stored import positions
from ginrummy.play.offloading import computed, document
from ginrummy.play.runtime.documents import Packed, packed
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import names, wire
from ginrummy.rules.hand import Hand
from ginrummy.rules.scoresheet import Scoresheet
from ginrummy.rules.view import event_json
from ginrummy.store.database import Database
from ginrummy.store.hands import HandRow


class Held(Melded):
    cards: list[Card]


class Frame(TypedDict):
    event: wire.Event | None
    you: Held
    opponent: Held
    pile: list[Card]
    stock: int


class ReplayedHand(TypedDict):
    """Under Hollywood the scores are those of the `game` that the hand was played for."""

    number: int
    dealer: Side
    knock_limit: int
    multiplier: int
    game: int
    target: int
    scores_before: Both[int]
    scores_after: Both[int]
    result: HandResult
    frames: list[Frame]


class Replay(Outline):
    id: str | None
    hands: list[ReplayedHand]


@lru_cache(maxsize=8)  # from one frame to the next, one of the two hands is the same
def _held(cards: Cards) -> Held:
    return {"cards": names(cards), **melded(cards)}


def _frame(pov: Pov, hand: Hand) -> Frame:
    seat, event = pov.seat, hand.events[-1] if hand.events else None
    return {
        "event": event_json(event._replace(by=event.by.seen_by(seat))) if event else None,
        "you": _held(hand.held[seat]),
        "opponent": _held(hand.held[seat.other]),
        "pile": [NAMES[card] for card in hand.pile],
        "stock": hand.stock,
    }


def _replayed(pov: Pov, hands: list[HandRow]) -> Iterator[ReplayedHand]:
    sheet = Scoresheet()
    for hand in hands:
        steps = list(positions(pov.row, hand.number, hand.cut, hand.moves))
        rules, upcard, before = steps[0].rules, steps[0].upcard, sheet
        sheet, game = before.after((hand.outcome, hand.winner, hand.points), rules), before.games_closed(rules)
        yield {
            "number": hand.number,
            "dealer": steps[0].dealer.seen_by(pov.seat).label,
            "knock_limit": rules.limit_for(upcard),
            "multiplier": rules.multiplier_for(upcard),
            "game": game + 1,
            "target": rules.target,
            "scores_before": labelled(before.scores, pov.seat),
            "scores_after": labelled(sheet.games(rules)[game].scores, pov.seat),
            "result": hand_result(pov, (hand.number, hand.cut, orjson.loads(hand.showdown))),
            "frames": [_frame(pov, state) for state in steps],
        }


def replay_of(database: Database, pov: Pov) -> Replay:
    """Every finished hand with both players' cards face up. Frame N is the table after N moves."""
    return {**summary(pov), "hands": list(_replayed(pov, finished_hands(database, pov)))}


def own_replay(site: Site, visitor: Visitor, pov: Pov) -> Replay | Packed[Replay]:
    disclosure.check_record(pov)
    return document(site, visitor, partial(replay_of, site.database, pov), replaying(pov))


# A crowd that follows one link waits for one replay to be made, and not for one each.
@cached(TTLCache(maxsize=8, ttl=30), key=lambda _database, pov: pov._replace(now=0), lock=threading.Lock())
def _for_spectators(database: Database, pov: Pov) -> Packed[Replay]:
    """Without the ids that belong to its player: a challenge's would let a stranger into it."""
    replay: Replay = {**replay_of(database, pov), "id": None, "challenge_id": None}
    return packed(lambda: replay)


def shared_replay(site: Site, visitor: Visitor, replay_id: str) -> Packed[Replay]:
    pov = finding.shared(site, replay_id)
    return computed(site, visitor, partial(_for_spectators, site.database, pov), replaying(pov))
