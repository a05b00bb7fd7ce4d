import pytest
from pydantic import ValidationError

from ginrummy.web.settings import Settings
from ginrummy.web.wording import install_command
from harness.server import Server
from tests.clients import Player


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_no_command_is_named_that_a_player_cannot_get(site):
    assert "ginrummy verify" not in site.player().http.get("/fair-play").text


@pytest.mark.slow
def test_the_projects_address_gives_an_install_line(sqlite_url):
    with Server(sqlite_url, source_url="https://example.org/ginrummy.git") as server:
        page = Player.of(server).http.get("/fair-play").text
    assert "pip install git+https://example.org/ginrummy.git" in page
    assert "ginrummy verify" in page
    assert install_command("https://example.org/g-1.0.whl") == "pip install https://example.org/g-1.0.whl"


@pytest.mark.parametrize("url", ["ginrummy", "https://example.org/a b", "https://example.org/a;b"])
def test_an_address_that_would_not_work_in_a_shell_is_refused(url):
    with pytest.raises(ValidationError, match="address of a Git repository"):
        Settings(source_url=url)
