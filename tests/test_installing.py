"""Installed outside the checkout, the site serves a playable match."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.server import Server
from tests.clients import Player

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


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_site_serves_a_playable_match(package, tmp_path, sqlite_url):
    environment, source, versions = tmp_path / "environment", tmp_path / "source", tmp_path / "versions.txt"
    source.mkdir()
    versions.write_text(run(UV, "export", "--frozen", "--no-dev", "--no-hashes", "--no-emit-project", cwd=ROOT))
    run(UV, "venv", "--python", sys.executable, environment)
    run(UV, "pip", "install", "--python", environment, "--constraints", versions, package(source))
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
