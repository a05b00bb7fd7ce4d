"""The first release's database, upgraded where it stands."""

import json
from contextlib import closing

import pytest

from ginrummy.web.visitors import COOKIE
from harness.old_schema import RELEASED, kill_upgrade_after, released_database, tables_of
from tests.clients import SiteUnderTest
from tests.released.test_released import fields_in


@pytest.fixture
def released(database_url):
    database = released_database(database_url)
    yield database
    database.close()


def contents(database):
    with closing(database), database.reading() as connection:  # an open file is not migrated
        return {name: set(connection.execute(table.select())) for name, table in tables_of(connection).tables.items()}


def test_an_upgrade_that_is_killed_changes_nothing_and_the_next_gives_the_same_answers(released, database_url):
    before = contents(released)
    for statement in ("INSERT INTO hands", "DROP TABLE old_matches"):
        kill_upgrade_after(statement, database_url)
        assert contents(released) == before

    kept = json.loads((RELEASED / "answers.json").read_text())
    with SiteUnderTest(database_url) as site:
        site.set_clock(kept["now"])
        for path, answer in kept["answers"].items():
            given = site.player().get(path, headers={"cookie": f"{COOKIE}={kept['cookie']}"})
            assert fields_in(answer, given) == answer, path
    assert {(review.seat, review.engine) for review in contents(released)["reviews"]} == {(0, "master-1")}


def test_an_upgrade_clears_the_result_that_a_deleted_maker_left_in_a_challenge(released, database_url):
    with released.writing() as connection:
        connection.exec_driver_sql("UPDATE challenges SET maker_id = NULL")
    with SiteUnderTest(database_url) as site:
        (challenge,) = contents(released)["challenges"]
        assert (challenge.maker_play, site.player().get(f"/api/challenges/{challenge.id}")["finishers"]) == ("null", 1)
