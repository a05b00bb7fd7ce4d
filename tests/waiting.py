"""Waiting for another process to get somewhere."""

import time


def eventually(condition, seconds=60):
    """The first true value that `condition` gives. The limit is only so that a fault cannot hang the tests."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return value
