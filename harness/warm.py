"""Importing this loads the site and its kernels, and compiles those that the cache lacks."""

from ginrummy.games.registry import GAMES
from ginrummy.play.features import warm_ups_of
from ginrummy.web import app  # noqa: F401

for game in GAMES.values():
    for warm_up in warm_ups_of(game):
        warm_up()
