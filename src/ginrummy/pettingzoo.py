"""PettingZoo environments over `ginrummy.matches`, for the games whose moves can all be listed."""

from collections.abc import Mapping
from importlib import import_module
from operator import index
from random import Random
from typing import Any, ClassVar, SupportsIndex, TypeAlias

import numpy as np
import orjson
from numpy.typing import NDArray

from ginrummy.games.errors import MalformedError
from ginrummy.games.game import View
from ginrummy.lab.observing import MOST, Observer
from ginrummy.matches import Match

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    error.add_note("The environments need PettingZoo: pip install pettingzoo")
    raise

__all__ = ["env"]

Observation: TypeAlias = dict[str, NDArray[Any]]

AGENTS = ("player_0", "player_1")


class MatchEnv(AECEnv):  # type: ignore[misc]
    """An episode is a match. Its winner gets 1, and its loser -1."""

    metadata: ClassVar = {"name": "ginrummy_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, game: str, rules: Mapping[str, Any] | None, render_mode: str | None) -> None:
        super().__init__()
        self.match = match = Match(game, seed=0, rules=rules)
        if match._game.refusal:
            raise MalformedError(f"{match._game.name} has too many moves to list. Use ginrummy.matches.Match for it.")
        if render_mode not in (None, "ansi"):
            raise MalformedError("The only render_mode is 'ansi'.")
        self.render_mode, self.possible_agents, self._chance = render_mode, list(AGENTS), Random()
        self._observer: Observer = import_module(f"ginrummy.lab.{match.game}.observing").OBSERVER
        moves, cards = self._observer.moves(match._state.rules), self._observer.cards(match._state.rules)
        self.moves, self.cards = tuple(map(str, moves)), tuple(cards.values())
        self._actions = {move: action for action, move in enumerate(moves)}
        self._places = {card: place for place, card in enumerate(cards)}
        size = len(self._features(match._view(0)))
        self._action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in AGENTS}
        self._observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-MOST, MOST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in AGENTS
        }
        self.reset()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """With no seed, it takes the next from the last one given."""
        if seed is None:
            seed = self._chance.getrandbits(63)
        else:
            self._chance.seed(seed := index(seed))
        self.match = Match(self.match.game, seed=seed, rules=self.match.rules)
        self.agents, self.agent_selection = list(AGENTS), AGENTS[self.match.turn or 0]
        self.rewards, self._cumulative_rewards = dict.fromkeys(AGENTS, 0), dict.fromkeys(AGENTS, 0)
        self.terminations, self.truncations = dict.fromkeys(AGENTS, False), dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in AGENTS}

    def _features(self, view: View) -> NDArray[np.float32]:
        planes, numbers = self._observer.observe(view)
        width, places = len(self.cards), self._places
        counts, start = bytearray(len(planes) * width + len(numbers)), 0  # far quicker to fill than an array
        for cards in planes:
            for card in cards:
                counts[start + places[card]] += 1
            start += width
        features = np.frombuffer(counts, np.uint8).astype(np.float32)
        features[start:] = numbers
        return features

    def observe(self, agent: str) -> Observation:
        seat, mask = AGENTS.index(agent), bytearray(len(self.moves))
        view = self.match._view(seat)
        for move in view.legal if seat == self.match.turn else ():
            mask[self._actions[move]] = 1
        return {"observation": self._features(view), "action_mask": np.frombuffer(mask, np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= index(action) < len(self.moves):
            raise MalformedError(f"An action is a whole number from 0 to {len(self.moves) - 1}, not {action}.")
        self.match.play(self.moves[action])
        if (turn := self.match.turn) is not None:
            self.agent_selection = AGENTS[turn]
            return
        self.rewards = {agent: 1 if seat == self.match.winner else -1 for seat, agent in enumerate(AGENTS)}
        self.terminations = dict.fromkeys(AGENTS, True)
        self._accumulate_rewards()

    def render(self) -> str:
        """The view of the agent that is to move."""
        return orjson.dumps(self.match.view(AGENTS.index(self.agent_selection))).decode()

    def close(self) -> None:
        """Nothing is held open."""


def env(game: str = "gin", *, rules: Mapping[str, Any] | None = None, render_mode: str | None = None) -> MatchEnv:
    return MatchEnv(game, rules, render_mode)
