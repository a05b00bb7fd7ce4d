"""schemathesis over the whole API: no 500, and no answer outside the description."""

import random

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from harness.server import Server
from tests.clients import Player

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


def real_parameters(player, friend):
    """Generated ids match nothing, so each route also gets some that do."""
    finished, daily = player.finish(player.start(target=1)), player.finish(player.daily())
    challenge = player.post(f"/api/matches/{finished['id']}/challenge")["id"]
    friend.finish(friend.post(f"/api/challenges/{challenge}/matches"))
    replay = player.post(f"/api/matches/{finished['id']}/replay")["path"].rpartition("/")[2]
    player.review(f"/api/matches/{finished['id']}/review")
    playing = player.move(player.start(), "deal")
    matches = [{"id": match["id"]} for match in (finished, daily, playing)]
    return {
        "matches": matches,
        "challenges": [{"id": challenge}],
        "replays": [{"id": replay}],
        "daily": [{"day": daily["day"]}],
    }


@pytest.mark.filterwarnings("ignore")
def test_no_request_gets_a_server_error_or_an_undescribed_answer(database_url):
    with Server(database_url) as server:
        player, rng, succeeded = Player.of(server), random.Random(1), set()
        parameters = real_parameters(player, Player.of(server))
        schema = schemathesis.openapi.from_url(f"{server.address}/openapi.json")
        operations = [result.ok() for result in schema.get_all_operations()]

        def check(case, real):
            case.path_parameters = real or case.path_parameters
            if case.call_and_validate(checks=CHECKS, cookies=dict(player.http.cookies)).status_code < 300:
                succeeded.add(case.operation.label)

        # Last come those that would spoil the others' ids.
        for operation in sorted(operations, key=lambda each: (each.method == "delete", "resign" in each.path)):
            real = parameters[operation.path.split("/")[2]] if "{" in operation.path else []
            cases = operation.as_strategy()
            for each in real:
                check(
                    operation.Case(
                        path_parameters=each, **({"body": {"move": "draw", "seq": 1}} if operation.body else {})
                    ),
                    each,
                )
            if operation.body or operation.query:
                cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

            @settings(max_examples=25 if operation.body else 5, phases=[Phase.generate])
            @given(cases)
            def explore(case):
                check(case, rng.choice([None, *real]))  # noqa: B023 (it runs within this turn of the loop)

            explore()
    never_succeeded = {operation.label for operation in operations} - succeeded
    assert never_succeeded == {
        "POST /api/me/recover",
        "POST /api/daily/{day}/matches",
        "POST /api/challenges/{id}/matches",
    }
