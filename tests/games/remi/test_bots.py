"""Each level does what is said of it."""

import numpy as np
import pytest

from ginrummy.games.choosing import likeliest
from ginrummy.games.remi.engine.outlook import Thinker
from ginrummy.games.remi.game import REMI
from ginrummy.games.remi.house import PRESETS, Rules
from ginrummy.games.remi.memory import memory_of
from ginrummy.games.remi.moves import meaning
from ginrummy.lab.remi.training import COURSE
from tests.games.remi import naive
from tests.games.remi.tables import FIRST, after, steps, table, turns

OWN, SIMPLE = ["10K 11K 12K"], ("easy", "medium", "greedy")


def move_of(name, match):
    return {**REMI.levels, **REMI.yardsticks}[name].bot()(match.view(match.to_move[0]))


def turn_of(name, match):
    moves = []
    while FIRST in match.to_move:
        moves.append(move_of(name, match))
        match = after(match, moves[-1])
    return moves


@pytest.mark.parametrize(
    ("match", "word", "who"),
    [
        (table("8B 9B 5R 2Y", OWN, row="5K 3K 7B", has_drawn=False), "take", {*SIMPLE}),
        (table("8B 9B 5R 2Y", OWN, row="5K 7B 3K", has_drawn=False), "take", {"medium"}),
        (table("5R 11Y 12Y 2B", OWN, ["4R JK 6R"]), "swap", {"medium"}),
        (table("13K 2B 6Y", OWN), "add", {*SIMPLE}),
        (table("7R 2B 6Y", OWN, ["4R 5R 6R"]), "add", {"medium", "greedy"}),
        (table("1R 1Y JK 6Y"), "lay", {*SIMPLE}),
    ],
)
def test_who_makes_which_move(match, word, who):
    assert {name for name in SIMPLE if move_of(name, match).startswith(word)} == who


@pytest.mark.parametrize(
    ("rack", "thrown"), [("2R 4R 9B 9K 7Y JK", "7Y"), ("2R 7Y 12B", "12B"), ("1R 12R 13B 13K 5Y", "5Y")]
)
def test_greedy_throws_the_real_tile_with_the_fewest_neighbours_and_the_dearest_of_equals(rack, thrown):
    assert move_of("greedy", table(rack)) == f"discard {thrown}"


def test_a_rack_of_two_jokers_has_a_throw():
    assert [move_of(name, table("JK JK", ["4R 4Y 4B 4K"])) for name in SIMPLE] == ["discard JK"] * 3


def test_only_medium_keeps_a_tile_that_it_will_be_able_to_add():
    match = table("13R 2B 8Y", theirs=["10R 11R 12R"])
    assert {name for name in SIMPLE if move_of(name, match) != "discard 13R"} == {"medium"}


@pytest.mark.slow
class TestHard:
    """Its kernel may have to compile."""

    @pytest.mark.parametrize("rules", [Rules(), PRESETS["easy-opening"].rules, Rules(opening=0), Rules(opening=60)])
    def test_its_moves_are_legal_and_it_finds_a_take_when_the_referee_does(self, rules):
        for seed in range(25):
            for _, view in turns(seed, rules, whims=seed % 3 / 3, levels=("hard", "medium")):
                moves = Thinker(view).shortlist()
                assert [REMI.refusal(view, move) for move in moves] == [None] * len(moves)
                if not view.position.has_drawn and view.position.cards.count("JK") < 2:
                    assert (len(moves) > 1) == (len(view.legal) > 1)

    def test_it_swaps_a_joker_to_keep_its_own_and_go_out_doubled(self):
        match = table("5R 11Y 12Y 13K JK", OWN, ["4R JK 6R"])
        assert after(match, *turn_of("hard", match)).hand.is_doubled

    def test_it_goes_out_by_throwing_a_tile_from_a_meld(self):
        match = table("4R 4Y 4B 4K", OWN, scores=(450, 0))
        assert after(match, *turn_of("hard", match)).result.winner is FIRST

    def test_it_reaches_far_back_for_several_melds_and_not_for_rubbish(self):
        rich = table("8B 9B 5R 5Y", OWN, row="2R 7B 1R 1Y 1B 5K 13K", has_drawn=False)
        poor = table("8B 9B 5R 5Y", OWN, row="2R 7B 1R 12Y 10R 3K 7Y 13B 2Y", their_rack="2K", has_drawn=False)
        assert (move_of("hard", rich), move_of("hard", poor)) == ("take 1 7B 8B 9B", "draw")

    def test_it_does_not_go_out_to_lose_the_match(self):
        def goes_out(scores):
            match = table("13K 2B", OWN, ["1R 1Y 1B 1K"], their_rack="2K 5B 8Y 11K 4R 7R", scores=scores)
            return after(match, *turn_of("hard", match)).hand.out is FIRST

        assert (goes_out((450, 300)), goes_out((0, 490))) == (True, False)

    def test_it_throws_far_fewer_tiles_that_the_opponent_is_known_to_want(self):
        gifts = {"hard": 0, "greedy": 0}
        for seed in range(150):
            for match, view in turns(seed, whims=0):
                if view.legal[0].startswith("discard") and len(known := memory_of(view).theirs) > 1:
                    for name in gifts:
                        tile = meaning(move_of(name, match)).tile
                        gifts[name] += any(tile in meld for meld in naive.melds_in([*known, tile]))
        assert gifts["hard"] < gifts["greedy"] / 2

    def test_a_little_training_beats_an_untrained_network(self, tmp_path):
        trained = list(np.load(COURSE._replace(tables_a_step=10_000).make(tmp_path, 1, 4)).values())
        untrained, lead = [np.zeros_like(layer) for layer in trained], 0
        for seed in range(60):
            match, seat = next(steps(seed // 2)), seed % 2
            while match.to_move:
                view = match.view(mover := match.to_move[0])
                match = match.play(mover, likeliest(Thinker(view, trained if mover == seat else untrained).chances()))
            lead += match.hand.added[seat] - match.hand.added[1 - seat]
        assert lead / 60 > 40
