"""Remake the README's picture from the real site: Home and Cribbage on phones, and Gin Rummy on a desktop.

Needs Chromium and pngquant. Usage: python -m scripts.screenshot
"""

import subprocess
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from harness.browser import launch_chromium
from harness.server import Server
from tests.browser.tables import EARLY_KNOCK, Table
from tests.clients import Player

PICTURE = Path(__file__).parents[1] / "docs/screenshot.png"
HEIGHT, BEZEL, GAP = 800, 12, 36
PHONE: ViewportSize = {"width": 380, "height": HEIGHT}
DESKTOP: ViewportSize = {"width": 1100, "height": HEIGHT}
COMPILING_MS = 300_000


def visit(browser: Browser, server: Server, screen: ViewportSize) -> Page:
    context = browser.new_context(base_url=server.address, viewport=screen, reduced_motion="reduce")
    return context.new_page()


def home(browser: Browser, server: Server) -> bytes:
    page = visit(browser, server, PHONE)
    page.goto("/", wait_until="networkidle")
    return page.screenshot()


def hint(browser: Browser, server: Server) -> bytes:
    page = visit(browser, server, DESKTOP)
    table = Table(page, server).open_known(EARLY_KNOCK)
    table.play("draw").play("discard JC").play("take")
    page.click("#hint")
    page.click("#confirm-yes")
    page.locator("#hints").wait_for(timeout=COMPILING_MS)
    page.mouse.move(0, HEIGHT / 2)
    return page.screenshot()


def cribbage(browser: Browser, server: Server) -> bytes:
    """In the play, some way round the board."""
    page, player = visit(browser, server, PHONE), Player.of(server)
    states = player.states(player.post("/api/matches", {"game": "cribbage", "level": "easy"}))
    match = next(each for each in states if each["view"]["hand_number"] > 3 and len(each["view"]["run"]) > 1)
    table = Table(page, server).become(player)
    page.goto(f"/play/{match['id']}", wait_until="networkidle")
    table.settled()
    return page.screenshot()


def framed(screen: bytes, corner: int) -> str:
    style = f"border:{BEZEL}px solid #1b1f24;border-radius:{corner}px"
    return f"<img src='data:image/png;base64,{b64encode(screen).decode()}' style='{style}'>"


def main() -> None:
    with TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/site.db") as server, sync_playwright() as driver:
        browser = launch_chromium(driver)
        screens = framed(home(browser, server), 44) + framed(hint(browser, server), 20)
        screens += framed(cribbage(browser, server), 44)
        width = 2 * PHONE["width"] + DESKTOP["width"] + 6 * BEZEL + 2 * GAP
        page = browser.new_page(viewport={"width": width, "height": HEIGHT + 2 * BEZEL})
        page.set_content(f"<body style='display:flex;gap:{GAP}px;margin:0'>{screens}")
        picture = page.screenshot(omit_background=True)
    shrink = ["pngquant", "--speed", "1", "--strip", "-"]
    PICTURE.write_bytes(subprocess.run(shrink, input=picture, stdout=subprocess.PIPE, check=True).stdout)


if __name__ == "__main__":
    main()
