"""The guide's examples are written into the client, so the referee checks them here."""

import json
import subprocess
from pathlib import Path

from ginrummy import web
from tests.cli.running import ginrummy
from tests.client.test_logic import NODE

EXAMPLES = Path(web.__file__).with_name("static") / "js/games/gin/lesson-examples.js"


def comparable(hand):
    return {
        **{field: hand[field] for field in ("outcome", "knocker", "winner", "deadwood", "bonus", "points", "layoffs")},
        "melds": {side: sorted(map(sorted, melds)) for side, melds in hand["melds"].items()},
        "laid on": [sorted(hand["melds"]["you"][meld]) for meld in hand["layoff_melds"]],
    }


def test_each_example_is_scored_as_the_rules_score_it():
    script = f"import('{EXAMPLES.as_uri()}').then(({{ EXAMPLES }}) => console.log(JSON.stringify(EXAMPLES)))"
    examples = json.loads(subprocess.check_output([NODE, "-e", script]))
    assert list(examples) == ["layoff", "gin", "undercut"]
    for example in examples.values():
        scored = ginrummy("score", "--json", *map(" ".join, example["cards"].values()))
        assert comparable(example) == comparable(json.loads(scored.out))
