from pathlib import Path
from xml.etree import ElementTree

import pytest

from ginrummy.games.gin.bots import LEVELS
from ginrummy.web import assets

STATIC = Path(assets.__file__).with_name("static")


def test_indents_and_comments_that_begin_a_line_are_dropped_and_lines_keep_their_numbers():
    source = b'// Why.\n/**\n * @param a\n */\nf("http://x/*", "*/"); // stays\n  /** @type {A} */ (a).b();\n  c();\n'
    assert assets.without_comments(source) == b'\n\n\n\nf("http://x/*", "*/"); // stays\n (a).b();\nc();\n'


def test_no_script_has_a_template_literal_that_dropping_comments_would_change():
    scripts = sorted(STATIC.rglob("*.js"))
    assert len(scripts) > 50
    for path in scripts:
        served = assets.files()[path.relative_to(STATIC).as_posix()]
        backticks = 0
        for written, sent in zip(path.read_bytes().split(b"\n"), served.split(b"\n"), strict=True):
            assert written == sent or backticks % 2 == 0, (path.name, written)
            backticks += sent.count(b"`")


def test_every_level_has_a_portrait():
    sprite = ElementTree.fromstring(assets.files()["portraits.svg"])
    assert {node.get("id") for node in sprite.iter()} >= {*LEVELS, "friend"}


def test_what_the_tables_share_imports_no_game_and_no_game_imports_another():
    for script in (name for name in assets.files() if name.endswith(".js")):
        _, folder, *rest = script.split("/")
        games = {name.split("/")[2] for name in assets.modules_of(script) if name.startswith("js/games/")}
        if folder == "games":
            assert games == {rest[0]}, script
        elif folder in ("board", "coach", "ending", "rummy", "table", "ui"):
            assert not games, script


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_only_scripts_and_styles_go_without_the_headers_that_guard_a_document(site):
    paths = ["/", "/api/games", "/nowhere.js", *map(assets.address, ("pack.svg", "css/base.css", "js/ui/dom.js"))]
    answers = [site.player().http.get(path).headers for path in paths]
    assert all("frame-ancestors 'none'" in each["content-security-policy"] for each in answers)
    for name in ("referrer-policy", "x-frame-options", "cross-origin-opener-policy", "permissions-policy"):
        assert [name in each for each in answers] == [True] * 4 + [False] * 2


def test_a_page_has_the_messages_of_a_module_that_it_imports_by_its_game(monkeypatch):
    monkeypatch.setattr(assets.catalogues, "for_scripts", lambda _language, sources: sorted(sources))
    sources = assets.messages.__wrapped__("es", "js/pages/fair-play.js")
    assert b"games/gin/deals.js" in sources
    assert b"games/cribbage/deals.js" in sources
    assert "js/games/cribbage/deals.js" not in assets.modules_of("js/pages/fair-play.js")
