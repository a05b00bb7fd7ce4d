"""The site as an ASGI application."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from types import ModuleType

from fastapi import FastAPI
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Lifespan

from ginrummy.language.catalogues import languages, translations
from ginrummy.language.marks import why
from ginrummy.play.features import open_site, warm_up_everything
from ginrummy.play.runtime.background import exit_with_parent, set_libraries_aside
from ginrummy.play.site import Site
from ginrummy.store.database import Database
from ginrummy.web import assets, files, links, operations, pages, people_pages, puzzle_pages, record_page
from ginrummy.web.api import (
    analysis,
    challenges,
    clubs,
    coach,
    cribbage,
    daily,
    events,
    friends,
    matches,
    players,
    puzzles,
)
from ginrummy.web.guard import Guard
from ginrummy.web.logs import configure_logs, log
from ginrummy.web.metrics import SHARED_FOLDER, Measured, Metrics
from ginrummy.web.problems import Refusing, handle_errors
from ginrummy.web.proxies import BehindProxies
from ginrummy.web.rendering import compile_templates
from ginrummy.web.settings import Settings
from ginrummy.web.turns import MOST_IN_LINE, Turns
from ginrummy.web.visitors import token_of


def _routes_of(*parts: ModuleType) -> list[BaseRoute]:
    return [route for part in parts for route in part.router.routes]


def api(lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """The routes and their description, with no site behind them."""
    return FastAPI(
        title="ginrummy",
        summary="Card games for two. A player is a cookie that the server sets when it needs one.",
        version=version("ginrummy"),
        docs_url=None,  # these two pages would load scripts from other sites
        redoc_url=None,
        openapi_url=None,  # files.py serves it
        separate_input_output_schemas=False,  # a shape that is both sent and received keeps its one name
        lifespan=lifespan,
        # Tried in order, so the route that plays a move comes first.
        routes=[
            *_routes_of(matches, events, friends, coach, analysis, daily, challenges, clubs, players, puzzles),
            *_routes_of(cribbage, operations, files),
            links.ROUTE,
            *_routes_of(pages, people_pages, puzzle_pages, record_page),
        ],
    )


def create_app(
    site: Site,
    *,
    preload: bool = False,
    take_turns: bool = False,
    source_url: str = "",
    contact: str = "",
    metrics_token: str = "",
) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        site.relay.start()
        events.close_streams_on_signal(site.watchers)
        if preload:
            warm_up_everything(site.warm_ups)
        log.info("started", release=assets.release(), database=site.database.label)
        yield
        site.close()
        log.info("stopped")

    app = api(lifespan)
    app.state.site, app.state.source_url, app.state.contact = site, source_url, contact
    metrics = Metrics(os.environ.get(SHARED_FOLDER))
    if metrics_token:
        app.add_api_route("/metrics", operations.metrics_route(metrics, metrics_token), include_in_schema=False)
    handle_errors(app)
    if take_turns:  # or whoever first asks for one of these holds up everyone else
        app.openapi()
        compile_templates()
        for language in languages():
            translations(language)
    # Outside FastAPI's own layers, so that even a 500 gets its headers and is counted.
    guarded = Guard(app, assets.release())
    too_many = why("too-many", "One address can have %(most)s requests waiting at most.", most=MOST_IN_LINE)
    crowded = Refusing(429, too_many, {"Retry-After": "2"})
    return events.CarriesStreams(
        Measured(Turns(guarded, token_of, Guard(crowded, assets.release())) if take_turns else guarded, metrics)
    )


def from_settings() -> ASGIApp:
    """A worker's application. The process that started it has brought the database up to date."""
    settings = Settings()
    configure_logs(settings.log_level)
    exit_with_parent()
    site = open_site(
        Database(settings.database),
        rate_limits=settings.rate_limits,
        ranked_starts=settings.ranked_starts,
        notices_from=Database(settings.listen_database) if settings.listen_database else None,
    )
    app = create_app(
        site,
        preload=settings.preload_master,
        take_turns=settings.rate_limits,
        source_url=settings.source_url,
        contact=settings.contact,
        metrics_token=settings.metrics_token,
    )
    set_libraries_aside()
    return BehindProxies(app, settings.trusted_proxies)
