"""Static files, under an address that changes whenever any of them does, so that no browser keeps a stale one."""

import fnmatch
import gzip
import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

import orjson

from ginrummy.language import catalogues
from ginrummy.web.canasta.pack import WITH_JOKERS
from ginrummy.web.chinchon.pack import SPANISH
from ginrummy.web.pack import FRENCH, portraits_svg
from ginrummy.web.remi.pack import TILES

MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_IMPORT = re.compile(r'^(?:import|\}) [^\n]*?"(\.[^"]+)";$', re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_ANY_GAMES_IMPORT = re.compile(r"\bimport\(`(\.[^`$]+)\$\{game\}([^`$]+)`\)")
# Only a comment that begins its line, which takes no parser to find. rjsmin drops spaces from nested template
# literals, and rcssmin from nested selectors.
_COMMENT = re.compile(rb"^ *(?://[^\n]*|/\*.*?\*/)|^ +", re.MULTILINE | re.DOTALL)


def without_comments(source: bytes) -> bytes:
    """Or indents. They weigh a quarter of the scripts and styles. Lines keep their numbers, to match the source."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


def _served(path: Path) -> bytes:
    return without_comments(path.read_bytes()) if path.suffix in (".css", ".js") else path.read_bytes()


@cache
def files() -> dict[str, bytes]:
    root = Path(__file__).with_name("static")
    found = {
        path.relative_to(root).as_posix(): _served(path)
        for path in sorted(root.rglob("*"))
        if path.suffix in MEDIA_TYPES
    }
    packs = {faces.sprite: faces.drawing().encode() for faces in (FRENCH, SPANISH, WITH_JOKERS, TILES)}
    return {**found, **packs, "portraits.svg": portraits_svg().encode()}


@cache
def release() -> str:
    translated = [path.read_bytes() for path in sorted(catalogues.FOLDER.glob("*.po"))]
    return sha256(repr((files(), translated)).encode()).hexdigest()[:10]


def address(name: str) -> str:
    return f"/static/{release()}/{name}"


@cache
def compressed(name: str) -> bytes:
    return gzip.compress(files()[name], mtime=0)


@cache
def _with_imports(script: str, *, later_too: bool = False) -> frozenset[str]:
    found, unread = {script}, [script]
    while unread:
        folder, source = posixpath.dirname(unread[-1]), files()[unread.pop()].decode()
        paths = _IMPORT.findall(source) + _LATER_IMPORT.findall(source) * later_too
        paths += [f"{start}*{end}" for start, end in _ANY_GAMES_IMPORT.findall(source) * later_too]
        wanted = [posixpath.normpath(f"{folder}/{path}") for path in paths]
        new = {name for each in wanted for name in (fnmatch.filter(files(), each) if "*" in each else [each])} - found
        found |= new
        unread += new
    return frozenset(found)


def modules_of(*scripts: str) -> frozenset[str]:
    """Scripts and all that they import. A page names them up front, and saves a round trip for each level."""
    return frozenset().union(*map(_with_imports, scripts))


def messages_address(language: str, script: str) -> str:
    return f"/messages/{release()}/{language}/{script}"


@cache
def messages(language: str, script: str) -> bytes:
    """A script that gives a page's own, and all that it may import, their messages in one language."""
    sources = {f"web/static/{module}" for module in _with_imports(script, later_too=True)}
    return b"self.messages=%b;" % orjson.dumps(catalogues.for_scripts(language, sources))
