"""What each screen says of a match's mistakes, by the API and the client's own logic."""

import json
import re
import subprocess
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from tests.client.test_logic import NODE
from tests.games.gin.puzzles.solving import MISTAKES, answer


class Screens(NamedTuple):
    """Each list is of every move, best first. Not every mistake is a puzzle."""

    decision: dict
    board: list
    puzzle: dict | None

    def disagreements(self):
        decision, moves = self.decision, self.decision["moves"]
        played = next(move for move in moves if move["move"] == decision["played"])
        agree = {
            "review": (decision["best"], decision["grade"]) == (moves[0]["move"], played["grade"]),
            "board": without_words(self.board) == without_words(moves),
        }
        if self.puzzle:
            agree["puzzle"] = self.puzzle["moves"] == moves and decision["played"] not in self.puzzle["right"]
            agree["advice"] = {decision["best"], decision["check"]["first_best"]} <= set(self.puzzle["right"])
        return [screen for screen, agrees in agree.items() if not agrees]


def without_words(moves):
    """The board does not know who the opponent is. The facts behind the words are compared."""
    return [move | {"reason": ""} for move in moves]


def at_once(_queue, _owner, job, **_options):
    """In place of `JobQueue.submit`, so that no child process is started."""
    outcome = Future()
    outcome.set_result(job())
    return outcome


def on_the_board(player, position, look):
    while (reply := player.http.post("/api/board", json={"position": position}, params=look)).status_code == 202:
        pass
    return reply.raise_for_status().json()["moves"]


def puzzles_of(player, match_id):
    """Their answers, by hand and step."""
    player.get(MISTAKES, params={"match": match_id})
    stored = [each for each in player.get("/api/me/export")["puzzles"]["mistakes"] if each["match_id"] == match_id]
    return {(each["hand_number"], each["step"]): answer(player, each, each["played"]) for each in stored}


def counted_in(review):
    return sum(map(int, re.findall(r", (\d+) ", review["overview"]["headline"])))


def screens_of(player, match_id):
    """The checked review, and the screens for each step of its walk-through."""
    review = player.review(f"/api/matches/{match_id}/review?checked=true")
    given = json.dumps({"review": review, "replay": player.get(f"/api/matches/{match_id}/replay")})
    script = Path(__file__).with_suffix(".mjs")
    walk = json.loads(subprocess.run([NODE, script], input=given, capture_output=True, text=True, check=True).stdout)
    puzzles = puzzles_of(player, match_id)
    return review, [
        Screens(
            step["decision"],
            on_the_board(player, step["position"], step["look"]),
            puzzles.get((step["decision"]["hand_number"], step["decision"]["step"])),
        )
        for step in walk
    ]
