from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from ginrummy.store import players
from ginrummy.store.database import StoreError
from ginrummy.store.migrate import open_database
from ginrummy.store.players import PlayerRow
from ginrummy.store.tables import metadata


def test_the_migrations_give_the_tables_that_the_code_uses(site):
    with site.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_several_servers_can_open_a_new_database_at_once(database_url):
    with ThreadPoolExecutor(6) as pool:
        for database in pool.map(open_database, [database_url] * 6):
            with database.reading() as connection:
                assert players.by_id(connection, "nobody") is None
            database.close()


def test_a_database_from_a_newer_release_is_refused(site):
    with site.database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer release"):
        open_database(site.url)


def test_a_transaction_that_fails_leaves_nothing(site):
    def fail_halfway():
        with site.database.writing() as connection:
            players.add(connection, PlayerRow("ann", "Ann", 0))
            raise KeyError

    with pytest.raises(KeyError):
        fail_halfway()
    with site.database.reading() as connection:
        assert players.by_id(connection, "ann") is None


@pytest.mark.parametrize(
    "url",
    [
        "",
        ":memory:",
        "host=db dbname=gin",
        "postgres:/gin",
        "sqlite://",
        "sqlite:///:memory:",
        "mysql://localhost/site",
    ],
)
def test_an_address_that_is_no_lasting_database_is_refused(url):
    with pytest.raises(StoreError, match="sqlite:///FILE or postgresql://"):
        open_database(url)
