"""The referee, the list of moves and the solver, each against a slow search."""

import random
from collections import Counter
from itertools import product

import pytest

from ginrummy.games.remi.engine.outlook import best_melds
from ginrummy.games.remi.finding import holds, melds_in, wanted_by
from ginrummy.games.remi.game import REMI
from ginrummy.games.remi.house import PRESETS, Rules
from ginrummy.games.remi.melds import Meld, judged
from ginrummy.games.remi.memory import memory_of, unseen_by
from ginrummy.games.remi.tiles import PACK, UNIT, bag_of
from tests.games.remi import naive
from tests.games.remi.tables import FIRST, steps, table, turns


def crowded_rack(chance, size):
    """From a few numbers or colours, so that its melds overlap, and often with jokers."""
    first, width, colours = chance.randrange(13), chance.randint(3, 13), chance.sample("RYBK", chance.randint(1, 4))
    tiles = [f"{(first + step) % 13 + 1}{colour}" for step in range(width) for colour in colours] * 2
    jokers = ["JK"] * chance.randint(0, 2)
    return [*chance.sample(tiles, min(size - len(jokers), len(tiles))), *jokers]


def test_a_meld_is_what_the_rules_list_and_is_worth_what_they_say():
    for tiles, (worth, opens) in naive.MELDS.items():
        meld = judged(tiles)
        assert (meld.worth, meld.opens, meld.points) == (worth, opens, naive.points(tiles))
    some = ["1R", "2R", "3R", "12R", "13R", "1Y", "1B", "JK"]
    for tiles in (*product(some, repeat=3), *product(some, repeat=4)):
        assert isinstance(judged(tiles), Meld) == naive.is_meld(tiles), tiles


def test_what_fits_a_meld_is_all_that_leaves_it_a_meld():
    for tiles in random.Random(1).sample([tiles for tiles in naive.MELDS if tiles.count("JK") < 2], 150):
        meld = judged(tiles)
        ends = ("low", "high") if meld.is_run else ("",)
        assert set(meld.fits) == {(end, tile) for end in ends for tile in UNIT if naive.is_meld(meld.added(end, tile))}


def test_a_racks_melds_and_the_tiles_that_it_wants_are_all_found():
    chance = random.Random(2)
    for rack in [["7R", "8R", "9R", "JK", "JK"], *(crowded_rack(chance, chance.randint(2, 12)) for _ in range(40))]:
        assert sorted(meld.tiles for meld in melds_in(bag_of(rack))) == sorted(naive.melds_in(rack))
        spare = [tile for tile in UNIT if rack.count(tile) < 2]
        wanted = [tile for tile in spare if any(tile in meld for meld in naive.melds_in([*rack, tile]))]
        assert [tile for tile in spare if wanted_by(bag_of(rack)) & UNIT[tile]] == wanted, rack


def test_a_bag_holds_only_what_it_has_enough_of():
    for held, wanted in product(product(range(3), repeat=3), repeat=2):
        bags = [
            sum(n * UNIT[tile] for n, tile in zip(each, ("1R", "2R", "JK"), strict=True)) for each in (held, wanted)
        ]
        assert holds(*bags) == all(map(int.__ge__, held, wanted))


@pytest.mark.slow  # its kernel may have to compile
def test_the_best_melds_of_a_rack_lay_as_much_as_a_slow_search_can():
    chance = random.Random(3)
    for _ in range(250):
        rack = crowded_rack(chance, chance.randint(3, 14))
        melds = best_melds(tuple(rack))
        laid = [tile for meld in melds for tile in meld]
        assert all(map(naive.is_meld, melds))
        assert not Counter(laid) - Counter(rack)
        assert naive.points(laid) == naive.most_points(rack), rack


@pytest.mark.parametrize("whims", [0.3, 1])
def test_random_play_keeps_every_tile_and_every_turn_can_end(whims):
    for seed in range(12):
        for match in steps(seed, list(PRESETS.values())[-(seed % 2)].rules, whims):
            hand = match.hand
            stock = hand.dealt.deck[len(PACK) - hand.stock :]
            melded = [tile for meld in hand.table for tile in meld.tiles]
            tiles = [*hand.sides[0].cards, *hand.sides[1].cards, *hand.row, *stock, *melded, hand.dealt.atu]
            assert Counter(filter(None, tiles)) == Counter(PACK)
            assert hand.sides[0].laid + hand.sides[1].laid == naive.points(melded)
            for seat in match.to_move:
                view = match.view(seat)
                assert view.legal[-1].startswith(("draw", "discard"))
                memory = memory_of(view)
                assert Counter(memory.theirs + unseen_by(view, memory)) == Counter(hand.sides[1 - seat].cards + stock)
                assert not Counter(memory.theirs) - Counter(hand.sides[1 - seat].cards)
        assert all(naive.is_meld(meld.tiles) for meld in hand.table)


def kinds_found(view):
    """It holds `legal` to a slow search."""
    found = set()
    assert [REMI.refusal(view, move) for move in view.legal] == [None] * len(view.legal)
    for kind, moves in naive.tries(view.to_json()):
        if kind.startswith("take") != view.position.has_drawn:
            is_listed = any(f"{move} ".startswith(f"{kind} ") for move in view.legal)
            assert is_listed == any(REMI.refusal(view, move) is None for move in moves), (kind, view.position)
            found |= {kind.split()[0]} if is_listed else set()
    return found


@pytest.mark.parametrize("hands", [2, pytest.param(25, marks=pytest.mark.slow)])
def test_in_play_legal_lists_every_add_and_one_of_each_take_lay_and_swap(hands):
    found = set().union(*(kinds_found(view) for seed in range(hands) for _, view in turns(seed)))
    assert found >= {"take", "lay", "add"}


@pytest.mark.parametrize("racks", [60, pytest.param(1200, marks=pytest.mark.slow)])
def test_so_it_does_for_small_racks_that_overlap_and_any_opening(racks):
    chance, found = random.Random(4), set()
    for _ in range(racks):
        *rack, last, earlier = chance.sample(tiles := crowded_rack(chance, chance.randint(4, 11)), len(tiles))
        rules = Rules(opening=chance.randrange(0, 61, 5), opening_needs_run=chance.random() < 0.7)
        around = [meld for meld in naive.melds_in([*tiles, "JK"]) if meld.count("JK") == 1 > tiles.count("JK")]
        melds = [" ".join(chance.choice(around))] if around else ["4K 5K 6K"]
        own = melds * (chance.random() < 0.6)
        match = table(" ".join(rack), own, row=f"9K {earlier} {last}", has_drawn=chance.random() < 0.5, rules=rules)
        found |= kinds_found(match.view(FIRST))
    assert found == {"take", "lay", "add", "swap"}
