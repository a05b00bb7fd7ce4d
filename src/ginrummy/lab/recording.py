"""The arena's matches as files: a record of each, and any view that a program failed to answer."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from ginrummy.games.game import State
from ginrummy.games.levels import AnyBot
from ginrummy.games.seats import Seat
from ginrummy.lab.contest import Contest
from ginrummy.lab.errors import ArenaError, PlayerError
from ginrummy.lab.outside import OutsideProgram
from ginrummy.lab.players import level_and_version

_RECORD, _VIEW = ".json", ".view"
_LEAST_DIGITS = 4


def _cannot_write(path: Path, error: OSError) -> ArenaError:
    return ArenaError(f"Cannot write to {path}: {str(error.strerror).lower()}.")


def prepare(folder: Path) -> None:
    """`verify` and `review` read every record in a folder, so it may hold only one run's."""
    try:
        if not folder.exists():
            folder.mkdir(parents=True, exist_ok=True)
        earlier = min((path.name for path in folder.iterdir() if path.suffix.lower() in (_RECORD, _VIEW)), default=None)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _cannot_write(folder, error) from None
    if earlier:
        raise ArenaError(
            f"{folder} already has {earlier}. Name a new folder for this run's records, or empty that one."
        )


def _write(contest: Contest, number: int, suffix: str, content: bytes) -> Path:
    """Whole or not at all, and never over another run's."""
    assert contest.records is not None
    path = contest.records / f"match-{number:0{max(_LEAST_DIGITS, len(str(contest.matches)))}}{suffix}"
    try:
        with path.open("xb") as file:
            try:
                file.write(content)
                file.flush()
            except BaseException:
                path.unlink()
                raise
    except OSError as error:
        raise _cannot_write(path, error) from None
    return path


def keep_record(contest: Contest, number: int, ends: Sequence[State]) -> None:
    """From A's side. `ends` is the match as each hand ended."""
    from ginrummy.records.arena import arena_record
    from ginrummy.records.record import LONGEST_PLAYER, ArenaMatch

    you, opponent = (
        name.encode(errors="replace").decode()[:LONGEST_PLAYER] for name in (contest.first, contest.second)
    )
    arena, game = ArenaMatch(seed=contest.seed, match=number, you=you, opponent=opponent), contest.game
    record = arena_record(game, ends[-1], ends, Seat((number - 1) % 2), arena, *level_and_version(contest.second, game))
    _write(contest, number, _RECORD, record.model_dump_json().encode() + b"\n")


@contextmanager
def keeping_unanswered(contest: Contest, bots: Sequence[AnyBot], number: int) -> Iterator[None]:
    """So that an author can give their program the very line that it failed on."""
    try:
        yield
    except PlayerError as error:
        line = b"".join(bot.unanswered for bot in bots if isinstance(bot, OutsideProgram))
        if not (contest.records and line):
            raise
        raise PlayerError(f"{error} The view is in {_write(contest, number, _VIEW, line)}") from None
