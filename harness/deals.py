"""Deals that follow from a seed, in this process and in the servers that it starts.

Run as a script, this is `ginrummy` with such deals, and with no push service but a test's own. The product has no
setting for either, so no real site can have them.
"""

import os
import secrets
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

from ginrummy.play.push import services
from ginrummy.play.runtime import tokens

SEED_FILE = "HARNESS_SEED_FILE"  # an environment variable
PUSH_PORT = "HARNESS_PUSH_PORT"  # another


def _next_key(_size: int) -> str:
    """The file grows by a byte for each key, so that processes which share it never draw the same one."""
    with Path(os.environ[SEED_FILE]).open("a+b", buffering=0) as file:
        file.write(b".")
        length = file.tell()
        file.seek(0)
        return sha256(file.read(length)).hexdigest()


def draw_keys_from_the_seed() -> None:
    vars(tokens)["secrets"] = SimpleNamespace(token_bytes=secrets.token_bytes, token_hex=_next_key)


def own_push_service() -> tuple[str]:
    """In place of the browsers' own, which no test may reach."""
    return (rf"127\.0\.0\.1:{os.environ[PUSH_PORT]}" if PUSH_PORT in os.environ else "(?!)",)


def sow(seed: str) -> None:
    Path(os.environ[SEED_FILE]).write_text(seed)


if __name__ in ("__main__", "__mp_main__"):  # the second in each worker of a server
    draw_keys_from_the_seed()
    vars(services)["HOSTS"] = own_push_service()
if __name__ == "__main__":
    from ginrummy.cli import main

    main()
