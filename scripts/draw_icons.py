"""Redraw the home-screen icons and the link preview from the SVG artwork. Needs Chromium on the PATH."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from ginrummy.web.pack import pack_svg

ICONS = Path(__file__).parents[1] / "src/ginrummy/web/static/icons"
PAGE = "<body style='margin:0;background:#17513f;overflow:hidden'>"


def preview() -> str:
    fan = "".join(
        f"<svg viewBox='0 0 100 140' width=240 color='#c4222c' style='position:absolute;left:{690 + place * 45}px;"
        f"top:140px;rotate:{place * 11 - 16}deg;transform-origin:50% 95%'><use href='#{card}'/></svg>"
        for place, card in enumerate(["TH", "JH", "QH", "KH"])
    )
    return (
        f"<div hidden>{pack_svg()}</div>{fan}<div style='margin:210px 70px;color:#fbf8ee;font:34px/1.4 P052,serif'>"
        "<b style='font-size:88px'>Gin Rummy</b><br>Free. No account. Fair deals.</div>"
    )


with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    icon = (ICONS / "icon.svg").read_text()
    for name, content, width, height in (
        ("icon-192", icon, 192, 192),
        ("icon-512", icon, 512, 512),
        ("preview", preview(), 1200, 630),
    ):
        page.set_viewport_size({"width": width, "height": height})
        page.set_content(PAGE + content)
        page.screenshot(path=ICONS / f"{name}.png")
