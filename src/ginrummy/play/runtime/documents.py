"""Replies as JSON text."""

import gzip
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

import orjson
from pydantic import BaseModel

T = TypeVar("T")

GZIP_LEVEL = 5


def as_json(content: object) -> bytes:
    if isinstance(content, BaseModel):  # a record, which people open and read
        return content.model_dump_json(indent=1).encode()
    return orjson.dumps(content, default=BaseModel.model_dump)


@dataclass(frozen=True, slots=True)
class Packed(Generic[T]):
    """A `T` as compressed JSON. It passes between processes for next to nothing, where the value itself would not."""

    gzipped: bytes


@dataclass(frozen=True, slots=True)
class Pieces(Generic[T]):
    """A `T` as JSON that is made as it is read."""

    text: Iterator[bytes]


def packed(make: Callable[[], T]) -> Packed[T]:
    return Packed(gzip.compress(as_json(make()), GZIP_LEVEL))
