"""Hard's network learns by playing itself, through the referee, to add fewer points than its opponent in a hand."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.chinchon.bots.simple import medium
from ginrummy.games.chinchon.engine import features, outlook
from ginrummy.games.chinchon.engine.outlook import Floats, Network
from ginrummy.games.chinchon.hand import Hand
from ginrummy.games.chinchon.house import PRESETS, Rules
from ginrummy.games.chinchon.view import FORM, view_of
from ginrummy.games.errors import MalformedError
from ginrummy.games.game import HandScore
from ginrummy.games.match import Match
from ginrummy.games.seats import Seat
from ginrummy.lab.learner import Learner

Example = tuple[features.Ints, Floats]

SEED, STEPS, HANDS_A_STEP = 1, 60, 1000
_WIDTHS = (features.FEATURES, 64, 32, len(outlook.POINTS))
_LEAD = np.array([0.0, -1, 1, -1, 1])  # of an ending: their points, less ours
_CHINCHON = 60  # points, as which winning the match is counted
_STEPS_OF_MEDIUM, _STEPS_KEPT = 2, 6
_EXPLORING, _TRACE = 0.05, 0.6
_RATE = 3e-3
_LOSS = 0.3 * np.eye(len(_LEAD)) + np.outer(_LEAD, _LEAD)  # each part of an ending, and above all the lead


def _any_start(chance: Random) -> Match[Hand]:
    """Most hands are classic, and some are played where the limit forbids some closes."""
    varied = Rules(
        close_limit=chance.randint(0, 5),
        one_loose_card=chance.random() < 0.5,
        courts=chance.choice(["ten", "face", "rank"]),
        eights_and_nines=chance.random() < 0.5,
        wild=chance.choice(["none", "ace", "jokers"]),
    )
    rules = chance.choices([*(preset.rules for preset in PRESETS.values()), varied], [14, 2, 2, 2])[0]
    scores = [rules.limit - chance.randint(0, 5) if chance.random() < 0.06 else 0 for _ in Seat]
    match = FORM.begin(rules, Seat.YOU, [HandScore("void", None, 0, scores)])
    return match.deal(lambda cards, _again=0: chance.sample(cards, len(cards)))


def _ending(hand: Hand, seat: Seat) -> Floats:
    if hand.closer is None or (showdown := hand.showdown) is None:
        return np.array([0.5, 0, 0, 0, 0])
    closers = showdown.close.points
    others = _CHINCHON if showdown.close.outcome == "chinchon" else showdown.others_points
    return np.array([1, closers, others, 0, 0] if hand.closer is seat else [0, 0, 0, others, closers], np.float64)


def _examples(network: Network | None, chance: Random) -> Iterator[Example]:
    """One hand's positions, each with a blend of what followed it. Without a network, Medium plays."""
    match = _any_start(chance)
    trails: list[list[tuple[features.Ints, Floats, float]]] = [[], []]
    while match.to_move and match.hand:
        view = view_of(match, seat := match.to_move[0])
        options, rows = outlook.options_of(view)
        endings = outlook.foretold(network, options, rows) if network else np.zeros((len(rows), len(_LEAD)))
        for row, option in zip(rows, options, strict=True):
            if option.close and view.is_throwing:  # what a close would bring is known, even if it is not made
                yield row, _ending(match.hand.play(seat, option.move), seat)
        best = chosen = int((endings @ _LEAD).argmax())
        if network is None:
            chosen = [option.move for option in options].index(medium(view))
        elif chance.random() < _EXPLORING:
            chosen = chance.randrange(len(options))
        if options[chosen].move != "take":  # a take has no position but the one after its throw
            trails[seat].append((rows[chosen], endings[best], _TRACE * (chosen == best) if network else 1))
        match = match.play(seat, options[chosen].move)
    for seat in Seat:
        assert match.hand
        target = _ending(match.hand, seat)
        for row, expected, trace in reversed(trails[seat]):
            yield row, target
            target = trace * target + (1 - trace) * expected


def train(seed: int, steps: int = STEPS, hands: int = HANDS_A_STEP) -> Iterator[Network]:
    """The network after each step, which plays that many hands and then learns from the latest few steps' hands."""
    chance, learner, network = Random(seed), Learner(seed, _WIDTHS, _LOSS), None
    kept: list[tuple[NDArray[np.float32], NDArray[np.float32]]] = []
    for step in range(steps):
        player = network if step >= _STEPS_OF_MEDIUM else None
        rows, targets = zip(*(example for _ in range(hands) for example in _examples(player, chance)), strict=True)
        made = np.array(rows, np.float32) / features.UNIT, (np.array(targets) / outlook.POINTS).astype(np.float32)
        kept.append((made[0].astype(np.float32), made[1]))
        del kept[: -max(_STEPS_KEPT, step // 3)]
        everything = np.concatenate([each[0] for each in kept]), np.concatenate([each[1] for each in kept])
        for _ in range(max(_STEPS_KEPT // len(kept), 1)):
            learner.fit(*everything, _RATE * (1 - 0.8 * step / steps))
        network = [np.rint(layer.astype(np.float64) * outlook.ONE) for layer in learner.layers]
        yield network


def save(network: Network, path: Path) -> None:
    layers = {f"layer{depth}": layer.astype(np.int32) for depth, layer in enumerate(network)}
    np.savez_compressed(path, allow_pickle=False, **layers)


def make(folder: Path, seed: int | None, steps: int | None) -> Path:
    if steps == 0:
        raise MalformedError("A network needs at least one step.")
    for network in train(SEED if seed is None else seed, steps or STEPS):
        save(network, folder / outlook.SHIPPED.name)
    return folder / outlook.SHIPPED.name
