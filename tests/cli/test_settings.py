"""Where a setting comes from: a flag, our variable, or the one that hosts set by convention."""

import pytest

from ginrummy.cli.errors import CommandError
from ginrummy.cli.site_options import read_settings
from ginrummy.store.migrate import open_database
from harness.server import Server
from tests.cli.running import ginrummy
from tests.clients import Player

SERVICE_LINK = "tcp://192.0.2.7:80"


@pytest.fixture
def set_variables(monkeypatch):
    for name in ("PORT", "DATABASE_URL", "GINRUMMY_PORT", "GINRUMMY_DATABASE"):
        monkeypatch.delenv(name, raising=False)
    return lambda variables: [monkeypatch.setenv(*variable) for variable in variables.items()]


@pytest.mark.parametrize(
    ("variables", "flag", "port"),
    [
        ({"PORT": "81"}, None, 81),
        ({"PORT": ""}, None, 8000),
        ({"PORT": "81", "GINRUMMY_PORT": "82"}, None, 82),
        ({"PORT": "eighty", "GINRUMMY_PORT": "82"}, None, 82),
        ({"PORT": "81", "GINRUMMY_PORT": "eighty"}, 0, 0),
        ({"GINRUMMY_PORT": SERVICE_LINK}, None, 8000),
        ({"PORT": "81", "GINRUMMY_PORT": SERVICE_LINK}, None, 81),
    ],
)
def test_the_port_is_the_flag_or_else_our_variable_or_else_the_conventional_one(set_variables, variables, flag, port):
    set_variables(variables)
    assert read_settings(port=flag).port == port


def test_database_url_is_read_when_ours_is_unset(set_variables):
    set_variables({"DATABASE_URL": "theirs.db"})
    assert read_settings().database == "theirs.db"
    set_variables({"GINRUMMY_DATABASE": "ours.db"})
    assert read_settings().database == "ours.db"


@pytest.mark.parametrize("name", ["PORT", "GINRUMMY_PORT"])
def test_a_malformed_variable_is_named(set_variables, name):
    set_variables({name: "eighty"})
    with pytest.raises(CommandError, match=f"^{name} is 'eighty'"):
        read_settings()


@pytest.mark.parametrize(
    ("given", "read"),
    [
        (" ann+gin@example.org ", "ann+gin@example.org"),
        ("mailto:ann@example.org", "ann@example.org"),
        ("HTTPS://example.org/@Ann?about=gin", "https://example.org/@Ann?about=gin"),
    ],
)
def test_a_contact_is_an_email_address_or_a_web_page(given, read):
    assert read_settings(contact=given).contact == read


@pytest.mark.parametrize("given", ["ann", "example.org", "javascript:alert(1)", "https://", "a@b.org?bcc=c@d.org"])
def test_any_other_contact_is_refused(given):
    with pytest.raises(CommandError, match=r"^--contact is .*an e-mail address"):
        read_settings(contact=given)


def test_a_command_is_not_stopped_by_a_setting_that_it_does_not_use(set_variables, sqlite_url):
    open_database(sqlite_url).close()
    set_variables({"GINRUMMY_PORT": "eighty", "GINRUMMY_WORKERS": "many"})
    assert ginrummy("players", "ann", "--database", sqlite_url).status == 0


@pytest.mark.slow
def test_workers_start_on_the_flags_whatever_the_variables_hold(sqlite_url):
    with Server(sqlite_url, port="eighty", workers=2) as server:
        assert Player.of(server).start()["seq"] == 0
