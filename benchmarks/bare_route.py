"""The load benchmark's peer: a bare FastAPI route with one read and one commit, on the site's own database layer."""

import argparse

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel
from sqlalchemy import Column, Integer, MetaData, Table, bindparam, insert, select, update

from ginrummy.store.database import Database
from ginrummy.web.server import UVICORN_OPTIONS, listen

COUNTERS = 1000

counters = Table("bare_counters", MetaData(), Column("id", Integer, primary_key=True), Column("seq", Integer))
READ = select(counters.c.seq).where(counters.c.id == bindparam("counter"))
WRITE = update(counters).where(counters.c.id == bindparam("counter"))


class Step(BaseModel):
    by: int


class Counted(BaseModel):
    seq: int


def bare_app(database: Database) -> FastAPI:
    app = FastAPI()

    @app.post("/counters/{counter}")
    def count(counter: int, step: Step) -> Counted:
        with database.reading() as connection:
            seq = connection.execute(READ, {"counter": counter}).scalar_one() + step.by
        with database.writing(one_statement=True) as connection:
            connection.execute(WRITE, {"counter": counter, "seq": seq})
        return Counted(seq=seq)

    app.get("/healthz")(lambda: None)
    return app


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--database")
    arguments = parser.parse_args()
    database, listener = Database(arguments.database), listen("127.0.0.1", arguments.port)
    with database.writing() as connection:
        counters.create(connection)
        connection.execute(insert(counters), [{"id": counter, "seq": 0} for counter in range(COUNTERS)])
    print(f"Listening on :{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(bare_app(database), **UVICORN_OPTIONS)).run([listener])


if __name__ == "__main__":
    main()
