"""Challenges: a friend plays the same deals, level and rules, and the results stand side by side."""

from collections import defaultdict
from functools import partial

import orjson

from ginrummy.play import calendar, players
from ginrummy.play.errors import ForbiddenError, InvalidError, NotFoundError
from ginrummy.play.matches import Terms, add, own, show_started
from ginrummy.play.replaying import margin_of, scoreboard, stored_rules
from ginrummy.play.shapes import Json, summary_json
from ginrummy.play.site import Site, Visitor
from ginrummy.play.starting import start_once
from ginrummy.play.tokens import as_id, new_id
from ginrummy.store import challenges, matches
from ginrummy.store import players as stored_players
from ginrummy.store.challenges import ChallengeRow
from ginrummy.store.database import Connection
from ginrummy.store.matches import HandRow, Kind, MatchRow

MOST_SHOWN = 30


def _line(row: MatchRow, hands: list[HandRow]) -> Json:
    """A finished match, with no card in it."""
    result = scoreboard(row).result
    return {
        "result": result and result.to_json(),
        "margin": margin_of(row),
        "helped": row.helped,
        "hands": [{"outcome": hand.outcome, "winner": hand.winner or None, "points": hand.points} for hand in hands],
    }


def _cuts(row: MatchRow, hands: list[HandRow]) -> str:
    abandoned = [row.cut or ""] if row.in_hand else []
    return ",".join([hand.cut for hand in hands] + abandoned)


def make(site: Site, visitor: Visitor, match_id: str) -> Json:
    """The link for a finished match: the same one each time, and the Daily's own while its day is open."""
    row, _ = own(site, visitor, match_id)
    if row.finished_at is None:
        raise InvalidError("Finish the match first: a challenge is to beat your result.")
    if calendar.is_open(row.day, site.clock()):
        return {"id": None, "path": "/daily"}
    challenge_id = row.challenge_id
    if challenge_id is None:
        with site.database.writing() as connection:
            players.hold(connection, row.player_id)
            hands = matches.hands_of(connection, [row.id])
            challenge = ChallengeRow(
                id=new_id(),
                maker_id=row.player_id,
                maker_match_id=row.id,
                maker_line=orjson.dumps(_line(row, hands)).decode(),
                level=row.level,
                bot_version=row.bot_version,
                rules=row.rules,
                key=row.key,
                cuts=_cuts(row, hands),
                created_at=site.clock(),
            )
            challenge_id = challenges.add(connection, challenge)
    return {"id": challenge_id, "path": f"/challenge/{challenge_id}"}


def _find(site: Site, challenge_id: str) -> ChallengeRow:
    with site.database.reading() as connection:
        challenge = challenges.by_id(connection, as_id(challenge_id))
    if challenge is None:
        raise NotFoundError("There is no such challenge. Check that the whole link was copied.")
    return challenge


def accept(site: Site, visitor: Visitor, challenge_id: str) -> tuple[Json, bool]:
    """The player's one try at the challenge, and whether this request made it."""
    challenge = _find(site, challenge_id)
    dealt_from = (challenge.level, challenge.bot_version, challenge.rules, challenge.key, challenge.cuts)

    def begin(connection: Connection, player_id: str) -> MatchRow:
        if player_id == challenge.maker_id:
            raise ForbiddenError("This is your own challenge: send the link to a friend.")
        return add(site, connection, player_id, Terms(Kind.CHALLENGE, *dealt_from, challenge_id=challenge.id))

    earlier_try = partial(matches.try_at_challenge, challenge_id=challenge.id)
    started = start_once(site, visitor, f"{Kind.CHALLENGE} {challenge.id}", begin, earlier_try)
    return show_started(site, visitor, started), started.is_created


def _takers_lines(connection: Connection, challenge: ChallengeRow, own_try: tuple[str, MatchRow] | None) -> list[Json]:
    takers = challenges.latest_finishers(connection, challenge.id, MOST_SHOWN)
    if own_try:
        takers = [own_try, *(taker for taker in takers if taker[1].id != own_try[1].id)]
    hands = defaultdict(list)
    for hand in matches.hands_of(connection, [row.id for _, row in takers]):
        hands[hand.match_id].append(hand)
    return [
        {"name": name, "is_you": own_try is not None and place == 0, "is_maker": False, **_line(row, hands[row.id])}
        for place, (name, row) in enumerate(takers)
    ]


def describe(site: Site, visitor: Visitor, challenge_id: str) -> Json:
    """The hands' results are kept back until the visitor has played them: even a score hints at the cards."""
    challenge, player = _find(site, challenge_id), players.find(site, visitor)
    is_maker = player is not None and player.id == challenge.maker_id
    with site.database.reading() as connection:
        maker = stored_players.by_id(connection, challenge.maker_id) if challenge.maker_id else None
        makers_line = {"name": maker and maker.name, "is_you": is_maker, "is_maker": True}
        makers_line |= orjson.loads(challenge.maker_line)
        row = matches.try_at_challenge(connection, player.id, challenge.id) if player else None
        finished = (player.name, row) if player and row and row.finished_at is not None else None
        return {
            "id": challenge.id,
            "level": challenge.level,
            "rules": stored_rules(challenge.rules).to_json(),
            "maker": {**makers_line, "hands": None},
            "finishers": challenges.count_finishers(connection, challenge.id),
            "match": row and summary_json(row),
            "results": [makers_line, *_takers_lines(connection, challenge, finished)] if is_maker or finished else None,
        }
