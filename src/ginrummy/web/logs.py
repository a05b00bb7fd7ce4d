"""One JSON object a line on standard error. Routes are logged by their pattern, since a link can be a secret."""

import logging
import os
from contextlib import suppress
from time import monotonic
from typing import TextIO, cast

import structlog

log = structlog.get_logger()

_SECONDS_BETWEEN_WARNINGS = 600
_quiet_until: dict[str, float] = {}


class _StandardError:
    """A line that cannot be written, as on a full disk, is dropped. It must not fail the request that it is about."""

    def write(self, text: str) -> None:
        with suppress(OSError):
            os.write(2, text.encode())

    def flush(self) -> None:
        """Nothing is held back."""


def warn_sparingly(event: str, **details: str) -> None:
    """For what any visitor can cause, who must not be able to fill the log."""
    if monotonic() >= _quiet_until.get(event, 0):
        _quiet_until[event] = monotonic() + _SECONDS_BETWEEN_WARNINGS
        log.warning(event, **details)


def configure_logs(level: str) -> None:
    stamps: list[structlog.typing.Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", utc=True),
        structlog.processors.format_exc_info,
    ]
    to_json, output = structlog.processors.JSONRenderer(), cast(TextIO, _StandardError())
    structlog.configure(
        processors=[*stamps, to_json],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(output),
        cache_logger_on_first_use=True,
    )
    libraries = logging.StreamHandler(output)
    libraries.setFormatter(structlog.stdlib.ProcessorFormatter(processor=to_json, foreign_pre_chain=stamps))
    logging.basicConfig(level=logging.WARNING, handlers=[libraries], force=True)
