"""The commands that read a match record."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ginrummy.cli.errors import CommandError
from ginrummy.games.gin.coach.lesson import mistakes_among, played_in
from ginrummy.games.gin.coach.types import Decision, RatedMove

_MOST_MISTAKES = 10


if TYPE_CHECKING:
    from ginrummy.records.record import AnyRecord

RecordArgument = Annotated[str, typer.Argument(help="A downloaded match record, or - for standard input.")]


@contextmanager
def record_in(file: str) -> Iterator["AnyRecord"]:
    """The record, with any fault that is found in it turned into a one-line error."""
    from ginrummy.records.record import MOST_BYTES, RecordError, read_record

    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            data = source.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    try:
        yield read_record(data)
    except RecordError as error:
        raise CommandError(str(error)) from None


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def verify(file: RecordArgument) -> None:
    """Replay a match record: its seals, deals, moves and scores, and the computer's choices."""
    from ginrummy.records.verify import bot_of, replay

    with record_in(file) as record:
        bot = bot_of(record)
        replay(record, bot)
    sealed = sum(hand.secret is None for hand in record.hands)
    print(f"The record holds: {_count(len(record.hands), 'hand')}, with every move legal and every score right.")
    if sealed:
        print(
            f"Not checked: the deals of {_count(sealed, 'hand')}, which are sealed until {record.sealed_until!a}. "
            "Download the record again after that."
        )
    elif record.hands:
        print("Every secret matches its seal, and every deck follows from its secret and cut.")
    if record.level is None:
        print("It was played against a friend, so there are no moves of the computer to check.")
    elif bot is None:
        version = f"version {record.bot_version} of {record.level!a}"
        print(f"Could not check the computer's moves: they are from {version}, which this release does not have.")
    elif record.hands:
        print(f"Every move of the computer is the one that {record.level} makes from its own view alone.")


def _named(move: RatedMove) -> str:
    return f"{move['move']} (gin)" if move["move"].startswith("knock") and not move["deadwood"] else move["move"]


def _describe(decision: Decision) -> str:
    played, best = played_in(decision), decision["moves"][0]
    return (
        f"  Hand {decision['hand_number']}, move {decision['step'] + 1}: {_named(played)} cost "
        f"{decision['cost']:.1%} ({decision['grade']}). {played['reason']}\n"
        f"    Better: {_named(best)}. {best['reason']}"
    )


def review(
    file: RecordArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole review as JSON.")] = False,
    checked: Annotated[bool, typer.Option("--checked", help="Check the biggest mistakes by rollouts.")] = False,
) -> None:
    """Print the coach's review of a match record."""
    from ginrummy.games.registry import GAMES
    from ginrummy.play.coaching.reviews import review_of, worded

    with record_in(file) as record:
        game = GAMES[record.game]
        if checked and not game.coach.has_rollouts:
            raise CommandError(f"A review of {game.name} has no rollouts: leave out --checked.")
        review: Any = worded(game, review_of(record, checked=checked))
    if as_json:
        print(json.dumps(review))
        return
    decisions = review["decisions"]
    print(review["summary"])
    if record.rules.get("hollywood"):
        print("Under Hollywood, each cost is in the chance of winning the game being played for.")
    mistakes = (
        [decisions[place] for place in review["costliest"]] if "costliest" in review else mistakes_among(decisions)
    )
    print("\nThe biggest mistakes:" if mistakes else "\nThe coach found no mistakes.")
    for decision in mistakes[:_MOST_MISTAKES]:
        print(_describe(decision))
