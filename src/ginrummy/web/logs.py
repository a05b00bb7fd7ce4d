"""One JSON object a line on standard error. Routes are logged by their pattern, since a link can be a secret."""

import logging
import sys

import structlog

log = structlog.get_logger()


def configure_logs(level: str) -> None:
    stamps: list[structlog.typing.Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", utc=True),
        structlog.processors.format_exc_info,
    ]
    to_json = structlog.processors.JSONRenderer()
    structlog.configure(
        processors=[*stamps, to_json],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    libraries = logging.StreamHandler()
    libraries.setFormatter(structlog.stdlib.ProcessorFormatter(processor=to_json, foreign_pre_chain=stamps))
    logging.basicConfig(level=logging.WARNING, handlers=[libraries], force=True)
