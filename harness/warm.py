"""Importing this loads the site and its kernels, and compiles those that the cache lacks."""

from ginrummy import coach
from ginrummy.bots import LEVELS, warm_up_for
from ginrummy.web import app  # noqa: F401

for name, level in LEVELS.items():
    if warm_up := warm_up_for(name, level.version):
        warm_up()
coach.warm_up()
