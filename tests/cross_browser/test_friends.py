"""A match with a friend who uses WebKit, as on an iPhone."""

import pytest
from playwright.sync_api import sync_playwright

from ginrummy.web.visitors import COOKIE
from harness.browser import launch_chromium
from tests.browser.friendship import InChromium, play_a_match_and_a_rematch, two_servers
from tests.browser.pace import Pace
from tests.browser.tables import Table
from tests.cross_browser.browsers import BROWSERS
from tests.cross_browser.test_journeys import play
from tests.cross_browser.watching import WatchedSite
from tests.cross_browser.windows import Window

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call


class InWebKit:
    def __init__(self, window):
        self.window, self.open, self.press, self.wait_for = window, window.open, window.press, window.wait_for

    def cookie(self):
        return self.window.driver.get_cookie(COOKIE)["value"]

    def play(self, match, move):
        play(self.window, match, move)

    def write(self, selector, words):
        self.window.run("document.querySelector(arguments[0]).value = arguments[1]", selector, words)

    def reads(self, selector, words):
        self.wait_for(selector)
        next(True for _ in self.window.polls(words) if words in self.window.read(selector))


def test_a_match_and_a_rematch_between_webkit_and_chromium_on_two_servers(cluster, tmp_path, monkeypatch, seeded_cuts):
    with (
        two_servers(cluster) as links,
        WatchedSite(links[1], seeded_cuts()) as site,
        BROWSERS["webkit"]() as driver,
        sync_playwright() as playwright,
    ):
        driver.set_window_size(450, 850)
        page = launch_chromium(playwright).new_page(base_url=links[0].address)
        page.add_init_script(seeded_cuts())
        Pace(monkeypatch).keep_on(page)
        host, guest = InChromium(Table(page, links[0])), InWebKit(Window(driver, site, tmp_path))
        play_a_match_and_a_rematch(host, guest, links, target=1)
        assert site.errors == []
