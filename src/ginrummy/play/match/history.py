"""Looking back: a match's record, its hands step by step, and links that let others watch."""

from typing import NotRequired

import orjson
from typing_extensions import TypedDict

from ginrummy.play.match import disclosure, finding
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import HandResult, Melded, Outline, hand_result, melded, summary
from ginrummy.play.match.stored import last_position, positions, split_moves, without_hand
from ginrummy.play.runtime.tokens import new_id
from ginrummy.play.site import Site
from ginrummy.records.record import Record, RecordedHand
from ginrummy.rules import names, wire
from ginrummy.rules.card import NAMES, Cards
from ginrummy.rules.hand import Hand
from ginrummy.rules.showdown import showdown_seen_by
from ginrummy.rules.view import event_json
from ginrummy.store import hands, matches
from ginrummy.store.hands import HandRow


class Held(Melded):
    cards: list[wire.Card]


class Frame(TypedDict):
    event: wire.Event | None
    you: Held
    opponent: Held
    pile: list[wire.Card]
    stock: int


class ReplayedHand(TypedDict):
    number: int
    result: HandResult
    frames: list[Frame]


class Replay(Outline):
    id: str | None
    hands: list[ReplayedHand]


class Link(TypedDict):
    path: str
    id: NotRequired[str | None]
    sealed_until: NotRequired[str | None]


def _finished_hands(site: Site, pov: Pov) -> list[HandRow]:
    """Those that `pov` counts, though another may have ended since it was read."""
    with site.database.reading() as connection:
        return hands.of_matches(connection, [pov.row.id])[: pov.row.hands_played]


def _recorded(pov: Pov, hand: HandRow) -> RecordedHand:
    seal, secret = disclosure.seal_and_secret(pov, hand.number)
    return RecordedHand(
        number=hand.number,
        seal=seal,
        secret=secret,
        cut=hand.cut,
        deck=disclosure.deck_of(pov, last_position(pov.row, hand.number, hand.cut, hand.moves)),
        moves=split_moves(hand.moves),
        result=showdown_seen_by(orjson.loads(hand.showdown), pov.seat),
    )


def record_of(site: Site, pov: Pov) -> Record:
    position = without_hand(pov.row)
    return Record(
        id=pov.row.id,
        level=pov.bot.level,
        bot_version=pov.bot.number,
        rules=position.rules.to_json(),
        day=pov.row.day,
        sealed_until=disclosure.sealed_until(pov),
        hands=[_recorded(pov, hand) for hand in _finished_hands(site, pov)],
        result=position.result.to_json(pov.seat) if position.result else None,
    )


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


def _replayed(pov: Pov, hand: HandRow) -> ReplayedHand:
    return {
        "number": hand.number,
        "result": hand_result(pov, (hand.number, hand.cut, orjson.loads(hand.showdown))),
        "frames": [_frame(pov, position) for position in positions(pov.row, hand.number, hand.cut, hand.moves)],
    }


def replay_of(site: Site, pov: Pov) -> Replay:
    """Every finished hand with both players' cards face up. Frame N is the table after N moves."""
    return {**summary(pov), "hands": [_replayed(pov, hand) for hand in _finished_hands(site, pov)]}


def share_replay(site: Site, pov: Pov) -> Link:
    disclosure.check_replay_link(pov)
    with site.database.writing(one_statement=True) as connection:
        replay_id = matches.share_replay(connection, pov.row.id, pov.player_id, new_id())
    return {"path": f"/replay/{replay_id}", "sealed_until": disclosure.sealed_until(pov)}


def shared_replay(site: Site, replay_id: str) -> Replay:
    """Without the ids that belong to its player: a challenge's would let a stranger into it."""
    return {**replay_of(site, finding.shared(site, replay_id)), "id": None, "challenge_id": None}
