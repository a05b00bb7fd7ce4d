import pytest

from harness.server import Server
from tests.cross_browser.browsers import BROWSERS
from tests.cross_browser.watching import WatchedSite
from tests.cross_browser.windows import Window


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('site')}/site.db") as running:
        yield running


@pytest.fixture(params=BROWSERS)
def window(request, server, tmp_path, seeded_cuts):
    """A new browser of each kind in turn. A script error fails the test. Screenshots go to its temporary folder."""
    with WatchedSite(server, seeded_cuts()) as site, BROWSERS[request.param]() as driver:
        driver.set_window_size(520, 900)
        opened = Window(driver, site, tmp_path)
        yield opened
        opened.photograph("last")
        assert site.errors == []
