"""Installed outside the checkout, the site serves a playable match."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import psutil
import pytest

from ginrummy.cli import build_app
from harness.server import Server
from tests.clients import Player
from tests.waiting import eventually

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV") or shutil.which("uv") or "uv"


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def wheel(folder):
    run(UV, "build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Of the files as they are now, whether or not they have been committed."""
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "src", folder / "src")
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@test", "commit", "-m", "test"],
    ):
        run("git", *command, cwd=folder)
    return f"git+{folder.as_uri()}"


def installed_in(tmp_path, package):
    environment, source, versions = tmp_path / "environment", tmp_path / "source", tmp_path / "versions.txt"
    source.mkdir()
    versions.write_text(run(UV, "export", "--frozen", "--no-dev", "--no-hashes", "--no-emit-project", cwd=ROOT))
    run(UV, "venv", "--python", sys.executable, environment)
    run(UV, "pip", "install", "--python", environment, "--constraints", versions, package(source))
    return environment


@pytest.mark.parametrize("package", [wheel, git_url])
@pytest.mark.slow
def test_an_installed_site_serves_a_playable_match(package, tmp_path, sqlite_url):
    environment = installed_in(tmp_path, package)
    with Server(sqlite_url, command=[str(environment / "bin/ginrummy"), "serve"]) as server:
        player = Player.of(server)
        match = player.finish(player.start("hard", target=1))
        files = re.findall(r'"(/static/[^"]+)"', player.http.get(f"/play/{match['id']}").text)
        assert len(files) > 20
        assert {player.http.get(file).status_code for file in files} == {200}
    (installed,) = environment.glob("lib/*/site-packages/ginrummy")

    def shipped(package_root):
        return {path.relative_to(package_root) for path in package_root.rglob("*.*") if "__pycache__" not in path.parts}

    assert shipped(installed) == shipped(ROOT / "src/ginrummy")


@pytest.mark.slow
def test_the_manuals_bot_runs_as_written_from_a_wheel_and_its_commands_find_its_worst_move(tmp_path, monkeypatch):
    manual = (ROOT / "docs/bots.md").read_text()
    program, commands = (re.search(f"```{kind}\n(.*?)```", manual, re.DOTALL)[1] for kind in ("python", "sh"))
    monkeypatch.setenv("PATH", str(installed_in(tmp_path, wheel) / "bin"), prepend=":")
    (tmp_path / "my_bot.py").write_text(program)
    played, verified, reviewed = (run("sh", "-c", command, cwd=tmp_path) for command in commands.splitlines())
    assert "of 20 matches" in played
    assert verified.endswith("20 records hold.\n")
    file, hand, move, text = re.search(r"(games/\S+), hand (\d+), move (\d+): (.*) cost", reviewed).groups()
    assert json.loads((tmp_path / file).read_text())["hands"][int(hand) - 1]["moves"][int(move) - 1] == text
    assert "Better: " in reviewed


@pytest.mark.slow
def test_the_dockerfiles_commands_give_a_site_that_keeps_its_matches_in_the_volume(tmp_path, monkeypatch):
    """With its folders moved into a clean one, on loopback, and as this user."""
    text = re.sub("/opt/|/var/lib", lambda found: f"{tmp_path}{found[0]}", (ROOT / "Dockerfile").read_text())
    steps = re.findall(r"^([A-Z]+) (.+)", text.replace("0.0.0.0", "127.0.0.1").replace(" -o nobody", ""), re.MULTILINE)
    said = dict(steps)
    (folder := Path(said["WORKDIR"])).mkdir(parents=True)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=":")
    for instruction, words in steps:
        if instruction == "COPY":
            *sources, target = words.split()
            run("cp", "-R", *(ROOT / source for source in sources), target, cwd=folder)
        elif instruction == "RUN":
            run("sh", "-c", words, cwd=folder)
        elif instruction == "ENV":
            for variable in os.path.expandvars(words).split():
                monkeypatch.setenv(*variable.split("=", 1))
    with Server("", command=json.loads(said["ENTRYPOINT"]) + json.loads(said["CMD"])) as server:
        player = Player.of(server)
        match = player.finish(player.start("hard", target=1))
        server.stop()
        server.start()
        assert (player.reload(match), str(folder) in psutil.Process(server.process.pid).cmdline()[0]) == (match, True)
    assert [file.name for file in Path(said["VOLUME"]).glob("*.db*")] == ["ginrummy.db"]
    assert f"data:{said['VOLUME'].removeprefix(str(tmp_path))}\n" in (ROOT / "compose.yaml").read_text()


@pytest.mark.parametrize("library", ["llvmlite", "numba", "uvicorn"])
def test_a_library_whose_insides_we_use_has_an_upper_bound(library):
    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert [each for each in requirements if each.startswith(library) and "<" in each]


def test_an_intel_mac_is_told_why_it_cannot_be_set_up(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts", ignore=shutil.ignore_patterns("node_modules"))
    (tmp_path / "platform.py").write_text("system, machine = lambda: 'Darwin', lambda: 'x86_64'")
    ran = subprocess.run(["scripts/serve"], cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (ran.returncode, "Intel Macs" in ran.stderr, (tmp_path / ".tools").exists()) == (1, True, False)


@pytest.fixture(scope="module")
def lowest(tmp_path_factory):
    """The command, installed with the lowest version of each dependency that pyproject.toml allows."""
    environment = tmp_path_factory.mktemp("lowest")
    install = (UV, "pip", "install", "--python", environment)
    run(UV, "venv", "--python", sys.executable, environment)
    # http-ece, which pywebpush needs, has no wheels.
    oldest_wheels = ("--resolution", "lowest-direct", "--only-binary", ":all:", "--no-binary", "http-ece")
    run(*install, *oldest_wheels, "--requirements", ROOT / "pyproject.toml", "--extra", "postgres")
    run(*install, "--no-deps", wheel(tmp_path_factory.mktemp("wheel")))
    return str(environment / "bin/ginrummy")


@pytest.mark.slow
def test_every_command_has_help_on_the_lowest_versions(lowest):
    listed = run(lowest, "--help")
    for command in build_app().registered_commands:
        assert command.name in listed
        assert f"ginrummy {command.name}" in run(lowest, command.name, "--help")


@pytest.mark.slow
def test_the_site_plays_and_is_copied_on_the_lowest_versions(lowest, database_url, tmp_path):
    with Server(database_url, command=[lowest, "serve"], workers=2, metrics_token="t") as server:
        player = Player.of(server)
        player.http.headers["authorization"] = "Bearer t"
        match = player.finish(player.daily())
        for path in ("/", "/me", "/daily", f"/play/{match['id']}", "/api/me/export", "/openapi.json", "/metrics"):
            assert player.http.get(path).status_code == 200
    assert "1 matches" in run(lowest, "copy", tmp_path / "copy.db", "--database", database_url)


@pytest.mark.slow
def test_master_plays_on_the_lowest_versions(lowest, sqlite_url, tmp_path):
    with Server(sqlite_url, command=[lowest, "serve"], cache_dir=tmp_path / "kernels") as server:
        player = Player.of(server)
        match = player.move(player.start(), "deal")
        hint = f"/api/matches/{match['id']}/hint"
        eventually(lambda: player.http.get(hint).status_code != 503, seconds=600)  # the kernels are compiling
        assert player.get(hint)["moves"]
        assert player.finish(player.start("master", target=1))["result"]
