"""The commands that read match records."""

import json
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.cli.lines import write_line
from ginrummy.cli.wording import counted
from ginrummy.games.gin.coach.lesson import mistakes_among, played_in
from ginrummy.games.gin.coach.types import Decision, RatedMove

if TYPE_CHECKING:
    from ginrummy.records.record import AnyRecord

T = TypeVar("T")

_MOST_MISTAKES = 10

Records = Annotated[
    list[str],
    typer.Argument(metavar="FILE...", help="Match records, folders of them, or - for standard input."),
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, help="Processes to share many records among.", show_default="one a core")
]


def _of_one(work: Callable[[str, "AnyRecord"], T], file: str) -> T:
    from ginrummy.cli.record_files import with_record

    if isinstance(answer := with_record(work, file), CommandError):
        raise answer
    return answer


def _verified(_file: str, record: "AnyRecord") -> tuple[list[str], list[str]]:
    """All that there is to say of a record that holds, and those of the lines that say what is not checked."""
    from ginrummy.records.verify import bot_of, replay

    replay(record, bot := bot_of(record))
    lines = [f"The record holds: {counted(len(record.hands), 'hand')}, with every move legal and every score right."]
    unchecked = []
    if record.arena:
        lines.append(f"Every deck is the one that the arena deals in match {record.arena.match} of its seed.")
    elif sealed := sum(hand.secret is None for hand in record.hands):
        unchecked.append(
            f"Not checked: the deals of {counted(sealed, 'hand')}, which are sealed until {record.sealed_until!a}. "
            "Download the record again after that."
        )
        lines += unchecked
    elif record.hands:
        lines.append("Every secret matches its seal, and every deck follows from its secret and cut.")
    if record.arena and record.level is None:
        lines.append(f"The opponent, {record.arena.opponent!a}, is no level, so its choices are not worked out again.")
    elif record.level is None:
        lines.append("It was played against a friend, so there are no moves of the computer to check.")
    elif bot is None:
        version = f"version {record.bot_version} of {record.level!a}"
        unchecked.append(
            f"Could not check the computer's moves: they are from {version}, which this release does not have."
        )
        lines.append(unchecked[-1])
    elif record.hands:
        lines.append(f"Every move of the computer is the one that {record.level} makes from its own view alone.")
    return lines, unchecked


def verify(files: Records, jobs: Jobs = None) -> None:
    """Replay match records: their seals, deals, moves and scores, and the computer's choices."""
    from ginrummy.cli.record_files import is_one_file, with_each_record

    if is_one_file(files):
        write_line("\n".join(_of_one(_verified, files[0])[0]))
        return
    good = bad = 0
    for file, answer in with_each_record(_verified, files, jobs):
        if isinstance(answer, CommandError):
            bad += 1
        else:
            good += 1
            write_line(" ".join([f"{file}:", answer[0][0], *answer[1]]))
    write_line(f"{counted(good, 'record holds', 'records hold')}{f', and {bad:,} failed' if bad else ''}.")
    if bad:
        raise typer.Exit(1)


def _named(move: RatedMove) -> str:
    return f"{move['move']} (gin)" if move["move"].startswith("knock") and not move["deadwood"] else move["move"]


def _describe(decision: Decision) -> str:
    played, best = played_in(decision), decision["moves"][0]
    return (
        f"  Hand {decision['hand_number']}, move {decision['step'] + 1}: {_named(played)} cost "
        f"{decision['cost']:.1%} ({decision['grade']}). {played['reason']}\n"
        f"    Better: {_named(best)}. {best['reason']}"
    )


def _reviewed(_file: str, record: "AnyRecord", *, as_json: bool, checked: bool, worst: int) -> str:
    from ginrummy.games.registry import GAMES
    from ginrummy.play.coaching.reviews import review_of, worded

    game = GAMES[record.game]
    if checked and not game.coach.has_rollouts:
        raise CommandError(f"A review of {game.name} has no rollouts: leave out --checked.")
    review: Any = worded(game, review_of(record, checked=checked))
    if as_json:
        return json.dumps(review)
    decisions, lines = review["decisions"], [review["summary"]]
    if record.rules.get("hollywood"):
        lines.append("Under Hollywood, each cost is in the chance of winning the game being played for.")
    mistakes = (
        [decisions[place] for place in review["costliest"]] if "costliest" in review else mistakes_among(decisions)
    )
    lines.append("\nThe biggest mistakes:" if mistakes else "\nThe coach found no mistakes.")
    return "\n".join([*lines, *map(_describe, mistakes[:worst])])


def _sum_up(files: list[str], *, as_json: bool, worst: int, jobs: int | None) -> None:
    from ginrummy.cli import mistakes_report
    from ginrummy.cli.record_files import with_each_record
    from ginrummy.games.registry import GAMES
    from ginrummy.records.mistakes import Mistakes, mistakes_in

    totals, errors = {game: Mistakes(game, worst) for game in GAMES}, []
    for file, answer in with_each_record(partial(mistakes_in, most_kept=worst), files, jobs):
        if isinstance(answer, CommandError):
            errors.append({"file": file, "error": str(answer)})
        else:
            totals[answer.game].add(answer)
    found = [(GAMES[game], total) for game, total in totals.items() if total.matches]
    if as_json:
        write_line(json.dumps({"games": [mistakes_report.as_json(*each) for each in found], "errors": errors}))
    elif found:
        write_line("\n\n".join(mistakes_report.as_text(*each) for each in found))
    if errors:
        raise CommandError(f"Left out: {counted(len(errors), 'file')}, named above.")


def review(
    files: Records,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    checked: Annotated[
        bool, typer.Option("--checked", help="Check one record's biggest mistakes by rollouts.")
    ] = False,
    worst: Annotated[int, typer.Option(min=0, max=10_000, help="How many mistakes to describe.")] = _MOST_MISTAKES,
    jobs: Jobs = None,
) -> None:
    """Print the coach's review of a record. Of many, or a folder: the costliest kinds of mistake and worst moves."""
    from ginrummy.cli.record_files import is_one_file

    if is_one_file(files):
        write_line(_of_one(partial(_reviewed, as_json=as_json, checked=checked, worst=worst), files[0]))
    elif checked:
        raise CommandError("--checked takes one record. Find it first by leaving --checked out.")
    else:
        _sum_up(files, as_json=as_json, worst=worst, jobs=jobs)
