"""Makes this version's folder, once: `python -m tests.released.making`.

The whole application serves it, with its child processes, on a clock that can be set. `answers` are one player's, all
of whose matches can be finished alone. `others` have the rest. An answer leaves out what a later release may
improve: a rating's scale, the bank of puzzles, and a review's sentences.
"""

import json
import sqlite3
import time
from collections import deque
from contextlib import closing
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from ginrummy.games.gin.bots import LEVELS
from ginrummy.games.registry import DEFAULT, GAMES
from ginrummy.play.features import warm_up_everything
from ginrummy.web.visitors import COOKIE
from harness.strategy import SHORT
from tests.cli.running import ginrummy
from tests.clients import DAY, SiteUnderTest
from tests.games.gin.puzzles.solving import MISTAKES, answer, next_puzzle, right, todays, worst_throw, wrong
from tests.play.friends import Pair, named
from tests.play.test_board import play_on

NOW = "2027-02-02T12:00"
WORDS = ("reason", "reasons", "overview", "summary")
STORED = {
    "/api/me/rating": ("matches",),
    "/api/me/export": ("id", "name", "created_at", "settings", "challenges", "puzzles"),
    "/api/puzzles/daily": ("day", "streak", "answers", "solved", "correct"),
}


def path_of(match, route=""):
    return f"/api/matches/{match['id']}{route}"


def without_words(review):
    if isinstance(review, dict):
        return {key: without_words(value) for key, value in review.items() if key not in WORDS}
    return list(map(without_words, review)) if isinstance(review, list) else review


def kept_for(player, *paths):
    matches = map(path_of, player.get("/api/matches")["matches"])
    answers = {path: player.get(path) for path in ("/api/me", "/api/matches", *matches, *paths)}
    answers |= {path: without_words(answers[path]) for path in paths if path.endswith("/review")}
    answers |= {path: {field: player.get(path)[field] for field in fields} for path, fields in STORED.items()}
    return {"cookie": player.http.cookies[COOKIE], "answers": answers}


def wait_for_none(player, path, count):
    while player.get(path)[count]:
        time.sleep(1)


def meet_a_mistake(player):
    """Gives the match that it was made in."""
    match = player.resign(player.finish_hand(player.start(target=500), worst_throw))
    player.review(path_of(match, "/review"))
    wait_for_none(player, MISTAKES, "unsearched")
    puzzle = player.get(MISTAKES)["puzzle"]
    answer(player, puzzle, worst_throw(puzzle["view"]))
    return match


def play_another_game(game, player, friend):
    """Gives the answers to keep, and the records by the names of their files."""

    def start(level, rules):
        return player.post("/api/matches", {"game": game.id, "level": level, "rules": rules})

    short, house = SHORT[game.id], list(game.presets.values())[-1].rules.to_json()
    played = {level: player.finish(start(level, short if level == "hard" else house | short)) for level in game.levels}
    friendly = Pair(player, friend, game=game.id, **short).seat().deal().finish()
    player.post(f"{friendly.path}/notes", {"text": "¡Bine jucat!"})
    daily = player.resign(player.finish_hand(player.post(f"/api/daily?game={game.id}")))
    challenge = player.post(path_of(played["easy"], "/challenge"))
    friend.finish(friend.post(f"/api/challenges/{challenge['id']}/matches"))
    deque(islice(player.states(player.finish_hand(start("hard", {}))), 4))
    player.review(review := path_of(played["medium"], "/review"))
    records = {f"record-{game.id}-{level}": player.get(path_of(match, "/record")) for level, match in played.items()}
    records[f"record-{game.id}-friend"] = player.get(f"{friendly.path}/record")
    records[f"record-{game.id}-open-daily"] = player.get(path_of(daily, "/record"))
    return [f"/api/daily/{DAY}/leaderboard?game={game.id}", f"/api/challenges/{challenge['id']}", review], records


def play_in_a_club(organiser, member):
    club = organiser.post("/api/clubs", {"name": "Tuesdays"})
    member.post(f"/api/clubs/{club['id']}/members", {"invite": club["invite"]})
    events = [
        organiser.post(f"/api/clubs/{club['id']}/events", {"kind": kind, "game": game, "rules": SHORT[game]})
        for kind, game in (("duplicate", "chinchon"), ("round-robin", "cribbage"))
    ]
    for player in (organiser, member):
        player.finish(player.post(f"/api{events[0]['path']}/matches"))
    return [f"/api/clubs/{club['id']}", *(f"/api{event['path']}" for event in events), "/api/friends"]


