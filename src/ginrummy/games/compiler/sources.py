"""Which files a kernel is built from. Numba compiles in the functions and constants of every module that it uses."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import ginrummy

PACKAGE = Path(ginrummy.__file__).parent


def _files_run_by_importing(folder: Path, dotted_name: str) -> Iterator[Path]:
    for part in dotted_name.split("."):
        folder /= part
        yield from filter(Path.is_file, (folder / "__init__.py", folder.with_suffix(".py")))


@cache
def _imported_by(source: Path, package: Path) -> frozenset[Path]:
    found: set[Path] = set()
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]  # each may itself be a module
        else:
            continue
        for name in names:
            if name.partition(".")[0] == package.name:
                found.update(_files_run_by_importing(package.parent, name))
    return frozenset(found)


def sources_of(source: Path, package: Path = PACKAGE) -> list[Path]:
    """This file, and every file of the package that it imports, however indirectly. ruff forbids relative imports."""
    found, unread = {source}, [source]
    while unread:
        new = _imported_by(unread.pop(), package) - found
        found |= new
        unread += new
    return sorted(found)
