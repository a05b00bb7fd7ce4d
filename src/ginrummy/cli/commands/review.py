import json
from typing import Annotated

import typer

from ginrummy.cli.record_file import RecordArgument, record_in
from ginrummy.coach.lesson import mistakes_among, played_in
from ginrummy.coach.types import Decision, RatedMove

_MOST_MISTAKES = 10


def _named(move: RatedMove) -> str:
    return f"{move['move']} (gin)" if move["move"].startswith("knock") and not move["deadwood"] else move["move"]


def _describe(decision: Decision) -> str:
    played, best = played_in(decision), decision["moves"][0]
    return (
        f"  Hand {decision['hand_number']}, move {decision['step'] + 1}: {_named(played)} cost "
        f"{decision['cost']:.1%} ({decision['grade']}). {played['reason']}\n"
        f"    Better: {_named(best)}. {best['reason']}"
    )


def command(
    file: RecordArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole review as JSON.")] = False,
    checked: Annotated[bool, typer.Option("--checked", help="Check the biggest mistakes by rollouts.")] = False,
) -> None:
    """Print the coach's review of a match record."""
    from ginrummy.play.coaching.reviews import review_of

    with record_in(file) as record:
        review = review_of(record, checked=checked)
    if as_json:
        print(json.dumps(review))
        return
    decisions = review["decisions"]
    print(review["summary"])
    if record.rules.get("hollywood"):
        print("Under Hollywood, each cost is in the chance of winning the game being played for.")
    mistakes = mistakes_among(decisions)
    print("\nThe biggest mistakes:" if mistakes else "\nThe coach found no mistakes.")
    for decision in mistakes[:_MOST_MISTAKES]:
        print(_describe(decision))
