"""Starting a match exactly once, however often the request arrives, and making its player if there is none."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ginrummy.games.game import Game
from ginrummy.games.house import HouseRules
from ginrummy.language.marks import why
from ginrummy.play import identity
from ginrummy.play.errors import ConflictError
from ginrummy.play.identity.idempotency import earlier_use, note_use
from ginrummy.play.match import bot_seat, moves, replies
from ginrummy.play.match.finding import povs_of
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import first_dealer, restore, rules_text
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import new_id, new_key
from ginrummy.play.site import Site, Visitor
from ginrummy.store import friends, matches, players
from ginrummy.store.database import Connection
from ginrummy.store.friends import FriendRow
from ginrummy.store.matches import MatchRow, SeatedMatch, SeatRow
from ginrummy.store.modes import Kind
from ginrummy.store.start_keys import StartKeyRow

PLAYER_SEAT, BOT_SEAT = 0, 1


class Started(NamedTuple):
    match_id: str
    is_created: bool  # by this request, or by an earlier copy of it
    added: Pov | None = None


def _is_untouched(pov: Pov) -> bool:
    if pov.row.board_start:  # it begins in the middle of a hand
        return pov.row.played_at is None
    has_cut = pov.pairing is not None and pov.pairing.terms.cut_of(pov.seat) is not None
    return pov.row.cut is None and not (has_cut or pov.is_over)


def _token_again(connection: Connection, use: StartKeyRow) -> str:
    """A newcomer's first answer was lost, and took their cookie with it."""
    # Once the player has played, their cookie has plainly arrived, and the key stands in for it no longer.
    theirs = povs_of(connection, matches.any_of(connection, use.player_id, most=2), use.created_at)
    if [_is_untouched(pov) for pov in theirs] != [True]:
        raise ConflictError(
            why("key-used", "That Idempotency-Key has been used. Send its player's cookie, or a new key.")
        )
    return identity.add_device(connection, use.player_id)


def start_once(
    site: Site,
    visitor: Visitor,
    request: str,
    begin: Callable[[Connection, str], Pov],
    only_try_at: str | None = None,
    against: str | None = None,
) -> Started:
    """`begin` adds a match for a player id, unless they have had their try at the day or challenge `only_try_at`.

    `request` says what was asked for, so that one key cannot be used for two things. `against` is a second player
    whom `begin` seats.
    """
    player, token = identity.find(site, visitor), None
    with site.database.writing() as connection:
        if player:
            if against:
                players.lock_each(connection, [player.id, against])
            identity.lock_player(connection, player.id)
        if use := earlier_use(site, connection, visitor, player.id if player else None, request):
            token = None if player else _token_again(connection, use)
            started = Started(use.match_id, is_created=True)
        elif player and only_try_at and (earlier := matches.only_try(connection, player.id, only_try_at)):
            started = Started(earlier.row.id, is_created=False)
        else:
            site.limiter.spend(limits.NEW_MATCHES, visitor.network)
            if player is None:
                player, token = identity.add(site, connection, visitor)
            pov = begin(connection, player.id)
            note_use(site, connection, visitor, player.id, request, pov.row.id, is_new=token is not None)
            started = Started(pov.row.id, is_created=True, added=pov)
    if token:
        visitor.take_token(token)
    return started


class Terms(NamedTuple):
    """What a match is played on."""

    game: Game
    kind: Kind
    level: str
    bot_version: int
    rules: str
    key: str
    fixed_cuts: str | None = None
    day: str | None = None
    challenge_id: str | None = None
    only_try_at: str | None = None
    ranked: bool = False
    event_id: str | None = None
    sealed_until: float | None = None


def add_row(site: Site, connection: Connection, player_id: str, terms: Terms, row: MatchRow) -> Pov:
    player = SeatRow(PLAYER_SEAT, player_id, only_try_at=terms.only_try_at, ranked=terms.ranked)
    bot = SeatRow(BOT_SEAT, level=terms.level, bot_version=terms.bot_version)
    bot_seat.prepare(site.warm_ups, terms.game, bot)
    matches.add(connection, SeatedMatch(row, player, bot))
    return Pov(row, player, bot, row.started_at)


def add(site: Site, connection: Connection, player_id: str, terms: Terms) -> Pov:
    row = MatchRow(
        id=new_id(),
        game=terms.game.id,
        kind=terms.kind,
        rules=terms.rules,
        key=terms.key,
        first_dealer=first_dealer(terms.game, terms.key, BOT_SEAT).value,
        started_at=site.clock(),
        fixed_cuts=terms.fixed_cuts,
        day=terms.day,
        challenge_id=terms.challenge_id,
        event_id=terms.event_id,
        sealed_until=terms.sealed_until,
    )
    return add_row(site, connection, player_id, terms, row)


def add_between_people(connection: Connection, match: SeatedMatch, terms: FriendRow) -> Pov:
    matches.add(connection, match)
    friends.add(connection, terms)
    return Pov(*match, match.row.started_at, friends.pairings(connection, [terms.match_id])[terms.match_id])


def show_started(site: Site, visitor: Visitor, started: Started) -> replies.Match:
    """A match that has just been added has no hands, so there is nothing to read back."""
    pov = started.added
    return replies.whole(pov, restore(pov.row), []) if pov else moves.show(site, visitor, started.match_id)


def start_on(site: Site, visitor: Visitor, terms: Terms) -> replies.Match:
    request = f"{terms.game.id} {terms.kind} {terms.day or terms.level} {terms.rules}"
    started = start_once(site, visitor, request, partial(add, site, terms=terms), terms.only_try_at)
    return show_started(site, visitor, started)


def start(site: Site, visitor: Visitor, game: Game, level: str, rules: HouseRules) -> replies.Match:
    terms = Terms(game, Kind.CASUAL, level, game.levels[level].version, rules_text(rules), new_key())
    return start_on(site, visitor, terms)


def start_guided_hand(site: Site, visitor: Visitor, game: Game) -> replies.Match:
    key, rules, _ = game.lesson
    terms = Terms(game, Kind.LESSON, "easy", game.levels["easy"].version, rules_text(rules), key, fixed_cuts="")
    return start_on(site, visitor, terms)
