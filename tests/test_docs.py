"""The docs name every setting, route, command, rule and limit, and their links and examples work."""

import doctest
import re
from pathlib import Path

import pytest

from ginrummy import rules
from ginrummy.cli import build_app
from ginrummy.play.runtime import limits
from ginrummy.rules.house import CLASSIC_VALUES
from ginrummy.web.settings import PREFIX, Settings

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md"]


def missing_from(page, names):
    text = (ROOT / page).read_text()
    return [name for name in names if name not in text]


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_setting_and_rate_limit_is_documented():
    rates = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    assert missing_from("docs/deployment.md", [PREFIX + name.upper() for name in Settings.model_fields]) == []
    assert missing_from("docs/deployment.md", [f"{rate.most:,} in {rate.minutes} min" for rate in rates]) == []


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_every_route_is_documented(site):
    paths = site.player().get("/openapi.json")["paths"]
    assert missing_from("docs/api.md", [f"{method.upper()} {path}`" for path in paths for method in paths[path]]) == []


def test_every_command_public_name_and_rule_is_documented():
    assert missing_from("README.md", [f"`{command.name}" for command in build_app().registered_commands]) == []
    assert missing_from("docs/library.md", [f"`{name}" for name in rules.__all__]) == []
    assert missing_from("docs/rules.md", [f"`{key}`" for key in CLASSIC_VALUES]) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def is_there(file, heading):
        target = page.parent / file if file else page
        return target.exists() and (not heading or heading in anchors_in(target))

    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text())
    assert [link for link in links if not is_there(*link)] == []


def test_the_manual_is_short_and_the_readme_lists_its_pages():
    assert sum(len(page.read_text().split()) for page in MANUAL) < 26_000
    assert missing_from("README.md", [f"](docs/{page.name})" for page in MANUAL[1:]]) == []


def test_the_source_files_that_the_manual_names_exist():
    files = [str(file) for folder in ("src", "tests", "scripts") for file in (ROOT / folder).rglob("*.*")]
    named = {name for page in MANUAL for name in re.findall(r"`([\w/-]+\.(?:py|js))`", page.read_text())}
    assert named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_the_librarys_examples_run():
    outcome = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)
