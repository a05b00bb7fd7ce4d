"""A database's address as people write it."""

from contextlib import closing

import pytest

from ginrummy.store.database import Database
from ginrummy.store.migrate import open_database
from tests.cli.running import ginrummy, refusal


def given_to_libpq(address):
    engine = Database(address).engine
    return engine.dialect.create_connect_args(engine.url)[1]


@pytest.mark.parametrize("password", ["hun@ter2", "hun/t@e:r?2#", "hun%40ter2", "h@un?x=ter2"])
@pytest.mark.parametrize("ending", ["", "/gin", "/gin?application_name=ann@home"])
def test_a_password_may_hold_any_sign_and_no_part_of_it_is_shown(password, ending):
    address = f"postgresql://gin:{password}@db:5433{ending}"
    given = given_to_libpq(address)
    assert (given["password"], given["host"], given["port"]) == (password.replace("%40", "@"), "db", 5433)
    assert Database(address).label == f"postgresql://gin:***@db:5433{ending[:4]}"


@pytest.mark.parametrize(
    "address", ["postgresql//gin:hunter2@db/gin", "'postgres://gin:hunter2@db/gin'", "postgresql://gin:hunter2/gin"]
)
def test_a_mistyped_address_is_neither_taken_for_a_file_nor_shown(address):
    assert "ter2" not in refusal(ginrummy("players", "ann", "--database", address))


def test_each_of_a_list_of_hosts_has_its_port():
    given = given_to_libpq("postgresql://gin@a:1,[::1]:2,c/gin?target_session_attrs=read-write")
    assert (given["host"], given["port"], given["target_session_attrs"]) == ("a,::1,c", "1,2,5432", "read-write")


def test_the_next_of_a_list_of_hosts_is_tried(cluster):
    folder = str(cluster.folder).replace("/", "%2F")
    options = cluster.new_database().partition("&")[2]
    with closing(open_database(f"postgresql://postgres@{folder}:1,{folder}:5432/postgres?{options}")) as database:
        database.check()
