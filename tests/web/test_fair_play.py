import pytest
from fastapi.testclient import TestClient
from pydantic import ValidationError

from ginrummy.play.features import open_site
from ginrummy.store.migrate import open_database
from ginrummy.web.app import create_app
from ginrummy.web.settings import Settings
from ginrummy.web.wording import install_command
from harness.server import Server
from tests.clients import Player


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_with_no_settings_the_page_says_what_to_do_with_a_record_and_whom_to_ask(site):
    page = site.player().page("/fair-play")
    assert ("ginrummy verify FILE" in page, "ask whoever runs the site" in page) == (True, True)
    assert ("pip install" in page, "Contact" in page) == (False, False)


@pytest.mark.parametrize(
    ("contact", "link"), [("gin@example.org", "mailto:gin@example.org"), ("https://example.org/@gin",) * 2]
)
def test_the_operators_contact_is_in_the_footer(sqlite_url, contact, link):
    with TestClient(create_app(open_site(open_database(sqlite_url)), contact=contact)) as http:
        assert f'<a href="{link}">Contact</a>' in http.get("/how-to-play").text
        assert f'<a href="{link}">whoever runs the site</a>' in http.get("/fair-play").text


@pytest.mark.slow
def test_the_projects_address_gives_an_install_line(sqlite_url):
    with Server(sqlite_url, source_url="https://example.org/ginrummy.git") as server:
        page = Player.of(server).page("/fair-play")
    assert "pip install git+https://example.org/ginrummy.git" in page
    assert "ginrummy verify" in page
    assert install_command("https://example.org/g-1.0.whl") == "pip install https://example.org/g-1.0.whl"


@pytest.mark.parametrize("url", ["ginrummy", "https://example.org/a b", "https://example.org/a;b"])
def test_an_address_that_would_not_work_in_a_shell_is_refused(url):
    with pytest.raises(ValidationError, match="address of a Git repository"):
        Settings(source_url=url)
