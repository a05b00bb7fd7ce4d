"""Looking back: a match's record, and links that let others watch."""

from functools import partial
from typing import NotRequired

import orjson
from typing_extensions import TypedDict

from ginrummy.games.game import State
from ginrummy.games.registry import AnyRecordedResult
from ginrummy.language.marks import why
from ginrummy.play.errors import NotFoundError
from ginrummy.play.match import disclosure
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import replayed, scored, split_moves
from ginrummy.play.offloading import Effort, Load, document
from ginrummy.play.runtime.documents import Packed
from ginrummy.play.runtime.tokens import new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.records.record import AnyRecord, make_record, recorded_move
from ginrummy.store import hands, matches
from ginrummy.store.database import Database
from ginrummy.store.hands import HandRow


class Link(TypedDict):
    path: str
    id: NotRequired[str | None]
    sealed_until: NotRequired[str | None]


class PlayedHand(TypedDict):
    number: int
    cut: str
    moves: list[str]
    result: AnyRecordedResult


def replaying(pov: Pov) -> Load:
    return Load(Effort.REPLAYING, pov.row.hands_played)


def finished_hands(database: Database, pov: Pov) -> list[HandRow]:
    """Those that `pov` counts, though another may have ended since it was read."""
    with database.reading() as connection:
        return hands.of_matches(connection, [pov.row.id])[: pov.row.hands_played]


def played_hands(database: Database, pov: Pov) -> list[PlayedHand]:
    """What there is to tell of a match that has no record."""
    return [
        {
            "number": hand.number,
            "cut": hand.cut,
            "moves": split_moves(hand.moves),
            "result": pov.game.hand_result(orjson.loads(hand.showdown), pov.seat),
        }
        for hand in finished_hands(database, pov)
    ]


def _recorded(pov: Pov, hand: HandRow, end: State) -> dict[str, object]:
    (seal, secret), finished = disclosure.seals_and_secrets(pov)(hand.number), end.finished_hand()
    assert finished is not None
    return {
        "number": hand.number,
        "seal": seal,
        "secret": secret,
        "cut": hand.cut,
        "deck": disclosure.deck_of(pov, hand, finished.cards_used),
        **({"reshuffles": list(map(list, finished.reshuffles))} if finished.reshuffles and secret is None else {}),
        "moves": [recorded_move(entry, pov.seat) for entry in split_moves(hand.moves)],
        "result": pov.game.hand_result(orjson.loads(hand.showdown), pov.seat),
    }


def record_of(database: Database, pov: Pov) -> AnyRecord:
    state = scored(pov.row)
    return make_record(
        pov.game,
        state.first_dealer.seen_by(pov.seat).label,
        id=pov.row.id,
        level=pov.other.level,
        bot_version=pov.other.bot_version,
        rules=state.rules.to_json(),
        day=pov.row.day,
        sealed_until=disclosure.sealed_until(pov),
        hands=[_recorded(pov, hand, end) for hand, _, end in replayed(pov.row, finished_hands(database, pov))],
        result=state.result.to_json(pov.seat) if state.result else None,
    )


def record_document(site: Site, visitor: Visitor, pov: Pov) -> AnyRecord | Packed[AnyRecord]:
    disclosure.check_record(pov)
    return document(site, visitor, partial(record_of, site.database, pov), replaying(pov))


def share_replay(site: Site, pov: Pov) -> Link:
    disclosure.check_replay_link(pov)
    with site.database.writing(one_statement=True) as connection:
        replay_id = matches.share_replay(connection, pov.row.id, pov.player_id, new_id())
    if replay_id is None:
        raise NotFoundError(why("match-deleted", "This match has just been deleted."))
    return {"path": f"/replay/{replay_id}", "sealed_until": disclosure.sealed_until(pov)}
