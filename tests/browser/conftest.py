import json

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.browser import launch_chromium
from harness.server import Server
from tests.browser.pace import REPORT_IGNORED_PRESSES, Pace
from tests.browser.tables import Table

PATIENCE_MS = 60_000  # only so that a fault cannot hang the tests
NEED_THE_COACH = ("/hint", "/review?hand", "/api/board")
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('site')}/site.db") as running:
        yield running


def is_fault(line, expected_error):
    is_warming_up = "503" in line.text and any(path in line.location["url"] for path in NEED_THE_COACH)
    return line.type == "error" and expected_error not in line.text and not is_warming_up


@pytest.fixture
def visit(browser, server, monkeypatch, seeded_cuts):
    """Opens a browser of its own at each call.

    The test fails if any of them logs an error, ignores a press or asks another site.
    A test that times its own presses says `paced=False`.
    """
    contexts, errors, pace = [], [], Pace(monkeypatch)

    def open_browser(settings=None, expected_error="\0", site=server, paced=True, at=Table, **options):
        context = browser.new_context(base_url=site.address, **{"viewport": {"width": 800, "height": 600}} | options)
        context.set_default_timeout(PATIENCE_MS)
        saved = json.dumps({"speed": "instant", **(settings or {})})
        context.add_init_script(f"if (location.port) localStorage.settings ??= {json.dumps(saved)}")
        context.add_init_script(seeded_cuts())
        context.add_init_script(REPORT_IGNORED_PRESSES)
        if paced:
            context.on("page", pace.keep_on)
        context.on("console", lambda line: is_fault(line, expected_error) and errors.append(line.text))
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        context.on("request", lambda request: request.url.startswith(site.address) or errors.append(request.url))
        contexts.append(context)
        return at(context.new_page(), site)

    yield open_browser
    for context in contexts:
        context.close()
    assert errors == []
