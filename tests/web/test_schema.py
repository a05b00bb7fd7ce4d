"""schemathesis over the whole API: no 500, no answer outside the description, and every success seen."""

import random
from contextlib import closing
from functools import partial

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)
from sqlalchemy import text

from ginrummy.games.seats import Seat
from ginrummy.rules.match import MatchState
from ginrummy.store.daily import Daily, DayRow, settle_day
from ginrummy.store.database import Database
from harness.server import Server
from tests.clients import Player, never_knock
from tests.play.friends import Pair
from tests.play.test_board import POSITION
from tests.waiting import eventually
from tests.web.test_events import stream

CLOSED_DAY = "2020-01-01"
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


def real_parameters(player, friend, database_url):
    """Generated ids match nothing, so each route also gets some that do."""
    finished, daily = player.finish(player.start(target=1)), player.finish(player.daily())
    challenge = player.post(f"/api/matches/{finished['id']}/challenge")["id"]
    friend.finish(friend.post(f"/api/challenges/{challenge}/matches"))
    friends_match = friend.finish(friend.start(target=1))
    friends_challenge = friend.post(f"/api/matches/{friends_match['id']}/challenge")["id"]
    replays = [
        each.post(f"/api/matches/{match['id']}/replay")["path"].rpartition("/")[2]
        for each, match in ((player, finished), (friend, friends_match))
    ]
    player.review(f"/api/matches/{finished['id']}/review")
    player.post(f"/api/challenges/{friends_challenge}/matches")  # so that a second try is seen
    playing = player.move(player.start(), "deal")
    player.get(f"/api/matches/{playing['id']}/hint")  # the first waits for the coach to warm up
    thrown = player.move(player.move(player.start(), "deal"), "draw")
    thrown = player.move(thrown, never_knock(thrown["view"]))
    late, offered = Pair(player, friend).seat().deal(), Pair(friend, player, target=1).seat().finish()
    friend.post(f"{offered.path}/rematch")
    with closing(Database(database_url)) as database, database.writing() as connection:
        settle_day(connection, Daily("gin", CLOSED_DAY), DayRow("00", 1))
        connection.execute(text("UPDATE friend_matches SET due_at = 0 WHERE match_id = :id"), {"id": late.id})
    clubs = []
    for members in (1, 2):  # the second has a member to remove, and a duplicate that the player has not begun
        club = player.post("/api/clubs", {"name": "Club"})
        friend.post(f"/api{club['path']}/members", {"invite": club["invite"]})
        event = player.post(f"/api{club['path']}/events", {"kind": "duplicate", "rules": {"target": 1}})
        clubs.append({"id": club["id"], "event": event["id"], "member": members, "season": 1, "invite": club["invite"]})
        if members == 1:
            player.finish(player.post(f"/api{event['path']}/matches"))
    return {
        "clubs": clubs,
        "friends": player.get("/api/friends")["friends"],
        "matches": [{"id": id} for id in (finished["id"], daily["id"], playing["id"], late.id, offered.id)],
        "take-back": [{"id": thrown["id"]}],
        "call-off": [{"id": Pair(player, friend).seat().id}],
        "invitations": [{"id": Pair(each, None).invited["id"]} for each in (friend, player, player)],
        "challenges": [{"id": challenge}, {"id": friends_challenge}],
        "puzzles": [{"id": player.post("/api/puzzles/next", {"kind": "taking"})["id"]}],
        "replays": [{"id": replay} for replay in replays],
        "daily": [{"day": daily["day"]}, {"day": CLOSED_DAY}],
    }


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")
def test_no_request_gets_a_server_error_or_an_undescribed_answer(database_url, push_service):
    with Server(database_url) as server:
        player, friend, rng, seen = Player.of(server), Player.of(server), random.Random(1), set()
        parameters = real_parameters(player, friend, database_url)
        schema = schemathesis.openapi.from_url(f"{server.address}/openapi.json")
        operations = [result.ok() for result in schema.get_all_operations()]
        bodies = {"moves": {"move": "draw", "seq": 1}, "recover": friend.post("/api/me/recovery-code")}
        bodies["take-back"] = {"seq": 3}
        bodies["answers"] = {"move": "take"}
        bodies["board"] = {"position": POSITION}
        bodies |= {
            "notes": {"text": "Hello"},
            "read": {"up_to": 1},
            "clubs": {"name": "Club"},
            "seasons": {"season": 2},
        }
        bodies |= {"events": {"kind": "duplicate"}, "members": {"invite": parameters["clubs"][0]["invite"]}}
        bodies["push-subscriptions"] = push_service.inbox().subscription
        bodies["home-screen"] = {"token": "spent"}
        bodies |= {"throws": {"cards": "5H 5D 6C 7S JD KH"}, "count": {"hand": "5H 5D 5C JS", "starter": "5S"}}
        bodies["reactions"] = {"phrase": "hello"}
        bodies["analysis"] = {"view": MatchState().view(Seat.YOU).to_json(), "deep": True}  # a deal needs no rollouts

        def check(case, real, cookies=player.http.cookies):
            case.path_parameters = real or case.path_parameters
            seen.add((case.operation.label, case.call_and_validate(checks=CHECKS, cookies=dict(cookies)).status_code))

        # Last come those that would spoil the others' ids, and before them reviews, whose rollouts hold up analyses.
        for operation in sorted(
            operations,
            key=lambda each: (
                each.method == "delete",
                each.path == "/api/me" and each.method == "delete",
                "/members/" in each.path or "/friends/" in each.path,
                each.path.endswith(("/invite", "{event}")),
                "resign" in each.path,
                each.path == "/api/me",
                "review" in each.path,
            ),
        ):
            real = parameters[operation.path.split("/")[2]] if "{" in operation.path else []
            real = parameters.get(operation.path.rpartition("}/")[2], real) if "/matches/{" in operation.path else real
            real = [{name: value for name, value in each.items() if f"{{{name}}}" in operation.path} for each in real]
            if "text/event-stream" in operation.definition.raw["responses"].get("200", {}).get("content", {}):
                # It never ends, so schemathesis is given only the ids that are refused.
                with stream(player, operation.path.format(**real[0])) as events:
                    assert list(next(events)[1]) == ["seq"]
                seen.add((operation.label, 200))
                real = [{"id": "nothing"}]
            cases, body = operation.as_strategy(), bodies.get(operation.path.rpartition("/")[2])
            body = bodies["board"] | {"level": "easy"} if operation.path == "/api/board/matches" else body
            body = body if operation.body else None
            if operation.method == "patch" and "{" in operation.path:
                body = {"muted": True} if "/friends/" in operation.path else {"name": "Renamed"}
            for each in real or [{}]:
                # A stranger would take the seat in the invitation that is to be withdrawn.
                for cookies in (player.http.cookies, *[{}] * (each != parameters["invitations"][-1])):
                    check(operation.Case(path_parameters=each, **({"body": body} if body else {})), each, cookies)
            if operation.path == "/api/analysis":
                asking = partial(player.http.post, operation.path, json=body)
                eventually(lambda: asking().status_code == 200, seconds=300)  # noqa: B023 (as below)
                check(operation.Case(body=body), {})
            if operation.path == "/api/board":
                check(operation.Case(body=body, query={"deep": True}), {})
            if operation.body or operation.query:
                cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

            @settings(max_examples=25 if operation.body else 5, phases=[Phase.generate])
            @given(cases)
            def explore(case):
                check(case, rng.choice([None, *real]))  # noqa: B023 (it runs within this turn of the loop)

            explore()
    described = {(each.label, int(status)) for each in operations for status in each.definition.raw["responses"]}
    assert {(label, status) for label, status in described if status < 300} - seen == set()
