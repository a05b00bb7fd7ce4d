"""Seeded positions under every preset, and the oracle for each one's hint."""

from itertools import count, cycle, islice

from ginrummy.games.gin.bots import bot_for
from ginrummy.games.gin.coach.hints import hint
from ginrummy.games.gin.shown import melded
from ginrummy.rules import cards
from ginrummy.rules.house import PRESETS
from tests.games.gin.bots.games import erratic
from tests.games.gin.coach.oracle import Oracle
from tests.positions import positions_of_a_match


def views_under(rules, seed):
    """Both seats' views, without end. One seat is Master with a slip now and then, and the other each level in turn."""
    for number, level in zip(count(seed), cycle(("hard", "medium", "easy"))):
        positions = positions_of_a_match([erratic(number, rate=0.1), bot_for(level)], number, rules)
        yield from (match.view(match.turn) for match in positions if match.turn is not None)


def views_under_every_preset(total, seed, every=3):
    for place, preset in enumerate(PRESETS.values()):
        views = islice(views_under(preset.rules, seed + 10_000 * place), 0, None, every)
        yield from islice(views, -(-total // len(PRESETS)))


def oracle_for(view, moves=None):
    return Oracle(view.to_json(), moves or hint(view), lambda hand: set().union(*melded(cards(hand))["melds"]))
