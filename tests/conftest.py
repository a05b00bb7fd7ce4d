import pytest
from hypothesis import HealthCheck, settings

from harness.pgbouncer import PgBouncer
from harness.postgres import Cluster
from tests.clients import SiteUnderTest

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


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
