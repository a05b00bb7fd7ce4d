"""Looking back: a match's record, its hands step by step, and links that let others watch."""

import orjson

from ginrummy.play import calendar
from ginrummy.play.errors import ForbiddenError, InvalidError, NotFoundError
from ginrummy.play.matches import own
from ginrummy.play.replaying import last_position, positions, scoreboard, sealed_until, secret_of, split_moves
from ginrummy.play.shapes import Json, laid_out, summary_json
from ginrummy.play.site import Site, Visitor
from ginrummy.play.tokens import as_id, new_id
from ginrummy.records.record import Record, RecordedHand
from ginrummy.rules import Seat, names
from ginrummy.rules.card import NAMES
from ginrummy.rules.hand import Hand
from ginrummy.rules.view import event_json
from ginrummy.store import matches
from ginrummy.store.matches import HandRow, MatchRow


def hands_of(site: Site, row: MatchRow) -> list[HandRow]:
    """Those that `row` counts, though another may have ended since it was read."""
    with site.database.reading() as connection:
        return matches.hands_of(connection, [row.id])[: row.hands_played]


def _recorded(row: MatchRow, stored: HandRow, sealed: bool) -> RecordedHand:
    hand, result = last_position(row, stored.number, stored.cut, stored.moves), orjson.loads(stored.result)
    return RecordedHand(
        number=stored.number,
        seal=result["seal"],
        secret=None if sealed else secret_of(row, stored.number),
        cut=stored.cut,
        deck=[NAMES[card] for card in (hand.deck[: -hand.stock] if sealed else hand.deck)],
        moves=split_moves(stored.moves),
        result={field: value for field, value in result.items() if field not in ("seal", "secret", "cut")},
    )


def record_of(site: Site, row: MatchRow) -> Record:
    match, until = scoreboard(row), sealed_until(row, site.clock())
    return Record(
        id=row.id,
        level=row.level,
        bot_version=row.bot_version,
        rules=match.rules.to_json(),
        day=row.day,
        sealed_until=until,
        hands=[_recorded(row, hand, until is not None) for hand in hands_of(site, row)],
        result=match.result.to_json() if match.result else None,
    )


def _frame(hand: Hand) -> Json:
    return {
        "event": event_json(hand.events[-1]) if hand.events else None,
        **{seat.label: {"cards": names(hand.held[seat]), **laid_out(hand.held[seat])} for seat in Seat},
        "pile": [NAMES[card] for card in hand.pile],
        "stock": hand.stock,
    }


def replay_of(site: Site, row: MatchRow) -> Json:
    """Every finished hand with both players' cards face up. Frame N is the table after N moves."""
    hands = [
        {
            "number": hand.number,
            "result": orjson.loads(hand.result),
            "frames": [_frame(position) for position in positions(row, hand.number, hand.cut, hand.moves)],
        }
        for hand in hands_of(site, row)
    ]
    return {**summary_json(row), "hands": hands}


def share_replay(site: Site, visitor: Visitor, match_id: str) -> Json:
    row, _ = own(site, visitor, match_id)
    if row.finished_at is None:
        raise InvalidError("Finish the match first, and then you can share its replay.")
    with site.database.writing(one_statement=True) as connection:
        replay_id = matches.share_replay(connection, row.id, new_id())
    return {"path": f"/replay/{replay_id}", "sealed_until": sealed_until(row, site.clock())}


def shared(site: Site, replay_id: str) -> MatchRow:
    with site.database.reading() as connection:
        row = matches.by_replay_id(connection, as_id(replay_id))
    if row is None:
        raise NotFoundError("There is no such replay. Check that the whole link was copied.")
    if row.day and calendar.is_open(row.day, site.clock()):
        opens = calendar.in_words(calendar.closes_at(row.day))
        raise ForbiddenError(f"Others are still playing these deals, so this replay opens at {opens}.")
    return row


def shared_replay(site: Site, replay_id: str) -> Json:
    """Without the ids that belong to its player: a challenge's would let a stranger into it."""
    return {**replay_of(site, shared(site, replay_id)), "id": None, "challenge_id": None}
