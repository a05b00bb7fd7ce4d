"""Making a challenge's link, and taking it up."""

import orjson
from typing_extensions import TypedDict

from ginrummy.play import identity
from ginrummy.play.errors import ForbiddenError, NotFoundError
from ginrummy.play.match import disclosure
from ginrummy.play.match.history import Link
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import Match
from ginrummy.play.match.starting import Terms, add, show_started, start_once
from ginrummy.play.runtime.tokens import as_id, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Rules, Seat, wire
from ginrummy.rules.match import MatchResult, MatchState
from ginrummy.rules.scoresheet import Scoresheet
from ginrummy.store import challenges, hands
from ginrummy.store.challenges import ChallengeRow
from ginrummy.store.database import Connection
from ginrummy.store.hands import HandRow
from ginrummy.store.modes import Kind


class Play(TypedDict):
    """A finished match against the bot, with no card in it. A challenge stores its maker's."""

    seat: int
    resigned: bool
    helped: bool
    hands: list[tuple[wire.Outcome, int | None, int]]  # each with the winning seat and the points


def play_of(pov: Pov, finished: list[HandRow]) -> Play:
    scores = [(hand.outcome, hand.winner, hand.points) for hand in finished]
    return {"seat": pov.own.seat, "resigned": pov.gave_up, "helped": pov.own.helped, "hands": scores}


def result_of(play: Play, rules: Rules) -> MatchResult:
    seat = Seat(play["seat"])
    state = MatchState(rules, Scoresheet.of(play["hands"], rules), first_dealer=seat.other)
    result = (state.resign(seat) if play["resigned"] else state).result
    assert result is not None
    return result


def _add(connection: Connection, pov: Pov) -> str:
    row, finished = pov.row, hands.of_matches(connection, [pov.row.id])
    abandoned = [row.cut or ""] if row.in_hand else []
    challenge = ChallengeRow(
        id=new_id(),
        maker_id=pov.player_id,
        maker_match_id=row.id,
        maker_play=orjson.dumps(play_of(pov, finished)).decode(),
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


def find(site: Site, challenge_id: str) -> ChallengeRow:
    with site.database.reading() as connection:
        challenge = challenges.by_id(connection, as_id(challenge_id))
    if challenge is None:
        raise NotFoundError("There is no such challenge. Check that the whole link was copied.")
    return challenge


def accept(site: Site, visitor: Visitor, challenge_id: str) -> tuple[Match, bool]:
    """The player's one try at the challenge, and whether this request made it."""
    challenge = find(site, challenge_id)
    dealt_from = (challenge.level, challenge.bot_version, challenge.rules, challenge.key, challenge.cuts)
    terms = Terms(Kind.CHALLENGE, *dealt_from, challenge_id=challenge.id, only_try_at=challenge.id)

    def begin(connection: Connection, player_id: str) -> Pov:
        if player_id == challenge.maker_id:
            raise ForbiddenError("This is your own challenge: send the link to a friend.")
        return add(site, connection, player_id, terms)

    started = start_once(site, visitor, f"{Kind.CHALLENGE} {challenge.id}", begin, only_try_at=challenge.id)
    return show_started(site, visitor, started), started.is_created
