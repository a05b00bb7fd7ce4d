import json
from typing import Annotated

import typer

from ginrummy.cli.record_file import RecordArgument, record_in
from ginrummy.coach.types import Decision

_MOST_MISTAKES = 10


def _describe(decision: Decision) -> str:
    return (
        f"  Hand {decision['hand_number']}, move {decision['step'] + 1}: {decision['played']} cost "
        f"{decision['cost'] * 100:.1f} points ({decision['grade']}).\n"
        f"    Better: {decision['best']}. {decision['moves'][0]['reason']}"
    )


def command(
    file: RecordArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole review as JSON.")] = False,
) -> None:
    """Print the coach's review of a match record."""
    from ginrummy.play.coaching.reviewer import review_of

    with record_in(file) as record:
        review = review_of(record)
    if as_json:
        print(json.dumps(review))
        return
    decisions = review["decisions"]
    print(review["summary"])
    print(
        f"\n{len(decisions)} decisions. In points of match-winning chance, "
        f"they cost {review['cost'] * 100:.1f}, and luck gave {review['luck'] * 100:+.1f}."
    )
    mistakes = [decision for decision in decisions if decision["grade"] not in ("best", "good")]
    mistakes.sort(key=lambda decision: -decision["cost"])
    print("\nThe biggest mistakes:" if mistakes else "\nThe coach found no mistakes.")
    for decision in mistakes[:_MOST_MISTAKES]:
        print(_describe(decision))
