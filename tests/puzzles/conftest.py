import pytest

from ginrummy.play.runtime.background import WarmUps


@pytest.fixture(autouse=True)
def warm_up_here(monkeypatch):
    """Or each test's site would start a process for it. The browser's tests have a real server."""
    monkeypatch.setattr(WarmUps, "wait_for", lambda _self, warm_up, *_rest: warm_up())
