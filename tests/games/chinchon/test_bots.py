import numpy as np
import pytest

from ginrummy.games.chinchon.engine import features, outlook
from ginrummy.games.chinchon.game import CHINCHON
from ginrummy.games.chinchon.house import PRESETS
from ginrummy.games.chinchon.memory import memory_of
from ginrummy.lab.chinchon import training
from tests.games.chinchon import naive
from tests.games.chinchon.tables import CLASSIC, FIRST, after, dealt, idle, views

BOTS = {name: level.bot() for name, level in {**CHINCHON.levels, **CHINCHON.yardsticks}.items()}
SCRAPS = "1C 2E 4B 6C 10E 11B 10O"


def test_greedy_is_as_the_rules_describe_it():
    for view in views(1, hands=3):
        move, cards = BOTS["greedy"](view), view.cards
        if not view.is_throwing:
            top = view.pile[-1]
            melded = naive.least(CLASSIC, (*cards, top)) < naive.least(CLASSIC, cards) + naive.value(CLASSIC, top)
            assert move == ("take" if melded else "draw")
        elif view.cards_to("close"):
            assert move.startswith("close")
        else:
            left = {
                card: (naive.least(CLASSIC, naive.minus(cards, [card])), -naive.value(CLASSIC, card))
                for card in view.cards_to("discard")
            }
            assert left[move.split()[1]] == min(left.values())


def test_easy_overlooks_a_card_that_lengthens_a_meld_and_medium_keeps_a_live_pair():
    view = dealt("5O 6O 7O 12C 12E 3B 7B", SCRAPS, "4O").view(FIRST)
    assert (BOTS["easy"](view), BOTS["medium"](view)) == ("draw", "take")
    view = after(dealt("5O 6O 7O 12C 12E 3B 7B", SCRAPS, "1B 2C"), "draw").view(FIRST)
    assert (BOTS["easy"](view), BOTS["medium"](view)) == ("discard 12E", "discard 7B")


def test_hard_does_not_throw_into_what_it_saw_taken():
    def throw(taken, thrown):
        match = dealt(f"1O 2O 3O 12C 11E 4C {taken}", "1C 2E 4B 6C 7E 5B 6O", "1B 4E 2B")
        return BOTS["hard"](after(match, "draw", f"discard {taken}", "take", f"discard {thrown}", "draw").view(FIRST))

    assert (throw("12B", "6O"), throw("11B", "6O")) == ("discard 11E", "discard 12C")


def test_hard_holds_out_when_far_behind_and_closes_when_that_would_end_the_match():
    def move(scores):
        match = dealt("2O 3O 4O 5O 6O 7O 1B", "1E 2E 7B 6E 10E 11B 11O", "12B 12O 12C 12E", scores)
        return BOTS["hard"](after(idle(match, 2), "draw").view(FIRST)).split()[0]

    assert (move((90, 0)), move((90, 95))) == ("discard", "close")


@pytest.mark.parametrize("preset", PRESETS)
def test_the_kernels_sums_agree_with_the_slow_ones(preset):
    rules = PRESETS[preset].rules
    for view in [view for view in views(2, rules) if not view.is_throwing][::4]:
        row, live = outlook.options_of(view)[1][-1], memory_of(view).live
        after_a_draw = [
            min(naive.least(rules, naive.minus(eight, [card])) for card in eight)
            for eight in (tuple(sorted((*view.cards, drawn))) for drawn in live)
        ]
        assert (row[9], row[0]) == (naive.least(rules, view.cards), sum(after_a_draw) // len(live))
        assert row[2] == 6 * features.UNIT * after_a_draw.count(0) // len(live)


def test_the_network_is_whole_numbers_whose_sums_are_exact():
    largest = 2.0**15 * outlook.ONE
    for layer in outlook.shipped():
        assert np.array_equal(layer, np.rint(layer))
        largest *= np.abs(layer).sum(axis=0).max()
        assert largest < 2**53
        largest /= outlook.ONE


@pytest.mark.slow
def test_training_learns_that_a_close_is_worth_having(tmp_path):
    *_, network = training.train(seed=1, steps=3, hands=150)
    training.save(network, tmp_path / "weights.npz")
    assert [layer.shape for layer in np.load(tmp_path / "weights.npz").values()] == [
        layer.shape for layer in outlook.shipped()
    ]

    def closes(cards):
        options, rows = outlook.options_of(idle(dealt(cards, SCRAPS), 2).view(FIRST))
        return outlook.foretold(network, options, rows)[-1][outlook.WE_CLOSE]

    assert closes("4O 5O 6O 3C 4C 5C 7B") > closes("1O 3C 5E 7B 11O 12C 2B") + 0.2
