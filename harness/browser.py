"""Chromium, for the browser tests and the benchmark of frames."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

# The shell has the same engine, and spares each new context the cost of a window and its toolbars.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def launch_chromium(playwright: Playwright) -> Browser:
    """The system's own, or else the one that Playwright has installed."""
    found = filter(None, map(shutil.which, _PROGRAMS))
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or next(found, None), args=["--disable-gpu"]
    )
