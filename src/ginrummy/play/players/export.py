"""Everything that is stored about a player, as one document."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate

from ginrummy.play import calendar
from ginrummy.play.match import disclosure
from ginrummy.play.match.finding import povs_of
from ginrummy.play.match.history import PlayedHand, played_hands, record_of
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import MatchSummary, summary
from ginrummy.play.offloading import computed
from ginrummy.play.players import identity, preferences
from ginrummy.play.players.preferences import Preferences
from ginrummy.play.players.profile import Player, has_record_over, read_profile
from ginrummy.play.puzzles import standing
from ginrummy.play.puzzles.standing import ExportedPuzzles
from ginrummy.play.rating.rating import GradedMatch, PlayingRating, graded_matches, read_rating
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.documents import Pieces, as_json
from ginrummy.play.site import Site, Visitor
from ginrummy.records.record import Record
from ginrummy.store import challenges, matches
from ginrummy.store.players import PlayerRow

# Sizes count matches and hands alike.
_LIGHT_SIZE = 10
_PIECE_SIZE = 200


class ExportedMatch(MatchSummary):
    record: Record


class ExportedBoardMatch(MatchSummary):
    record: None
    played: list[PlayedHand]


class _Heading(Player):
    created_at: str
    settings: Preferences
    challenges: list[str]
    puzzles: ExportedPuzzles
    rating: PlayingRating
    graded: list[GradedMatch]


class Export(_Heading):
    matches: list[ExportedMatch | ExportedBoardMatch]


def _plan(site: Site, player: PlayerRow, settings: Preferences) -> tuple[_Heading, list[list[str]]]:
    """All but the matches, and the ids of the matches in each piece."""
    with site.database.reading() as connection:
        rows = [found.row for found in matches.of_player(connection, player.id)]
        made = challenges.made_by(connection, player.id)
    pieces: defaultdict[int, list[str]] = defaultdict(list)
    for row, size_so_far in zip(rows, accumulate(1 + row.hands_played for row in rows), strict=True):
        pieces[size_so_far // _PIECE_SIZE].append(row.id)
    heading: _Heading = {
        **read_profile(site, player),
        "created_at": calendar.timestamp(player.created_at),
        "settings": settings,
        "challenges": made,
        "puzzles": standing.exported(site, player.id),
        "rating": read_rating(site, player.id),
        "graded": graded_matches(site, player.id),
    }
    return heading, list(pieces.values())


def _exported(site: Site, pov: Pov) -> ExportedMatch | ExportedBoardMatch:
    if disclosure.has_record(pov):
        return ExportedMatch(**summary(pov), record=record_of(site, pov))
    return ExportedBoardMatch(**summary(pov), record=None, played=played_hands(site, pov))


def _piece(site: Site, player_id: str, match_ids: list[str]) -> bytes:
    """The matches with commas between, less any that have been deleted since the plan."""
    with site.database.reading() as connection:
        povs = povs_of(connection, matches.among(connection, player_id, match_ids), site.clock())
    return b",".join(as_json(_exported(site, pov)) for pov in povs)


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
    is_heavy = has_record_over(site, player.id, _LIGHT_SIZE)
    plan = partial(_plan, site, player, preferences.find(site, visitor) or {})
    heading, planned = computed(site, visitor, plan, is_heavy=is_heavy)
    pieces = (computed(site, visitor, partial(_piece, site, player.id, ids), is_heavy=is_heavy) for ids in planned)
    # A light export is made at once, within its request's turn.
    return Pieces(_joined(heading, pieces if is_heavy else list(pieces)))
