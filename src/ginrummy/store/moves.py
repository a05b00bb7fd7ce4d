"""The read and the write of a move. They are most of what a site runs, so they are SQL for the driver itself."""

from typing import NamedTuple

import orjson

from ginrummy.store.database import Connection, Database, DriverSql
from ginrummy.store.hands import StoredShowdown
from ginrummy.store.matches import MatchRow, SeatedMatch, SeatRow, seated_from

_COLUMNS = [f"matches.{name}" for name in MatchRow._fields]
_COLUMNS += [f"{side}.{name}" for side in ("own", "other") for name in SeatRow._fields]
_BOOLEANS = [place for place, column in enumerate(_COLUMNS) if column.endswith((".in_hand", ".ranked", ".helped"))]
_STEP = MatchRow._fields[MatchRow._fields.index("seq") :]


def _read(json_array: str, joined: str) -> str:
    # As JSON: a driver pays for each column, and SQLite's gives up the interpreter lock for each.
    # A cut is letters and digits, so it needs no escaping.
    return f"""
        SELECT CAST({json_array}({", ".join(_COLUMNS)}) AS TEXT),
            (SELECT {joined}('[' || number || ',"' || cut || '",' || showdown || ']', ',')
            FROM hands WHERE hands.match_id = matches.id)
        FROM matches
        JOIN seats AS own ON own.match_id = matches.id
        JOIN seats AS other ON other.match_id = matches.id AND other.seat <> own.seat
        JOIN devices ON devices.player_id = own.player_id
        WHERE matches.id = :id AND devices.token_hash = :token_hash"""


_UPDATE = f"UPDATE matches SET {', '.join(f'{name} = :{name}' for name in _STEP)} WHERE id = :id AND seq = :seen_seq"
_AS_CACHED = """
    AND EXISTS (SELECT 1 FROM seats JOIN devices ON devices.player_id = seats.player_id
        WHERE match_id = :id AND token_hash = :token_hash AND helped = :helped AND ranked = :ranked)"""
_READ = DriverSql.of(_read("json_array", "group_concat"), postgresql=_read("json_build_array", "string_agg"))
_WRITE, _WRITE_UNREAD = DriverSql.of(_UPDATE), DriverSql.of(_UPDATE + _AS_CACHED)


class Step(NamedTuple):
    """If `before` came from a cache, `unread` is the device's token hash and its seat as cached."""

    before: MatchRow
    after: MatchRow
    unread: tuple[str, SeatRow] | None


def load(database: Database, match_id: str, token_hash: str) -> tuple[SeatedMatch, list[StoredShowdown]] | None:
    """A device's match, and its showdowns in order."""
    found = database.read_one(_READ, {"id": match_id, "token_hash": token_hash})
    if found is None:
        return None
    columns, showdowns = orjson.loads(found[0]), orjson.loads(f"[{found[1] or ''}]")
    for place in _BOOLEANS:  # SQLite has none
        columns[place] = bool(columns[place])
    return seated_from(columns), sorted(showdowns)


def advance(within: Database | Connection, step: Step) -> bool:
    """False if another request moved the match on first, which settles every race.

    An unread step also checks all that can change without `seq`. Given the database, it commits by itself.
    """
    sql, values = _WRITE, step.after._asdict() | {"seen_seq": step.before.seq}
    if step.unread:
        token_hash, own = step.unread
        sql, values = _WRITE_UNREAD, values | {"token_hash": token_hash, "helped": own.helped, "ranked": own.ranked}
    if isinstance(within, Database):
        return within.write_one(sql, values) == 1
    return within.exec_driver_sql(sql.in_dialect(within.dialect), values).rowcount == 1
