"""Work that keeps a child process busy until a test lets it finish."""

import os
import time
from pathlib import Path

_PATIENCE_SECONDS = 200


def _wait_for(file):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not file.exists():
        assert time.monotonic() < deadline, f"{file.name} never appeared"
        time.sleep(0.01)


class Gate:
    def __init__(self, folder: Path):
        self._reached, self._opened = folder / "gate-reached", folder / "gate-opened"

    def __call__(self):
        draft = self._reached.with_suffix(".draft")
        draft.write_text(str(os.getpid()))
        draft.replace(self._reached)
        _wait_for(self._opened)

    def holding(self):
        """The id of the process at the gate, once there is one."""
        _wait_for(self._reached)
        return int(self._reached.read_text())

    def open(self):
        self._opened.touch()
