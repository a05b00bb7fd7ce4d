"""Runs the client's tests, which need no DOM, under Node."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import playwright
import pytest

from ginrummy.store.modes import MODES
from tests.play.friends import Pair

# Playwright carries a Node of its own, so the tests need no other.
NODE = shutil.which("node", path=Path(playwright.__file__).with_name("driver")) or "node"


def never_closing(pair):
    """The host's states in a hand of Chinchón with every reshuffle, where jokers are taken and thrown again."""
    while not (state := pair.host.get(pair.path))["hands"]:
        yield state
        mover = pair.host if state["view"]["legal"] else pair.guest
        view = (match := mover.get(pair.path))["view"]
        takes = view["pile"][-1:] == ["JK"] and len(view["events"]) % 3
        mover.move(
            match, view["legal"][len(view["loose_after"]) - 1] if view["loose_after"] else "take" if takes else "draw"
        )
    yield state


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_clients_logic(site, tmp_path):
    player = site.player()
    matches = [player.start("hard", opening_offer=True), player.start("easy"), player.daily()]
    matches += [player.start(hollywood=True, target=10, gin_boxes=1, next_dealer=who) for who in ("winner", "loser")]
    (tmp_path / "matches.json").write_text(json.dumps([[match, *player.states(match)] for match in matches]))
    rules = [{}, {"target": 61, "count_own": True, "muggins": True}]
    games = [player.post("/api/matches", {"game": "cribbage", "level": "medium", "rules": each}) for each in rules]
    (tmp_path / "cribbage.json").write_text(json.dumps([[match, *player.states(match)] for match in games]))
    rules = [{"limit": 50}, {"wild": "jokers", "eights_and_nines": True}, {"wild": "ace", "limit": 50}]
    games = [player.post("/api/matches", {"game": "chinchon", "level": "medium", "rules": each}) for each in rules]
    played = [[match, *player.states(match)] for match in games]
    pair = Pair(player, site.player(), game="chinchon", wild="jokers").seat().deal()
    (tmp_path / "chinchon.json").write_text(json.dumps([*played, list(never_closing(pair))]))
    rules = [{"target": 1500}, {"target": 1, "draw": 1, "canastas_to_go_out": 1}]
    games = [player.post("/api/matches", {"game": "canasta", "level": "medium", "rules": each}) for each in rules]
    (tmp_path / "canasta.json").write_text(json.dumps([[match, *player.states(match)] for match in games]))
    rules = [{"target": 400}, {"target": 1, "opening": 0, "opening_needs_run": False, "atu": False}]
    games = [player.post("/api/matches", {"game": "remi", "level": "medium", "rules": each}) for each in rules]
    (tmp_path / "remi.json").write_text(json.dumps([[match, *player.states(match)] for match in games]))
    ran = subprocess.run(
        [NODE, "--test", *Path(__file__).parent.glob("*.test.js")],
        env=os.environ | {"PLAYED": str(tmp_path), "MODES": json.dumps(MODES)},
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
