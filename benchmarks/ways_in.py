"""Each game through each way in, on its shortest match and on its longest.

Usage: python -m benchmarks.ways_in [moves] [coach] [arena] [python] [--game ID] [--level hard] [--scale 0.1]
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from statistics import median
from typing import TypeAlias

import uvloop

from benchmarks import bare_route
from benchmarks.crowd import Connection, Crowd, Json, Tally, match_player, new_database
from benchmarks.load import counter_client
from benchmarks.parts import chosen_parts, report
from ginrummy.games.game import Game
from ginrummy.games.registry import GAMES
from ginrummy.lab.arena import Contest, run
from ginrummy.matches import Match
from harness.server import Server
from harness.strategy import SHORT, simple_move

Rules: TypeAlias = Mapping[str, int]

SEED = 35
PLAYERS, SLICE_SECONDS, LEAST_SECONDS = 8, 0.5, 2
LEAST_OF_BARE, MOST_HINT_MS, MOST_REVIEW_MS_A_HAND = 0.6, 100, 500


def longest(game: Game) -> Rules:
    """The rule that ends a match soonest, at its other end."""
    return {key: max(map(int, game.rules.RANGES.get(key) or game.rules.CHOICES[key])) for key in SHORT[game.id]}


def cases(options: argparse.Namespace) -> Iterator[tuple[str, Game, Rules]]:
    for game in [GAMES[options.game]] if options.game else GAMES.values():
        yield f"{game.name}, short", game, SHORT[game.id]
        yield f"{game.name}, long", game, longest(game)


def moves(options: argparse.Namespace) -> bool:
    """By the server's processor time, in turns with the bare route, until as many matches as players have ended."""
    bare_command, verdicts = [sys.executable, bare_route.__file__], []
    with new_database("sqlite") as url, Server(url) as site, Server(url, command=bare_command) as peer:
        bare = Crowd(peer, counter_client, PLAYERS)
        bare.run(SLICE_SECONDS)
        for name, game, rules in cases(options):
            ended, ours, theirs = list[Json](), Tally(), Tally()
            Crowd(site, match_player(options.level, game.id, rules), PLAYERS).run(SLICE_SECONDS)
            crowd = Crowd(site, match_player(options.level, game.id, rules, ended), PLAYERS)
            while len(ended) < PLAYERS * options.scale or ours.seconds < LEAST_SECONDS * options.scale:
                crowd.run(SLICE_SECONDS, ours)
                bare.run(SLICE_SECONDS / 2, theirs)
            share, hands = theirs.cpu_each / ours.cpu_each, median(len(match["hands"]) for match in ended)
            figure = f"{name} ({hands:.0f} hands): a move takes {ours.cpu_each * 1e6:.0f} µs, {share:.2f} of bare"
            is_quick = share >= LEAST_OF_BARE or options.level != "medium"
            verdicts.append(report(f"{figure}, {ours.errors} refused", is_quick and not ours.errors))
    return all(verdicts)


async def _coached_match(port: int, game: Game, rules: Rules) -> tuple[list[float], float, int]:
    """The wait for each hint, the wait for the review, and how many hands there were."""

    async def waited(path: str) -> float:
        began = time.perf_counter()
        while (answer := await connection.ask("GET", path))[0] in (202, 503):
            time.sleep(0.005)
        if answer[0] != 200:
            raise RuntimeError(answer)
        return 1000 * (time.perf_counter() - began)

    with closing(Connection(port)) as connection:
        _, match = await connection.ask("POST", "/api/matches", {"level": "medium", "game": game.id, "rules": rules})
        path, hints = f"/api/matches/{match['id']}", []
        while not match["result"]:
            if len(match["view"]["legal"]) > 1:
                hints.append(await waited(f"{path}/hint"))
            move = {"move": simple_move(match["view"]), "seq": match["seq"], "cut": "abc123"}
            _, match = await connection.ask("POST", f"{path}/moves", move)
        return hints, await waited(f"{path}/review"), len(match["hands"])


def coach(options: argparse.Namespace) -> bool:
    """By the clock on the wall, once the game's coach is loaded."""
    verdicts = []
    with new_database("sqlite") as url, Server(url) as site:
        for name, game, rules in cases(options):
            if rules == SHORT[game.id]:
                uvloop.run(_coached_match(site.port, game, rules))
            hints, review, hands = uvloop.run(_coached_match(site.port, game, rules))
            figure = f"{name} ({hands} hands): a hint takes {median(hints):.1f} ms, at worst {max(hints):.0f} ms"
            holds = median(hints) < MOST_HINT_MS and review < MOST_REVIEW_MS_A_HAND * (hands + 2)
            verdicts.append(report(f"{figure}; the review {review:.0f} ms", holds))
    return all(verdicts)


def _microseconds_a_move(work: Callable[[int], int], options: argparse.Namespace) -> float:
    """`work` plays from a seed, and says how many moves it made."""
    work(options.seed)
    began, made, seed = time.process_time(), 0, options.seed
    while not made or time.process_time() - began < options.scale:
        made += work(seed := seed + 1)
    return 1e6 * (time.process_time() - began) / made


def arena(options: argparse.Namespace) -> bool:
    for name, game, rules in cases(options):

        def pair(seed: int, game: Game = game, rules: Rules = rules) -> int:
            contest = Contest(options.level, options.level, 2, seed, game.rules.from_json(rules), game=game)
            return run(contest, 1).decisions.total()

        print(f"{name}: the arena takes {_microseconds_a_move(pair, options):.0f} µs a move, with the bot's choice")
    return True


def python(options: argparse.Namespace) -> bool:
    for name, game, rules in cases(options):
        match, played = Match(game.id, seed=options.seed, rules=rules), list[str]()
        while match.turn is not None:
            played.append(match.choice_of(options.level))
            match.play(played[-1])

        def again(_: int, game: Game = game, rules: Rules = rules, played: list[str] = played) -> int:
            match = Match(game.id, seed=options.seed, rules=rules)
            for move in played:
                match.view()
                match.play(move)
            return len(played)

        print(f"{name}: a view and a move from Python take {_microseconds_a_move(again, options):.0f} µs")
    return True


PARTS = {"moves": moves, "coach": coach, "arena": arena, "python": python}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--level", default="medium")
    options = chosen_parts(parser, PARTS, SEED)
    verdicts = [PARTS[name](options) for name in options.parts or PARTS]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
