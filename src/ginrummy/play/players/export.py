"""Everything that is stored about a player, as one document."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import accumulate
from typing import TypeVar

from typing_extensions import TypedDict

from ginrummy.play import calendar, identity, offloading
from ginrummy.play.clubs.showing import OwnClub, clubs_of
from ginrummy.play.friends.listing import Acquaintance, acquaintance
from ginrummy.play.gin.puzzles import standing
from ginrummy.play.gin.puzzles.standing import ExportedPuzzles
from ginrummy.play.gin.rating.rating import GradedMatch, PlayingRating, graded_matches, read_rating
from ginrummy.play.identity import preferences
from ginrummy.play.identity.preferences import Preferences
from ginrummy.play.match.finding import povs_of
from ginrummy.play.match.history import PlayedHand, played_hands, record_of
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.offloading import Effort, Load, waited_for
from ginrummy.play.players.profile import Player, read_profile
from ginrummy.play.push import subscriptions
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.documents import Pieces, as_json
from ginrummy.play.site import Site, Visitor
from ginrummy.records.record import AnyRecord
from ginrummy.store import challenges, friendships, matches, notes, statistics
from ginrummy.store.database import Database
from ginrummy.store.players import PlayerRow

T = TypeVar("T")
_PIECE_SIZE = 200  # matches and hands


class ExportedMatch(MatchSummary):
    record: AnyRecord


class ExportedBoardMatch(MatchSummary):
    record: None
    played: list[PlayedHand]


class WrittenNote(TypedDict):
    match_id: str
    text: str
    written_at: str


class _Heading(Player):
    friends: list[Acquaintance]
    notes: list[WrittenNote]
    clubs: list[OwnClub]
    push_subscriptions: list[subscriptions.Subscription]
    created_at: str
    settings: Preferences
    challenges: list[str]
    puzzles: ExportedPuzzles
    rating: PlayingRating
    graded: list[GradedMatch]


class Export(_Heading):
    matches: list[ExportedMatch | ExportedBoardMatch]


def _plan(database: Database, now: float, player: PlayerRow, settings: Preferences) -> tuple[_Heading, list[list[str]]]:
    """All but the matches, and the ids of the matches in each piece."""
    with database.reading() as connection:
        rows = [found.row for found in matches.of_player(connection, player.id)]
        made = challenges.made_by(connection, player.id)
        friends, written = friendships.of_player(connection, player.id), notes.written_by(connection, player.id)
        subscribed = subscriptions.exported(connection, player.id)
    pieces: defaultdict[int, list[str]] = defaultdict(list)
    for row, size_so_far in zip(rows, accumulate(1 + row.hands_played for row in rows), strict=True):
        pieces[size_so_far // _PIECE_SIZE].append(row.id)
    heading: _Heading = {
        **read_profile(database, now, player),
        "created_at": calendar.timestamp(player.created_at),
        "settings": settings,
        "challenges": made,
        "friends": list(map(acquaintance, friends)),
        "notes": [
            {"match_id": note.match_id, "text": note.text, "written_at": calendar.timestamp(note.written_at)}
            for note in written
        ],
        "clubs": clubs_of(database, now, player.id),
        "push_subscriptions": subscribed,
        "puzzles": standing.exported(database, player.id),
        "rating": read_rating(database, now, player.id),
        "graded": graded_matches(database, player.id),
    }
    return heading, list(pieces.values())


def _exported(database: Database, pov: Pov) -> ExportedMatch | ExportedBoardMatch:
    if pov.mode["has_record"]:
        return ExportedMatch(**summary(pov), record=record_of(database, pov))
    return ExportedBoardMatch(**summary(pov), record=None, played=played_hands(database, pov))


def _piece(database: Database, now: float, player_id: str, match_ids: list[str]) -> bytes:
    """The matches with commas between, less any that have been deleted since the plan."""
    with database.reading() as connection:
        povs = povs_of(connection, matches.among(connection, player_id, match_ids), now)
    return b",".join(as_json(_exported(database, pov)) for pov in povs)


def _joined(heading: _Heading, pieces: Iterable[bytes]) -> Iterator[bytes]:
    whole: Export = {**heading, "matches": []}
    opening, closing = as_json(whole).rsplit(b"[]", 1)
    yield opening + b"["
    for place, piece in enumerate(filter(None, pieces)):
        yield b"," + piece if place else piece
    yield b"]" + closing


def export_of(site: Site, visitor: Visitor, named: str | None = None) -> Pieces[Export]:
    """Each match comes with its record, so an open day's secrets and undrawn cards stay out of this too.

    Any refusal comes from this call. A piece is made only when the one before has been taken.
    """
    player = identity.find_or_make(site, visitor, named)
    site.limiter.spend(limits.DOWNLOADS, player.id)
    database, now = site.database, site.clock()
    is_heavy = offloading.is_heavy(database, Load(Effort.REPLAYING, statistics.size_up_to, player.id))

    def run(work: Callable[[], T]) -> T:
        return waited_for(site.queues.helper, visitor, work) if is_heavy else work()

    heading, planned = run(partial(_plan, database, now, player, preferences.find(site, visitor) or {}))
    pieces = (run(partial(_piece, database, now, player.id, ids)) for ids in planned)
    # A light export is made at once, within its request's turn.
    return Pieces(_joined(heading, pieces if is_heavy else list(pieces)))
