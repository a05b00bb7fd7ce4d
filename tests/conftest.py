import multiprocessing
import os
import random
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from ginrummy.play.push import services
from ginrummy.play.runtime import background
from harness import deals
from harness.pgbouncer import PgBouncer
from harness.postgres import Cluster
from harness.push import PushService
from tests.clients import SiteUnderTest

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A page's cuts are part of its deals. The count is kept, so that no later page repeats an Idempotency-Key.
SEEDED_RANDOM = """crypto.getRandomValues = (words) => words.map(() => {
  const mix = (word) => Math.imul(word ^ (word >>> 16), 0x45d9f3b);
  try {
    return mix(mix(%d + (localStorage.drawn = Number(localStorage.drawn ?? 0) + 1)));
  } catch {
    return Math.random() * 2 ** 32; // storage is blocked
  }
});"""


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


def seed_of(item):
    return f"{item.config.getoption('seed')} {item.nodeid}"


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    deals.sow(seed_of(item))
    item.add_report_section("setup", "deals", f"--seed {seed_of(item)}")


@pytest.fixture
def seeded_cuts(request):
    """Gives a script for one more browser at each call."""
    seeds = random.Random(seed_of(request.node))
    return lambda: SEEDED_RANDOM % seeds.getrandbits(31)


def pytest_itemcollected(item):
    """Of the tests that run on each database, only the store's have PostgreSQL among the quick ones."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    if parameters.get("database_url") == "postgresql" and item.path.parent.name != "store":
        item.add_marker(pytest.mark.slow)


def pytest_collection_modifyitems(items):
    """The sweep is the longest by far. If it came last, the other workers would stand idle."""
    items.sort(key=lambda item: item.path.name != "test_hidden_information.py")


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
def push_service(monkeypatch):
    """The only one that this process knows, and the servers that it starts from now on."""
    with PushService() as running:
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(running.certificate))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv(deals.PUSH_PORT, str(running.server_address[1]))
        monkeypatch.setattr(services, "HOSTS", deals.own_push_service())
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
