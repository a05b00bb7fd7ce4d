"""Importing this loads the site and its kernels, and compiles those that the cache lacks."""

from ginrummy.games.gin import coach
from ginrummy.games.gin.bots import LEVELS
from ginrummy.web import app  # noqa: F401

for level in LEVELS.values():
    if warm_up := level.warm_up():
        warm_up()
coach.warm_up()
