"""Deep analysis: a few moves played out in many sampled deals, until it is clear what each costs.

It counts work and never time, and is seeded from the view, so one view always gets one answer.
"""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256
from math import fsum, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.gin.engine.analysis import Engine, Option
from ginrummy.games.gin.engine.bitboards import NO_CARD
from ginrummy.games.gin.engine.chance import new_generator
from ginrummy.games.gin.engine.match_equity import equity_unit
from ginrummy.games.gin.engine.position import ACTION_CODES, Turn, both_info_states
from ginrummy.games.gin.engine.rollouts import FIRST_MOVE, Start, new_critic_memory, roll_out
from ginrummy.games.gin.engine.simulator.players import network_player
from ginrummy.games.gin.engine.simulator.table import new_game
from ginrummy.games.gin.engine.workspace import new_workspace
from ginrummy.rules.hand import MOST_THROWS
from ginrummy.rules.moves import Action
from ginrummy.rules.view import View

TO_THE_END = MOST_THROWS
_USUAL_UNIT = 0.17  # of match equity, at the start of a classic match
_FIRST_DEALS, _DEALS_A_ROUND = 192, 64  # fewer would misjudge their own error, since rare deals weigh heavily
_CLEARLY = 3  # standard errors
_ROUGH = 1.5  # a move that is clearly worse is left at this many times the error that is sought
_ROUGH_SHARE = 0.1  # or at this share of its cost


class Effort(NamedTuple):
    error: float = 0.003  # the standard error that is sought, where moves are close
    most_decisions: int = 28_000  # simulated, in all
    throws: int = 6  # by both players, after which the critic values the rest of the hand


USUAL_EFFORT = Effort()


class RolledOut(NamedTuple):
    option: Option
    equity: float
    equity_error: float
    cost: float  # how far its equity is below the best
    error: float  # of its cost; for the best move, of its lead over the next
    deals: int


class Estimate(NamedTuple):
    mean: float
    error: float


def estimate(sample: NDArray[np.float64]) -> Estimate:
    """With exact sums, which no processor's way of adding can change."""
    mean = fsum(sample.tolist()) / len(sample)
    return Estimate(mean, sqrt(fsum(((sample - mean) ** 2).tolist()) / (len(sample) - 1) / len(sample)))


def _first_move(option: Option, turn: Turn) -> tuple[bool, int, int]:
    action, card = option.then or option.move
    return bool(option.then or turn.taken), ACTION_CODES[action], NO_CARD if card is None else card


class Rollouts:
    """Plays moves on from one view, on one thread."""

    def __init__(self, engine: Engine, view: View, seed: int, throws: int) -> None:
        self._turn, self._generator = Turn.of(view), new_generator(seed)
        self._game = new_game(view.rules, engine.match_equities(view.rules))
        so_far = sum(event.action is Action.DISCARD for event in view.events)
        self._start = Start(both_info_states(view, self._turn), self._turn.phase, so_far, so_far + throws)
        self._player, self._critic = network_player(engine.weights), engine.rollout_nets.critic
        player = self._player
        self._workspace = new_workspace([player.deadwood_net, player.policy, self._critic], [player.belief_net])
        self._memory = new_critic_memory()
        self.decisions = 0

    @property
    def equity_unit(self) -> float:
        return float(equity_unit(self._start.info_states.view(np.recarray)[0], self._game.equities))

    def play(self, options: Sequence[Option], hands: NDArray[np.int64]) -> NDArray[np.float64]:
        """The viewer's match equity by move and by the opponent's hand, less the luck of the draws."""
        return self._play(options, hands)[0]

    def endings(self, option: Option, hands: NDArray[np.int64]) -> Counter[tuple[int, int]]:
        """How many of the hands had each outcome, with each seat as the knocker."""
        return Counter(map(tuple, self._play([option], hands)[1][0].tolist()))

    def _play(
        self, options: Sequence[Option], hands: NDArray[np.int64]
    ) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
        moves = np.array([_first_move(option, self._turn) for option in options], FIRST_MOVE)
        equities, endings = np.empty((len(moves), len(hands))), np.empty((len(moves), len(hands), 2), np.int64)
        self.decisions += roll_out(
            self._game,
            self._start,
            moves,
            hands,
            self._player,
            self._critic,
            self._workspace,
            self._memory,
            self._generator,
            equities,
            endings,
        )
        return equities, endings


def _seed_of(view: View, salt: str) -> int:
    position = json.dumps(view._replace(legal=(), hands_won=(0, 0)).to_json(), sort_keys=True)
    return int.from_bytes(sha256(f"{salt} {position}".encode()).digest()[:8]) >> 1


class _Race:
    """The moves' equities so far, deal by deal. One that is clearly worse drops out, and keeps what it has."""

    def __init__(self, options: Sequence[Option]) -> None:
        self.running = list(options)
        self._equities = {option: np.empty(0) for option in options}

    def add(self, equities: NDArray[np.float64]) -> None:
        for option, more in zip(self.running, equities, strict=True):
            self._equities[option] = np.append(self._equities[option], more)

    def standings(self) -> list[RolledOut]:
        """The best first. Each cost is measured on the deals that the move shares with the best."""
        leader = max(self.running, key=lambda option: fsum(self._equities[option].tolist()))
        leading = self._equities[leader]
        best, others = estimate(leading), []
        for option, equities in self._equities.items():
            if option != leader:
                cost, error = estimate(leading[: len(equities)] - equities)
                cost, own_error = max(cost, 0.0), estimate(equities).error
                others.append(RolledOut(option, best.mean - cost, own_error, cost, error, len(equities)))
        others.sort(key=lambda rolled: rolled.cost)
        return [RolledOut(leader, *best, 0.0, others[0].error if others else 0.0, len(leading)), *others]


def _is_settled(rolled: RolledOut, sought: float) -> bool:
    is_clearly_worse = rolled.cost > _CLEARLY * rolled.error
    return is_clearly_worse and rolled.error <= max(_ROUGH * sought, _ROUGH_SHARE * rolled.cost)


def look_deeply(
    engine: Engine, view: View, options: Sequence[Option], effort: Effort = USUAL_EFFORT, salt: str = ""
) -> list[RolledOut]:
    """These of the view's options, the best first. The view must not contradict itself. Another `salt` deals afresh."""
    seed = _seed_of(view, salt)
    sample: Callable[[int], NDArray[np.int64]] = engine.hand_sampler(view, seed)
    rollouts, race = Rollouts(engine, view, seed + 1, effort.throws), _Race(options)
    # Where the match is all but decided every cost is small, and must be measured the more finely.
    sought = effort.error * min(rollouts.equity_unit / _USUAL_UNIT, 1.0)
    deals = _FIRST_DEALS
    while True:
        race.add(rollouts.play(race.running, sample(deals)))
        standings, deals = race.standings(), _DEALS_A_ROUND
        rivals = [rolled for rolled in standings[1:] if rolled.option in race.running]
        rivals = [rolled for rolled in rivals if not _is_settled(rolled, sought)]
        if all(rolled.error <= sought for rolled in rivals) or rollouts.decisions >= effort.most_decisions:
            return standings
        race.running = [standings[0].option, *(rolled.option for rolled in rivals)]


def endings_after(engine: Engine, view: View, option: Option, deals: int) -> Counter[tuple[int, int]]:
    """As `Rollouts.endings`, with the hands played to their end. Each of a view's options meets the same deals."""
    seed = _seed_of(view, "endings")
    return Rollouts(engine, view, seed + 1, TO_THE_END).endings(option, engine.hand_sampler(view, seed)(deals))