def arena_records():
    with TemporaryDirectory() as scratch:
        for game, rules in SHORT.items():
            options = "--game", game, "--rules", json.dumps(rules), "--matches", "1", "--records", f"{scratch}/{game}"
            assert ginrummy("arena", "easy", "medium", *options).status == 0
        return {f"record-{path.parent.name}-arena": json.loads(path.read_text()) for path in Path(scratch).glob("*/*")}


def play_everything(site):
    """Gives what is to be kept, and the records by the names of their files."""
    ann, bob, cy, solver, _ = everyone = [named(site, name) for name in ("Ann", "Böb 李", "Cy", "Solver", "Idle")]
    players_of = {game: named(site, f"{game.name} fan") for game in GAMES.values() if game is not DEFAULT}
    everyone += [*players_of.values(), rival := named(site, "Rival")]
    for player in everyone:
        player.http.event_hooks["request"].append(lambda _request: setattr(site, "now", site.now + 2))
    ann.http.patch("/api/me/settings", json={"felt": "blue", "preset": "custom", "custom_rules": {"target": 50}})
    casual = {level: ann.finish(ann.start(level, target=25)) for level in LEVELS}
    house = ann.finish(ann.start("medium", target=25, oklahoma=True, spades_double=True, opening_offer=True))
    hollywood = ann.finish(ann.start(target=10, hollywood=True, gin_boxes=1, next_dealer="loser"))
    daily, _ = ann.finish(ann.daily()), bob.resign(bob.daily())
    ann.finish(ann.post("/api/lesson"))
    challenge = ann.post(path_of(casual["easy"], "/challenge"))
    bob.finish(bob.post(f"/api/challenges/{challenge['id']}/matches"))
    ann.http.get(challenge["path"])
    friendly = Pair(bob, ann, 86400, target=25).seat().deal().finish()
    reviewed = meet_a_mistake(ann)
    replay = ann.post(path_of(reviewed, "/replay"))["path"].replace("/replay/", "/api/replays/")
    played = {player: play_another_game(game, player, rival) for game, player in players_of.items()}

    site.set_clock("2027-02-02T09:00")
    in_club = play_in_a_club(cy, solver)
    ann.resign(ann.finish_hand(ann.post(f"/api/daily/{DAY}/matches")))
    unfinished = ann.move(ann.move(ann.finish_hand(ann.start("hard", target=500)), "deal"), "draw")
    ann.get(path_of(unfinished, "/hint"))
    for player, choose in ((ann, right), (solver, wrong)):
        for find in (todays, next_puzzle):
            answer(player, puzzle := find(player), choose(puzzle))
    bob.finish(play_on(bob).json())
    play_on(bob, level="master", headers={"Idempotency-Key": "one"})
    bob.move(bob.daily(), "deal")
    Pair(bob, cy, target=25).seat().deal().step()
    invitation = Pair(bob, None, 60).link

    site.set_clock(NOW)
    for player in everyone:
        player.http.event_hooks["request"].clear()
    for player in (ann, bob):
        wait_for_none(player, "/api/me/rating", "pending")
    code = ann.post("/api/me/recovery-code")["code"]
    shown = ("/api/me/settings", f"/api/daily/{DAY}/leaderboard", f"/api/challenges/{challenge['id']}", MISTAKES)
    own = kept_for(ann, *shown, replay, f"{replay}/review", path_of(daily, "/ending"))
    others = [kept_for(bob, invitation, "/api/daily"), kept_for(cy, *in_club), kept_for(solver)]
    others += [kept_for(player, *paths) for player, (paths, _) in played.items()]
    recorded = {"record": casual["master"], "record-house-rules": house, "record-hollywood": hollywood}
    records = {name: ann.get(path_of(match, "/record")) for name, match in recorded.items()}
    records["record-friend"] = ann.get(f"{friendly.path}/record")
    for _, more in played.values():
        records |= more
    return {"answers": {"now": NOW, "recovery_code": code, **own, "others": others}, **records}


def main():
    folder = Path(__file__).with_name(version("ginrummy"))
    if folder.exists():
        raise SystemExit(f"{folder} exists, and a release's folder is never rewritten.")
    with TemporaryDirectory() as scratch:
        with SiteUnderTest(f"sqlite:///{scratch}/site.db") as site:
            warm_up_everything(site.site.warm_ups)
            files = play_everything(site) | arena_records()
        folder.mkdir()
        with closing(sqlite3.connect(f"{scratch}/site.db")) as database:
            database.execute("VACUUM INTO ?", [str(folder / "site.sqlite3")])
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
