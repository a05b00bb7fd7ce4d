"""Challenges: a friend plays the same deals, level and rules, and the results stand side by side."""

from collections import defaultdict

import orjson
from typing_extensions import TypedDict

from ginrummy.play.errors import ForbiddenError, NotFoundError
from ginrummy.play.match import disclosure, finding
from ginrummy.play.match.history import Link
from ginrummy.play.match.idempotency import start_once
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import Match, MatchSummary, summary
from ginrummy.play.match.starting import Terms, add, show_started
from ginrummy.play.match.stored import stored_rules
from ginrummy.play.players import identity
from ginrummy.play.runtime.tokens import as_id, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Rules, Seat, wire
from ginrummy.rules.match import Match as Position
from ginrummy.rules.match import Scoresheet
from ginrummy.rules.seats import side_of
from ginrummy.store import challenges, hands, players
from ginrummy.store.challenges import ChallengeRow
from ginrummy.store.database import Connection
from ginrummy.store.hands import HandRow
from ginrummy.store.matches import Kind

MOST_SHOWN = 30


class Line(TypedDict):
    name: str | None
    is_you: bool
    is_maker: bool
    result: wire.MatchResult
    margin: int
    helped: bool
    hands: list[wire.HandScore] | None


class FormerMaker(TypedDict):
    """All that is left of a maker who has been deleted."""

    name: None
    is_you: bool
    is_maker: bool
    result: None
    margin: None
    helped: bool
    hands: None


_FORMER_MAKER = FormerMaker(name=None, is_you=False, is_maker=True, result=None, margin=None, helped=False, hands=None)


class Challenge(TypedDict):
    id: str
    level: str
    rules: wire.HouseRules
    maker: Line | FormerMaker
    finishers: int
    match: MatchSummary | None
    results: list[Line] | None


class _Play(TypedDict):
    """A finished match against the bot, with no card in it. A challenge stores its maker's."""

    seat: int
    resigned: bool
    helped: bool
    hands: list[tuple[wire.Outcome, int | None, int]]  # each with the winning seat and the points


def _play_of(pov: Pov, finished: list[HandRow]) -> _Play:
    scores = [(hand.outcome, hand.winner, hand.points) for hand in finished]
    return {"seat": pov.own.seat, "resigned": pov.gave_up, "helped": pov.own.helped, "hands": scores}


def _line(play: _Play, rules: Rules, name: str | None, *, is_you: bool, is_maker: bool) -> Line:
    seat, scoresheet = Seat(play["seat"]), Scoresheet()
    for _, winner, points in play["hands"]:
        scoresheet = scoresheet.after(None if winner is None else Seat(winner), points)
    position = Position(rules, scoresheet, first_dealer=seat.other)
    result = (position.resign(seat) if play["resigned"] else position).result
    assert result is not None
    return {
        "name": name,
        "is_you": is_you,
        "is_maker": is_maker,
        "result": result.to_json(seat),
        "margin": result.margin_for(seat),
        "helped": play["helped"],
        "hands": [
            {"outcome": outcome, "winner": side_of(winner, seat), "points": points}
            for outcome, winner, points in play["hands"]
        ],
    }


def _add(connection: Connection, pov: Pov) -> str:
    row, finished = pov.row, hands.of_matches(connection, [pov.row.id])
    abandoned = [row.cut or ""] if row.in_hand else []
    challenge = ChallengeRow(
        id=new_id(),
        maker_id=pov.player_id,
        maker_match_id=row.id,
        maker_play=orjson.dumps(_play_of(pov, finished)).decode(),
        level=pov.bot.level,
        bot_version=pov.bot.number,
        rules=row.rules,
        key=row.key,
        cuts=",".join([hand.cut for hand in finished] + abandoned),
        created_at=pov.now,
    )
    return challenges.add(connection, challenge)


def make(site: Site, pov: Pov) -> Link:
    """The link for a finished match: the same one each time, and the Daily's own while its day is open."""
    disclosure.check_challenge(pov)
    if disclosure.is_sealed(pov):
        return {"id": None, "path": "/daily"}
    challenge_id = pov.row.challenge_id
    if challenge_id is None:
        with site.database.writing() as connection:
            identity.lock_player(connection, pov.player_id)
            challenge_id = _add(connection, pov)
    return {"id": challenge_id, "path": f"/challenge/{challenge_id}"}


def _find(site: Site, challenge_id: str) -> ChallengeRow:
    with site.database.reading() as connection:
        challenge = challenges.by_id(connection, as_id(challenge_id))
    if challenge is None:
        raise NotFoundError("There is no such challenge. Check that the whole link was copied.")
    return challenge


def accept(site: Site, visitor: Visitor, challenge_id: str) -> tuple[Match, bool]:
    """The player's one try at the challenge, and whether this request made it."""
    challenge = _find(site, challenge_id)
    dealt_from = (challenge.level, challenge.bot_version, challenge.rules, challenge.key, challenge.cuts)
    terms = Terms(Kind.CHALLENGE, *dealt_from, challenge_id=challenge.id, only_try_at=challenge.id)

    def begin(connection: Connection, player_id: str) -> Pov:
        if player_id == challenge.maker_id:
            raise ForbiddenError("This is your own challenge: send the link to a friend.")
        return add(site, connection, player_id, terms)

    started = start_once(site, visitor, f"{Kind.CHALLENGE} {challenge.id}", begin, only_try_at=challenge.id)
    return show_started(site, visitor, started), started.is_created


def _takers_lines(
    connection: Connection, challenge: ChallengeRow, own_try: tuple[str, Pov] | None, now: float
) -> list[Line]:
    takers = [
        (name, Pov(*found, now)) for name, found in challenges.latest_finishers(connection, challenge.id, MOST_SHOWN)
    ]
    own_id = own_try[1].row.id if own_try else None
    if own_try:
        takers = [own_try, *(taker for taker in takers if taker[1].row.id != own_id)]
    finished, rules = defaultdict(list), stored_rules(challenge.rules)
    for hand in hands.of_matches(connection, [pov.row.id for _, pov in takers]):
        finished[hand.match_id].append(hand)
    return [
        _line(_play_of(pov, finished[pov.row.id]), rules, name, is_you=pov.row.id == own_id, is_maker=False)
        for name, pov in takers
    ]


def describe(site: Site, visitor: Visitor, challenge_id: str) -> Challenge:
    challenge, player, now = _find(site, challenge_id), identity.find(site, visitor), site.clock()
    is_maker, rules = player is not None and player.id == challenge.maker_id, stored_rules(challenge.rules)
    with site.database.snapshot() as connection:
        maker = players.by_id(connection, challenge.maker_id) if challenge.maker_id else None
        makers_play: _Play = orjson.loads(challenge.maker_play)
        makers = [_line(makers_play, rules, maker.name, is_you=is_maker, is_maker=True)] if maker else []
        pov, results = finding.only_try(connection, player.id, challenge.id, now) if player else None, None
        if is_maker or disclosure.may_see_others_hands(pov):
            own_try = (player.name, pov) if player and pov else None
            results = [*makers, *_takers_lines(connection, challenge, own_try, now)]
        return {
            "id": challenge.id,
            "level": challenge.level,
            "rules": rules.to_json(),
            "maker": {**makers[0], "hands": None} if makers else _FORMER_MAKER,
            "finishers": challenges.count_finishers(connection, challenge.id),
            "match": summary(pov) if pov else None,
            "results": results,
        }
