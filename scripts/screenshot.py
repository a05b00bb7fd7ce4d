"""Remake the README's picture from the real site: each game on a phone.

Needs Chromium and pngquant. Usage: python -m scripts.screenshot
"""

import subprocess
from base64 import b64encode
from collections.abc import Callable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from ginrummy.games.game import Json
from harness.browser import launch_chromium
from harness.server import Server
from tests.browser.tables import EARLY_KNOCK, Table
from tests.clients import Player

PICTURE = Path(__file__).parents[1] / "docs/screenshot.png"
HEIGHT, BEZEL, GAP = 740, 12, 24
PHONE: ViewportSize = {"width": 370, "height": HEIGHT}
# When each table is worth a picture.
MOMENTS: dict[str, Callable[[Json], bool]] = {
    "cribbage": lambda view: view["hand_number"] > 3 and len(view["run"]) > 1,
    "chinchon": lambda view: len(view["cards"]) > 7 and len(view["melds"]) > 1,
    "canasta": lambda view: view["phase"] == "pick-up" and min(view["canastas"].values()) > 0,
    "remi": lambda view: view["phase"] == "draw" and all(view["opened"].values()) and len(view["cards"]) > 7,
}
COMPILING_MS = 300_000


def visit(browser: Browser, server: Server) -> Page:
    return browser.new_context(base_url=server.address, viewport=PHONE, reduced_motion="reduce").new_page()


def hint(browser: Browser, server: Server) -> bytes:
    page = visit(browser, server)
    table = Table(page, server).open_known(EARLY_KNOCK)
    table.play("draw").play("discard JC").play("take")
    page.click("#hint")
    page.click("#confirm-yes")
    page.locator("#hints").wait_for(timeout=COMPILING_MS)
    page.mouse.move(0, 0)
    return page.screenshot()


def table_of(game: str, browser: Browser, server: Server) -> bytes:
    page, player = visit(browser, server), Player.of(server)
    matches = (player.post("/api/matches", {"game": game, "level": "medium"}) for _ in count())
    match = next(each for begun in matches for each in player.states(begun) if MOMENTS[game](each["view"]))
    table = Table(page, server).become(player)
    page.goto(f"/play/{match['id']}", wait_until="networkidle")
    table.settled()
    return page.screenshot()


def framed(screen: bytes) -> str:
    style = f"border:{BEZEL}px solid #1b1f24;border-radius:40px"
    return f"<img src='data:image/png;base64,{b64encode(screen).decode()}' style='{style}'>"


def main() -> None:
    with TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/site.db") as server, sync_playwright() as driver:
        browser = launch_chromium(driver)
        screens = [hint(browser, server), *(table_of(game, browser, server) for game in MOMENTS)]
        width = len(screens) * (PHONE["width"] + 2 * BEZEL + GAP) - GAP
        page = browser.new_page(viewport={"width": width, "height": HEIGHT + 2 * BEZEL})
        page.set_content(f"<body style='display:flex;gap:{GAP}px;margin:0'>{''.join(map(framed, screens))}")
        picture = page.screenshot(omit_background=True)
    shrink = ["pngquant", "--speed", "1", "--strip", "-"]
    PICTURE.write_bytes(subprocess.run(shrink, input=picture, stdout=subprocess.PIPE, check=True).stdout)


if __name__ == "__main__":
    main()
