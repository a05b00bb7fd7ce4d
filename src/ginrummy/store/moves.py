"""The read and the write of a move. They are most of what a site runs, so they are SQL for the driver itself."""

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


_READ = DriverSql.of(_read("json_array", "group_concat"), postgresql=_read("json_build_array", "string_agg"))
_WRITE = DriverSql.of(
    f"UPDATE matches SET {', '.join(f'{name} = :{name}' for name in _STEP)} WHERE id = :id AND seq = :seen_seq"
)


def load(database: Database, match_id: str, token_hash: str) -> tuple[SeatedMatch, list[StoredShowdown]] | None:
    """A device's match, and its showdowns in order."""
    found = database.read_one(_READ, {"id": match_id, "token_hash": token_hash})
    if found is None:
        return None
    columns, showdowns = orjson.loads(found[0]), orjson.loads(f"[{found[1] or ''}]")
    for place in _BOOLEANS:  # SQLite has none
        columns[place] = bool(columns[place])
    return seated_from(columns), sorted(showdowns)


def advance(within: Database | Connection, row: MatchRow) -> bool:
    """False if another request moved the match on first, which settles every race. A database commits by itself."""
    values = row._asdict() | {"seen_seq": row.seq - 1}
    if isinstance(within, Database):
        return within.write_one(_WRITE, values) == 1
    return within.exec_driver_sql(_WRITE.in_dialect(within.dialect), values).rowcount == 1
