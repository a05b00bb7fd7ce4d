"""Each level does what is said of it."""

import numpy as np
import pytest

from ginrummy.games.canasta.engine import outlook, search
from ginrummy.games.canasta.game import CANASTA
from ginrummy.games.canasta.house import PRESETS
from ginrummy.games.canasta.memory import memory_of
from ginrummy.games.canasta.moves import meaning
from ginrummy.games.canasta.plans import Planner
from ginrummy.games.foresight.mind import NEVER, stored_layers
from ginrummy.lab.canasta import training
from ginrummy.lab.self_taught import save
from tests.cli.running import ginrummy
from tests.games.canasta import naive
from tests.games.canasta.tables import FIRST, FIVES, FOURS, after, dealt, steps, table, turns

KINGS = "KC KD KH"


def move_of(name, match):
    return {**CANASTA.levels, **CANASTA.yardsticks}[name].bot()(match.view(match.to_move[0]))


def turn_of(name, match):
    moves = []
    while FIRST in match.to_move:
        moves.append(move_of(name, match))
        match = after(match, moves[-1])
    return moves


@pytest.mark.parametrize(
    ("pile", "takers"),
    [
        ("6S 9D", {"easy"}),
        ("6S 6S 9D", {"easy", "medium", "greedy"}),
        ("6S 6S 7D", set()),
        ("6S 6S 8S 8S 5S 7D", {"medium"}),
    ],
)
def test_who_takes_which_pile(pile, takers):
    match = table("9H 9S 7H 2C 4H", [KINGS], pile)
    assert {name for name in ("easy", "medium", "greedy") if move_of(name, match) != "draw"} == takers


@pytest.mark.parametrize(
    ("cards", "melds", "moves"),
    [
        ("AS AS 2C 9H 9S 6H", [], ["meld A: AS AS 2C", "discard 6H"]),
        ("KS QS 2C 9H 9S 3S", [KINGS], ["meld K: KS / Q: QD QH QS", "discard 3S"]),
        ("KS KS 2C 2D JK AH 6H 6S", [KINGS], ["meld K: KS KS 2D JK", "discard AH"]),
        ("2C AH 9H 6H", [FOURS, FIVES], ["meld Q: QD QH 2C", "discard 6H"]),
    ],
)
def test_greedy_plays_as_it_is_described(cards, melds, moves):
    assert turn_of("greedy", after(table(cards, melds), "draw")) == moves


def test_greedy_opens_as_soon_as_it_can_and_keeps_no_natural_that_would_meld():
    for seed in range(3):
        for match, view in turns(seed, whims=0):
            if view.position.has_picked_up and move_of("greedy", match).startswith("discard"):
                for groups in naive.layings(view.position):
                    assert view.position.melds
                    assert any(naive.is_wild(card) for cards in groups.values() for card in cards)


def test_medium_keeps_a_pair_for_a_frozen_pile_and_easy_does_not():
    match = after(table("KS KS 9H 7H 6H", [KINGS], "2S 6S 6S 5S 8S", "QD QH JD JH TD TH 8H 8H"), "draw")
    assert (move_of("medium", match), move_of("easy", match)) == ("discard 7H", "meld K: KS KS")


def test_medium_heeds_your_melds_and_easy_does_not():
    match = after(table("7S 9H 9S", [KINGS], "6S 5S 8S"), "draw")
    theirs = match.hand.sides[1]._replace(melds={"7": ("7C", "7C", "7H")})
    match = match._replace(hand=match.hand._replace(sides=(match.hand.sides[0], theirs)))
    assert [move_of(name, match) == "discard 7S" for name in ("easy", "medium")] == [True, False]


@pytest.mark.slow
class TestHard:
    """Its kernel may have to compile."""

    def test_it_gives_far_fewer_piles_to_a_known_pair_or_a_meld_than_a_player_who_does_not_look(self):
        gifts = {"hard": 0, "greedy": 0}
        for seed in range(40):
            for match, view in turns(seed, whims=0, levels=("hard", "medium")):
                if len(view.position.pile) > 4 and view.position.has_picked_up:
                    known = [card[0] for card in memory_of(view).theirs if not naive.is_wild(card)]
                    wanted = {rank for rank in known if known.count(rank) > 1}
                    wanted |= set() if view.position.frozen_by else set(view.their_melds)
                    thrown = {name: meaning(move_of(name, match)).card for name in gifts}
                    has_choice = any(card[0] not in wanted and not naive.is_wild(card) for card in view.position.cards)
                    for name, card in thrown.items() if has_choice and all(thrown.values()) else ():
                        gifts[name] += card != "JK" and card[0] in wanted - {"3"}
        assert gifts["hard"] < gifts["greedy"] / 2

    def test_it_goes_out_to_win_the_match_and_not_to_lose_it(self):
        def goes_out(scores):
            others = "AC AC AD AD AH AH AS KC QC JC TC 9C 8C 7C 6C"
            match = dealt(f"{FOURS} {FIVES} 9H", others, "8S 4C 6D KD QD 5C 2C", scores)
            match = after(match, "draw", "discard 6D", "draw", "meld AC AC AD AD AH AH AS", "discard 6C", "draw")
            return not after(match, *turn_of("hard", match)).to_move

        assert (goes_out((2000, 2500)), goes_out((1500, 2600))) == (True, False)

    @pytest.mark.parametrize("preset", ["classic", "draw-one"])
    def test_the_kernel_finds_a_take_and_a_way_out_when_the_referee_does(self, preset):
        for seed in range(25):
            for _, view in turns(seed, PRESETS[preset].rules, whims=0.3):
                thinker, position = outlook.Thinker(view), view.position
                asked = search.TO_PLAY if position.has_picked_up else search.TO_TAKE
                playing, out, _ = search.think(thinker.table, asked, thinker.work, thinker.mind)
                if position.has_picked_up and len(position.cards) > 1:
                    assert (out[0] > NEVER) == bool(Planner(position).going_out())
                elif not position.has_picked_up and not Planner(position).going_out():
                    assert (playing[0] > NEVER) == bool(view.takes)

    def test_a_little_training_beats_an_untrained_network(self, tmp_path):
        def lead(layers, others):
            total = 0
            for seed in range(30):
                for seat in (0, 1):
                    match = next(steps(seed))
                    while match.to_move:
                        view = match.view(mover := match.to_move[0])
                        chances = outlook.Thinker(view, layers if mover == seat else others).chances()
                        match = match.play(mover, max(chances, key=chances.get))
                    total += match.hand.added[seat] - match.hand.added[1 - seat]
            return total / 60

        *_, layers = training.COURSE._replace(steps=4, tables_a_step=20_000).train(seed=1)
        save(layers, tmp_path / "weights.npz")
        saved = list(np.load(tmp_path / "weights.npz").values())
        assert [layer.shape for layer in saved] == [layer.shape for layer in stored_layers(outlook.SHIPPED)]
        assert lead(saved, [np.zeros_like(layer) for layer in saved]) > 200
        assert "at least one step" in ginrummy("train", str(tmp_path), "--game", "canasta", "--steps", "0").err
