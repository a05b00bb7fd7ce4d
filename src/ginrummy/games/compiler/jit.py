"""The two decorators of compiled code: `kernel` for what Python calls, and `jitable` for what kernels call."""

from collections.abc import Callable
from inspect import getfile
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from ginrummy.games import card
from ginrummy.games.compiler.cache import KernelCache, cache_folder
from ginrummy.games.compiler.sources import sources_of

Function = TypeVar("Function", bound=Callable[..., Any])
Floats: TypeAlias = NDArray[np.float32]
# One element of a structured array, and the array. Numba reads and writes their fields as attributes.
Struct: TypeAlias = Any
Structs: TypeAlias = Any

# Kernels never allocate, so they can do without reference counts, which would cost an atomic operation a call.
_OPTIONS: Any = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def jitable(function: Function) -> Function:
    """Let kernels call this function. It is compiled as a part of them."""
    register_jitable(**_OPTIONS)(function)
    return function


def kernel(function: Function) -> Function:
    """Compile this function at its first call, or load it from the cache if there is one. It releases the GIL."""
    dispatcher: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    folder = cache_folder(sources_of(Path(getfile(function))))
    if folder is not None:
        dispatcher._cache = KernelCache(folder, function.__qualname__)
    return cast(Function, dispatcher)


def jitable_as_signed(look_up: Callable[[int], int]) -> None:
    """A sum of bytes is unsigned to Numba, and would wrap round when subtracted from."""
    unsigned = numba.njit(inline="always")(look_up)
    overload(look_up, jit_options=_OPTIONS)(lambda some: lambda some: np.int64(unsigned(some)))


jitable(card.card_value)
