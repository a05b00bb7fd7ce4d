"""A bot's author keeps the arena's matches, and learns from them."""

import json
import shlex
import sys
from importlib.metadata import version

import pytest

from ginrummy.games.registry import GAMES
from tests.cli.running import ginrummy, refusal
from tests.lab.test_outside import shell

SHORT = {"cribbage": "target=61", "chinchon": "limit=20", "gin": "target=30"}
LOGGER = """
import json, os, sys
for line in sys.stdin:
    with open(sys.argv[1], "a") as log:
        print(json.dumps([os.getpid(), json.loads(line)]), file=log)
    print(json.loads(line)["legal"][-1], flush=True)
"""


def arena(*more, game="gin", players=("easy", "medium"), matches=3, jobs=1):
    options = {"game": game, "matches": matches, "jobs": jobs, "rules": SHORT.get(game, "target=300")}
    return ginrummy(
        "arena", *players, "--json", *(f"--{key}={value}" for key, value in options.items()), *map(str, more)
    )


def untimed(ran):
    return json.loads(ran.out) | {"ms_per_decision": None}


def records_in(folder):
    return [json.loads(path.read_text()) for path in sorted(folder.glob("*.json"))]


@pytest.mark.parametrize("game", GAMES)
def test_each_match_is_a_record_from_the_first_players_side_and_changes_no_result(game, tmp_path):
    report = untimed(arena("--records", tmp_path / "new" / "games", game=game))
    first, mirrored, odd = records = records_in(tmp_path / "new" / "games")
    assert report == untimed(arena(game=game))
    assert sum(record["result"]["winner"] == "you" for record in records) == report["wins"]
    assert first["hands"][0]["deck"] == mirrored["hands"][0]["deck"] != odd["hands"][0]["deck"]
    assert [record["first_dealer"] for record in records] == ["opponent", "you", "opponent"]
    assert ginrummy("verify", str(tmp_path / "new" / "games")).out.endswith("3 records hold.\n")
    assert "medium makes from its own view" in ginrummy("verify", "-", given=json.dumps(mirrored)).out
    for change in ({"seed": 1}, {"match": 3}):
        forged = json.dumps(first | {"arena": first["arena"] | change})
        assert "but the arena's seed" in refusal(ginrummy("verify", "-", given=forged))


def test_workers_write_the_same_records(tmp_path):
    for jobs in (1, 2):
        arena("--records", tmp_path / str(jobs), matches=5, jobs=jobs)
    assert len(records_in(tmp_path / "1")) == 5
    assert records_in(tmp_path / "1") == records_in(tmp_path / "2")


def test_a_folder_that_is_used_or_cannot_be_written_is_refused_before_play(tmp_path):
    (earlier := tmp_path / "match-0009.json").write_text("mine")
    players = (f"cmd:touch {tmp_path}/started", "easy")
    assert "already has match-0009.json" in refusal(arena("--records", tmp_path, players=players))
    for folder in (earlier, earlier / "inside"):
        assert "Cannot write to" in refusal(arena("--records", folder, players=players))
    assert ([*tmp_path.iterdir()], earlier.read_text()) == ([earlier], "mine")


def test_a_program_that_fails_leaves_the_finished_matches_and_the_view_that_it_failed_on(tmp_path):
    (tmp_path / "bot.py").write_text(LOGGER)
    once = shell(f"mkdir {tmp_path}/once 2> /dev/null && exec {sys.executable} {tmp_path}/bot.py {tmp_path}/log")
    line = refusal(arena("--records", tmp_path / "games", players=("easy", f"cmd:{once}"), matches=2))
    assert "exited with status 1" in line
    assert line.endswith("games/match-0002.view")
    assert ginrummy("bot", "easy", given=(tmp_path / "games/match-0002.view").read_text()).status == 0
    assert ginrummy("verify", str(tmp_path / "games")).out.endswith("1 record holds.\n")


