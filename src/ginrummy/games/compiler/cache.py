"""The kernel cache: machine code on disk, so that only the first process has to compile.

Numba's own cache notices a change only in a kernel's own file, and fails for good on a damaged one. Here a folder is
named after a hash of all the kernel's sources, and a file that fails its checksum is compiled again and replaced.
"""

import os
import pickle
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from uuid import uuid4

import llvmlite
import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from platformdirs import user_cache_path

_TOOLCHAIN = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
_CHECKSUM_BYTES = sha256().digest_size
_NAME_DIGITS = 16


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
    digest = sha256(repr(_TOOLCHAIN).encode())
    for source in sources:
        digest.update(source.read_bytes())
    for root in filter(Path.is_absolute, _cache_roots()):
        folder = root / f"kernels-{digest.hexdigest()[:_NAME_DIGITS]}"
        with suppress(OSError):
            root.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(mode=0o700, exist_ok=True)
            if _is_private(root) and _is_private(folder) and os.access(folder, os.W_OK):
                return folder
    return None


def _read_checked(path: Path) -> bytes | None:
    """None if the file is missing or damaged. Damaged machine code could still unpickle, and then crash."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, contents = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return contents if sha256(contents).digest() == checksum else None


def _write_checked(path: Path, contents: bytes) -> None:
    """Replace the file in one step, if it can be written: a full disk costs only the next process's time."""
    unfinished = path.with_suffix(f".{uuid4().hex}.part")
    try:
        with open(unfinished, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(sha256(contents).digest() + contents)
        unfinished.replace(path)
    except OSError:
        with suppress(OSError):
            unfinished.unlink()


class KernelCache(NullCache):
    """What a Numba dispatcher asks before it compiles. Each signature and processor has its own file."""

    def __init__(self, folder: Path, kernel_name: str) -> None:
        self._folder, self._kernel_name = folder, kernel_name

    def _path(self, signature: Any, context: Any) -> Path:
        variant = sha256(repr((signature, context.codegen().magic_tuple())).encode())
        return self._folder / f"{self._kernel_name}-{variant.hexdigest()[:_NAME_DIGITS]}.kernel"

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        contents = _read_checked(self._path(sig, target_context))
        if contents is None:
            return None
        return CompileResult._rebuild(target_context, *pickle.loads(contents))  # type: ignore[no-untyped-call]

    def save_overload(self, sig: Any, cres: Any) -> None:
        if not cres.library.has_dynamic_globals:  # addresses that hold only in this process
            _write_checked(self._path(sig, cres.target_context), dumps(cres._reduce()))  # type: ignore[no-untyped-call]
