"""The site as an ASGI application."""

import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp, Lifespan

from ginrummy.play import upkeep
from ginrummy.play.runtime.background import exit_with_parent, set_libraries_aside
from ginrummy.play.site import Site
from ginrummy.store.database import Database, UnavailableError
from ginrummy.web import assets, files, operations, pages
from ginrummy.web.api import challenges, coach, daily, matches, players
from ginrummy.web.guard import Guard
from ginrummy.web.logs import configure_logs, log
from ginrummy.web.metrics import Measured
from ginrummy.web.problems import handle_errors
from ginrummy.web.proxies import BehindProxies
from ginrummy.web.settings import Settings

_UPKEEP_SECONDS = 3600


def _keep_tidy(site: Site, stopping: threading.Event) -> None:
    while not stopping.wait(_UPKEEP_SECONDS):
        try:
            log.info("cleared out", visitors=upkeep.clear_out(site.database, site.clock()))
        except UnavailableError as error:
            log.warning("database unavailable", cause=str(error))


def api(lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """The routes and their description, with no site behind them."""
    return FastAPI(
        title="ginrummy",
        summary="Gin Rummy against the computer. A player is a cookie that the server sets when it needs one.",
        version=version("ginrummy"),
        docs_url=None,  # these two pages would load scripts from other sites
        redoc_url=None,
        lifespan=lifespan,
        # Tried in order, so the route that plays a move comes first.
        routes=[
            route
            for part in (matches, coach, daily, challenges, players, operations, files, pages)
            for route in part.router.routes
        ],
    )


def create_app(site: Site, *, preload: bool = False) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        stopping = threading.Event()
        threading.Thread(target=_keep_tidy, args=(site, stopping), name="upkeep", daemon=True).start()
        if preload:
            site.warm_up_everything()
        log.info("started", release=assets.release(), database=site.database.label)
        yield
        stopping.set()
        site.close()
        log.info("stopped")

    app = api(lifespan)
    app.state.site = site
    handle_errors(app)
    # Outside FastAPI's own layers, so that even a 500 gets its headers and is counted.
    return Measured(Guard(app, assets.release()))


def from_settings() -> ASGIApp:
    """A worker's application. The process that started it has brought the database up to date."""
    settings = Settings()
    configure_logs(settings.log_level)
    exit_with_parent()
    site = Site(Database(settings.database), rate_limits=settings.rate_limits, ranked_starts=settings.ranked_starts)
    app = create_app(site, preload=settings.preload_master)
    set_libraries_aside()
    return BehindProxies(app, settings.trusted_proxies)
