"""Gin Rummy stepped from Python with random moves, beside OpenSpiel's and RLCard's.

    python -m benchmarks.stepping

Each figure is the processor time of one player's move, with its share of dealing and scoring. The contenders take
turns, and each gives its best round. All play with the first upcard on offer.
"""

import sys
from collections import deque
from collections.abc import Iterator
from itertools import islice
from random import Random
from time import process_time
from typing import TypeAlias

import pyspiel
import rlcard
from open_spiel.python import rl_environment

from benchmarks.parts import report
from ginrummy.matches import Match
from ginrummy.pettingzoo import env

Steps: TypeAlias = Iterator[object]  # without end, and one item a move

ROUNDS, MOVES = 7, 4000
RULES = {"opening_offer": True}


def our_match(chance: Random, *, seeing: bool) -> Steps:
    while True:
        match = Match(seed=chance.getrandbits(32), rules=RULES)
        while legal := match.view()["legal"] if seeing else match.legal:
            match.play(chance.choice(legal))
            yield None


def our_environment(chance: Random) -> Steps:
    table = env(rules=RULES)
    while True:
        table.reset(chance.getrandbits(32))
        while not (last := table.last())[2]:
            table.step(chance.choice(last[0]["action_mask"].nonzero()[0].tolist()))
            yield None


def openspiel_state(chance: Random, *, seeing: bool) -> Steps:
    game = pyspiel.load_game("gin_rummy")
    while True:
        state = game.new_initial_state()
        while (player := state.current_player()) != pyspiel.PlayerId.TERMINAL:
            if seeing and player >= 0:
                state.observation_tensor()
            state.apply_action(chance.choice(state.legal_actions()))
            if player >= 0:
                yield None


def openspiel_environment(chance: Random) -> Steps:
    table = rl_environment.Environment("gin_rummy", chance_event_sampler=rl_environment.ChanceEventSampler(1))
    while True:
        step = table.reset()
        while not step.last():
            seen = step.observations
            yield (step := table.step([chance.choice(seen["legal_actions"][seen["current_player"]])]))


def rlcard_game(chance: Random) -> Steps:
    game = rlcard.make("gin-rummy", config={"seed": 1}).game
    while True:
        game.init_game()
        while not game.is_over():
            yield game.step(chance.choice(game.judge.get_legal_actions()))


def rlcard_environment(chance: Random) -> Steps:
    table = rlcard.make("gin-rummy", config={"seed": 1})
    while True:
        seen, _ = table.reset()
        while not table.is_over():
            yield (seen := table.step(chance.choice(list(seen["legal_actions"])))[0])


def microseconds(steps: Steps) -> float:
    began = process_time()
    deque(islice(steps, MOVES), 0)
    return 1e6 * (process_time() - began) / MOVES


def main() -> int:
    chance, verdicts = Random(35), []
    # RLCard's game makes a seat's state at every step, whether or not it is wanted.
    rows = {
        "The legal moves, and a move": (2, our_match(chance, seeing=False), openspiel_state(chance, seeing=False)),
        "A seat's view, and a move": (0.6, our_match(chance, seeing=True), openspiel_state(chance, seeing=True)),
        "A step of an environment": (1, our_environment(chance), openspiel_environment(chance)),
    }
    rlcards = rlcard_game(chance), rlcard_game(chance), rlcard_environment(chance)
    for (name, (least, *both)), third in zip(rows.items(), rlcards, strict=True):
        rounds = [[microseconds(steps) for steps in (*both, third)] for _ in range(ROUNDS)]
        ours, openspiels, rlcards_time = map(min, zip(*rounds, strict=True))
        times = min(openspiels, rlcards_time) / ours
        figure = f"{name}: {ours:.1f} µs; OpenSpiel {openspiels:.1f}; RLCard {rlcards_time:.1f}; {times:.2f} times"
        verdicts.append(report(f"{figure} the faster one's speed", times >= least))
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
