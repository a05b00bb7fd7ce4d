"""Redraw the home-screen icons and each game's link preview. Usage: python -m scripts.draw_icons"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from ginrummy.games.game import Game
from ginrummy.games.registry import GAMES
from ginrummy.web.own_pages import own_pages
from harness.browser import launch_chromium

ICONS = Path(__file__).parents[1] / "src/ginrummy/web/static/icons"
INKS = "#1d2433", "#c4222c"
PAGE = "<body style='margin:0;background:#17513f;overflow:hidden'>"


def in_a_fan(place: int) -> str:
    return f"width:240px;left:{690 + place * 45}px;top:140px;rotate:{place * 11 - 16}deg;transform-origin:50% 95%"


def in_an_arc(place: int) -> str:
    """For tiles, whose numbers a fan would hide."""
    return f"width:120px;left:835px;top:215px;rotate:{(place - 1.5) * 6.9}deg;transform-origin:50% 700%"


def preview(game: Game) -> str:
    lying = in_an_arc if own_pages(game).faces.ink == "tile" else in_a_fan
    fan = "".join(
        f"<svg viewBox='0 0 100 140' color='{INKS[card[-1] in 'DH']}' style='position:absolute;{lying(place)}'>"
        f"<use href='#{card}'/></svg>"
        for place, card in enumerate(own_pages(game).fan.split()[-4:])
    )
    return (
        f"<div hidden>{own_pages(game).faces.drawing()}</div>{fan}"
        "<div style='margin:210px 70px;color:#fbf8ee;font:34px/1.4 P052,serif'>"
        f"<b style='font-size:88px'>{game.name}</b><br>Free. No account. Fair deals.</div>"
    )


with sync_playwright() as playwright:
    page = launch_chromium(playwright).new_page()
    icon = (ICONS / "icon.svg").read_text()
    for name, content, width, height in (
        ("icon-192", icon, 192, 192),
        ("icon-512", icon, 512, 512),
        *((f"{game.id}/preview", preview(game), 1200, 630) for game in GAMES.values()),
    ):
        page.set_viewport_size({"width": width, "height": height})
        page.set_content(PAGE + content)
        page.screenshot(path=ICONS / f"{name}.png")