@pytest.mark.parametrize(
    "game", [game if game == "gin" else pytest.param(game, marks=pytest.mark.slow) for game in GAMES]
)
def test_a_program_is_told_how_earlier_hands_ended_and_never_meets_a_deal_twice(game, tmp_path):
    (tmp_path / "bot.py").write_text(LOGGER)
    program = "cmd:" + shlex.join([sys.executable, f"{tmp_path}/bot.py", f"{tmp_path}/log"])
    longer = () if game in ("cribbage", "chinchon") else ("--rules", f"target={100 if game == 'gin' else 3000}")
    arena("--records", tmp_path / "games", *longer, game=game, players=(program, "easy"), matches=2)
    copies = {}
    for process, view in map(json.loads, (tmp_path / "log").read_text().splitlines()):
        copies.setdefault(process, []).append(view)
    for views, record in zip(copies.values(), records_in(tmp_path / "games"), strict=True):
        results = [hand["result"] | {"seal": None, "secret": None, "cut": ""} for hand in record["hands"]]
        assert all(view["earlier_hands"] == results[: view["hand_number"] - 1] for view in views)
        assert sum(view["cards"] == views[0]["cards"] and view["events"] == views[0]["events"] for view in views) == 1
    latest = max((view for views in copies.values() for view in views), key=lambda view: view["hand_number"])
    assert latest["earlier_hands"]
    bare = {key: value for key, value in latest.items() if key != "earlier_hands"}
    told, untold = ginrummy(
        "bot", "medium", "--game", game, given=f"{json.dumps(latest)}\n{json.dumps(bare)}"
    ).out.splitlines()
    assert told == untold


def test_one_bad_file_is_named_and_the_rest_are_read(tmp_path):
    arena("--records", tmp_path, matches=2)
    (tmp_path / "a.json").write_text("{")
    for command, kept in (("verify", "2 records hold, and 2 failed."), ("review", "Gin Rummy: 2 matches")):
        ran = ginrummy(command, str(tmp_path), str(tmp_path / "match-0001.json"), str(tmp_path / "gone.json"))
        assert (ran.status, kept in ran.out) == (1, True)
        assert f"{tmp_path}/a.json: The file is cut short" in ran.err
        assert "gone.json: No such file" in ran.err


@pytest.mark.parametrize(
    "game", [game if game == "gin" else pytest.param(game, marks=pytest.mark.slow) for game in GAMES]
)
def test_the_sum_of_many_agrees_with_each_ones_review(game, tmp_path):
    arena(
        "--records",
        tmp_path,
        game=game,
        players=("random" if "random" in GAMES[game].yardsticks else "easy", "easy"),
        matches=2,
    )
    reviews = {str(path): json.loads(ginrummy("review", str(path), "--json").out) for path in tmp_path.iterdir()}
    decisions = {
        (file, each["hand_number"], each["step"]): each for file in reviews for each in reviews[file]["decisions"]
    }
    (summed,) = json.loads(ginrummy("review", str(tmp_path), "--json").out)["games"]
    slips = sorted((each["cost"] for each in decisions.values() if each["cost"] >= 0.01), reverse=True)
    assert (summed["decisions"], sum(kind["count"] for kind in summed["kinds"])) == (len(decisions), len(slips))
    assert summed["cost"] == pytest.approx(sum(review["cost"] for review in reviews.values()))
    assert [each["cost"] for each in summed["worst"]] == slips[:10]
    worst = summed["worst"][0]
    decision = decisions[worst["file"], worst["hand_number"], worst["step"]]
    assert (worst["played"]["move"], worst["best"]["move"]) == (decision["played"], decision["best"])
    printed = ginrummy("review", str(tmp_path)).out
    place = f"{worst['file']}, hand {worst['hand_number']}, move {worst['step'] + 1}: {decision['played']} cost"
    for words in (
        place,
        " ".join(worst["view"]["cards"]),
        f"Better: {decision['best']}.",
        summed["kinds"][0]["advice"],
    ):
        assert words in printed


@pytest.mark.slow
def test_records_that_are_shared_among_processes_give_the_same_sum(tmp_path, monkeypatch):
    arena("--records", tmp_path, matches=6)
    (tmp_path / "match-0005.json").write_text("")
    alone = ginrummy("review", str(tmp_path), "--jobs=1")
    monkeypatch.setattr("ginrummy.cli.record_files._SECONDS_WORTH_SHARING", 0)
    assert ginrummy("review", str(tmp_path), "--jobs=2") == alone


def test_the_version_is_the_packages():
    assert ginrummy("--version") == (0, f"ginrummy {version('ginrummy')}\n", "")


def test_the_help_has_a_view_of_every_game_that_can_be_answered():
    printed = ginrummy("bot", "--help").out
    views = [line.removeprefix("  A view: ") for line in printed.splitlines() if line.startswith("  A view: ")]
    for game, view in zip(GAMES, views, strict=True):
        assert ginrummy("bot", "easy", "--game", game, given=view).status == 0
    assert all(f"| {move} " in printed for move in ("knock", "claim", "close"))
    assert "flush=True" in ginrummy("arena", "--help").out
