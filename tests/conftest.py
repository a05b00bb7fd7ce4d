import multiprocessing
import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from ginrummy.play.runtime import background
from harness import deals
from harness.pgbouncer import PgBouncer
from harness.postgres import Cluster
from tests.clients import SiteUnderTest

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--seed", default="0", help="each test's deals follow from this and from the test's name")


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="ginrummy-tests-")
    config.add_cleanup(folder.cleanup)
    os.environ[deals.SEED_FILE] = f"{folder.name}/seed"
    deals.draw_keys_from_the_seed()
    # A new interpreter takes seconds to load the site. Real servers still start their children that way.
    background.START_METHOD = "forkserver"
    multiprocessing.set_forkserver_preload(["harness.warm"])


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    seed = item.config.getoption("seed")
    deals.sow(f"{seed} {item.nodeid}")
    item.add_report_section("setup", "deals", f"--seed {seed} '{item.nodeid}'")


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture(scope="session")
def pgbouncer(cluster):
    """Only for tests marked `slow`."""
    with PgBouncer(cluster) as running:
        yield running


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/site.db"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, sqlite_url):
    """An empty database of each kind in turn. A slow test can also ask for "pgbouncer"."""
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("cluster" if request.param == "postgresql" else request.param).new_database()


@pytest.fixture
def site(database_url):
    with SiteUnderTest(database_url) as running:
        yield running
