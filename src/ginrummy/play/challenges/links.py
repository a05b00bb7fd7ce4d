"""Making a challenge's link, and taking it up."""

from collections.abc import Sequence
from typing import Any

import orjson
from typing_extensions import TypedDict

from ginrummy.games.endings import Ending, Forfeit
from ginrummy.games.game import HandScore, State
from ginrummy.games.registry import GAMES
from ginrummy.games.seats import Seat
from ginrummy.language.marks import why
from ginrummy.play import identity
from ginrummy.play.errors import ForbiddenError, NotFoundError
from ginrummy.play.match import disclosure
from ginrummy.play.match.history import Link
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import Match
from ginrummy.play.match.starting import Terms, add, show_started, start_once
from ginrummy.play.match.stored import first_dealer, stored_rules
from ginrummy.play.runtime.tokens import as_id, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import challenges, hands
from ginrummy.store.challenges import ChallengeRow
from ginrummy.store.database import Connection
from ginrummy.store.modes import Kind


class Play(TypedDict):
    """A finished match against the bot, with no card in it. A challenge stores its maker's."""

    seat: int
    resigned: bool
    helped: bool
    hands: list[Sequence[Any]]  # each a `HandScore`


def play_of(pov: Pov) -> Play:
    finished = orjson.loads(pov.row.hand_scores or "[]")
    return {"seat": pov.own.seat, "resigned": pov.gave_up, "helped": pov.own.helped, "hands": finished}


def ending_of(play: Play, challenge: ChallengeRow) -> State:
    game, seat = GAMES[challenge.game], Seat(play["seat"])
    scores = [HandScore(*hand) for hand in play["hands"]]
    dealer = first_dealer(game, challenge.key, seat.other)
    state = game.begin(stored_rules(game.id, challenge.rules), dealer, scores, None)
    return state if state.result else state.forfeited(Forfeit(seat, Ending.RESIGNATION))


def _add(connection: Connection, pov: Pov) -> str:
    row, finished = pov.row, hands.of_matches(connection, [pov.row.id])
    abandoned = [row.cut or ""] if row.in_hand else []
    challenge = ChallengeRow(
        id=new_id(),
        game=row.game,
        maker_id=pov.player_id,
        maker_match_id=row.id,
        maker_play=orjson.dumps(play_of(pov)).decode(),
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
        return {"id": None, "path": f"{pov.game.path.rstrip('/')}/daily"}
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
        raise NotFoundError(
            why("no-such-challenge", "There is no such challenge. Check that the whole link was copied.")
        )
    return challenge


def accept(site: Site, visitor: Visitor, challenge_id: str) -> tuple[Match, bool]:
    """The player's one try at the challenge, and whether this request made it."""
    challenge = find(site, challenge_id)
    dealt_from = (challenge.level, challenge.bot_version, challenge.rules, challenge.key, challenge.cuts)
    terms = Terms(
        GAMES[challenge.game], Kind.CHALLENGE, *dealt_from, challenge_id=challenge.id, only_try_at=challenge.id
    )

    def begin(connection: Connection, player_id: str) -> Pov:
        if player_id == challenge.maker_id:
            raise ForbiddenError(why("own-challenge", "This is your own challenge: send the link to a friend."))
        return add(site, connection, player_id, terms)

    started = start_once(site, visitor, f"{Kind.CHALLENGE} {challenge.id}", begin, only_try_at=challenge.id)
    return show_started(site, visitor, started), started.is_created
