"""Waiting for another process to get somewhere."""

import time

PATIENCE = 60  # seconds, only so that a fault cannot hang the tests


def eventually(condition):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return value
