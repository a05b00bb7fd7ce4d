"""Players who know the answers, since the tests can read the bank."""

from ginrummy.games.gin.puzzles.bank import shipped
from harness.strategy import simple_move

MISTAKES = "/api/puzzles/mistakes"


def right(puzzle):
    return str(shipped()[puzzle["id"]].right[0])


def wrong(puzzle):
    stored = shipped()[puzzle["id"]]
    return str(next(move for move in stored.figures if move not in stored.right))


def send(player, puzzle, move, **options):
    return player.http.post(f"/api/puzzles/{puzzle['id']}/answers", json={"move": move}, **options)


def answer(player, puzzle, move):
    return send(player, puzzle, move).raise_for_status().json()


def next_puzzle(player, **wanted):
    return player.post("/api/puzzles/next", wanted or None)


def todays(player):
    return player.get("/api/puzzles/daily")


def worst_throw(view):
    """Breaks up its melds, so that any match has mistakes in it."""
    left = view["deadwood_after"]
    return f"discard {max(left, key=left.get)}" if left else simple_move(view)
