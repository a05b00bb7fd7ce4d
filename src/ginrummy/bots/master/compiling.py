"""How kernels are compiled, and where the machine code is kept.

Numba's own cache notices a change only in a kernel's own file, so the folder is named after a hash of every source
that the kernel may call.
"""

import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from inspect import getmembers, isfunction
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import overload, register_jitable
from numpy.typing import NDArray
from platformdirs import user_cache_path

from ginrummy.rules import card, solver

Function = TypeVar("Function", bound=Callable[..., Any])
Floats: TypeAlias = NDArray[np.float32]
# One element of a structured array, and the array. Numba reads and writes their fields as attributes.
Record: TypeAlias = Any
Records: TypeAlias = Any

# Kernels never allocate, so they can do without reference counts, which would cost an atomic operation a call.
_OPTIONS: Any = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_PACKAGE = Path(__file__).parent
_RULES_SOURCES = [Path(solver.__file__).with_name(f"{name}.py") for name in ("card", "hand", "showdown", "solver")]
SOURCES = [*sorted(_PACKAGE.glob("*.py")), *_RULES_SOURCES]


def jitable(function: Function) -> Function:
    """Let kernels call this function. It is compiled as a part of them."""
    register_jitable(**_OPTIONS)(function)
    return function


def _cache_roots() -> Iterator[Path]:
    if chosen := os.environ.get("GINRUMMY_CACHE_DIR") or os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen).absolute() / "ginrummy"
    with suppress(RuntimeError, KeyError):  # no home folder
        yield user_cache_path("ginrummy")
    with suppress(OSError, AttributeError):  # no temporary folder, or no user ids
        yield Path(tempfile.gettempdir()) / f"ginrummy-{os.getuid()}"


def _is_private(folder: Path) -> bool:
    """The cache is code that will be run, so nobody else may be able to write it."""
    if not hasattr(os, "getuid"):
        return True
    status = folder.stat()
    return status.st_uid == os.getuid() and not status.st_mode & 0o022


def cache_folder(sources: Iterable[Path]) -> Path | None:
    """A writable folder for the kernels built from exactly these sources. None if there is no such place."""
    digest = sha256(numba.__version__.encode())
    for source in sources:
        digest.update(source.read_bytes())
    for root in filter(Path.is_absolute, _cache_roots()):
        folder = root / f"kernels-{digest.hexdigest()[:16]}"
        with suppress(OSError):
            root.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(mode=0o700, exist_ok=True)
            if _is_private(root) and _is_private(folder) and os.access(folder, os.W_OK):
                return folder
    return None


class Compiler:
    """A decorator for the kernels that Python calls. They release the GIL, and are cached where that is possible."""

    def __init__(self, sources: Iterable[Path]) -> None:
        self._folder = cache_folder(sources)

    def __call__(self, function: Function) -> Function:
        compiled: Any = numba.njit(nogil=True, **_OPTIONS)(function)
        if self._folder is not None:
            settings: Any = numba.config
            usual, settings.CACHE_DIR = settings.CACHE_DIR, str(self._folder)
            try:
                with suppress(RuntimeError):  # the folder cannot be written after all
                    compiled.enable_caching()
            finally:
                settings.CACHE_DIR = usual
        return cast(Function, compiled)


kernel = Compiler(SOURCES)


def _jitable_as_signed(look_up: Callable[[int], int]) -> None:
    """A sum of bytes is unsigned to Numba, and would wrap round when subtracted from."""
    unsigned = numba.njit(inline="always")(look_up)
    overload(look_up, jit_options=_OPTIONS)(lambda some: lambda some: np.int64(unsigned(some)))


jitable(card.card_value)
for _, _function in getmembers(solver, isfunction):
    if _function in (solver.points, solver.highest_value):
        _jitable_as_signed(_function)
    elif _function.__module__ == solver.__name__:
        jitable(_function)
