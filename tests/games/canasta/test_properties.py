"""The referee against the slow rules: in random play, and in cramped positions that play seldom reaches."""

from collections import Counter
from random import Random
from statistics import fmean, pstdev

import pytest

from ginrummy.games.canasta.game import CANASTA
from ginrummy.games.canasta.house import PRESETS, Rules
from ginrummy.games.canasta.memory import memory_of, unseen_by
from ginrummy.games.canasta.moves import meaning, spelt
from ginrummy.games.canasta.pack import in_order
from ginrummy.games.canasta.plans import Planner, legal_moves
from ginrummy.games.canasta.position import Position
from ginrummy.games.canasta.tallies import summed_up
from ginrummy.games.errors import MalformedError
from ginrummy.games.seats import Seat
from tests.games.canasta import naive
from tests.games.canasta.tables import result, steps, turns

QUICK_AND_SLOW = pytest.mark.parametrize("scale", [1, pytest.param(5, marks=pytest.mark.slow)])


def check_what_is_listed(position):
    legal = legal_moves(position)
    listed = [groups for move in legal if (groups := meaning(move).groups)]
    assert all(naive.allows(position, groups) for groups in listed)
    assert bool(listed) == any(True for _ in naive.layings(position)), position
    assert legal


@QUICK_AND_SLOW
def test_random_play_keeps_every_card_lists_a_meld_whenever_there_is_one_and_always_ends(scale):
    for seed in range(6 * scale):
        for match in steps(seed, PRESETS["draw-one" if seed % 3 == 2 else "classic"].rules, whims=(0.1, 1)[seed % 2]):
            hand = match.hand
            cards = [*hand.deck[hand.drawn :], *hand.pile]
            for side in hand.sides:
                cards += [*side.cards, *side.red_threes, *(card for meld in side.melds.values() for card in meld)]
                assert all(naive.is_meld(rank, meld) for rank, meld in side.melds.items())
                assert not set(side.cards) & set(naive.REDS)
                assert side.cards or sum(len(meld) > 6 for meld in side.melds.values()) >= hand.rules.canastas_to_go_out
            assert Counter(cards) == Counter(naive.PACK)
            for seat in match.to_move:
                check_what_is_listed(match.view(seat).position)
        for seat in Seat:
            own = result(match, seat)
            bonus = (100 + 100 * own["concealed"]) * (own["out"] == "you")
            due = naive.points(own["melds"]["you"], own["cards"]["you"], own["red_threes"]["you"], bonus)
            assert own["points"]["you"] == sum(own["items"]["you"].values()) == due


def cramped(chance):
    """Few ranks and few cards, so that leaving two, going out and the minimum all bite."""
    is_opened, ranks = chance.random() < 0.65, chance.sample("AK7654", chance.randint(2, 3))
    melds = {}
    for rank in ranks[: chance.randint(1, 3) * is_opened]:
        melds[rank] = (rank + "C",) * chance.randint(3, 7) + ("2C",) * chance.choice([0, 0, 2, 3])
    kinds, weights = [*(rank + "S" for rank in ranks), "9S", "3S", "2S", "JK"], [*[6] * len(ranks), 1, 3, 2, 1]
    cards = chance.choices(kinds, weights, k=chance.randint(1, 6) if is_opened else chance.randint(7, 16))
    cards = naive.minus(cards, ["3S"] * (cards.count("3S") - 4))
    pile = (*chance.choices(["8H", "8H", "3H", "2H"], k=chance.randint(0, 2)), chance.choices(kinds, weights)[0])
    minimum = 0 if is_opened else chance.choice([50, 90, 120, 120])
    rules = Rules(canastas_to_go_out=chance.randint(1, 2))
    return Position(rules, in_order(cards), melds, minimum, pile, chance.randint(0, 1), chance.random() < 0.5)


@QUICK_AND_SLOW
def test_in_cramped_positions_a_meld_and_a_way_out_are_found_exactly_when_there_is_one(scale):
    chance, outs = Random(scale), 0
    for position in (cramped(chance) for _ in range(400 * scale)):
        check_what_is_listed(position)
        can_go_out = any(naive.left_after(position, groups) < 2 for groups in naive.layings(position))
        assert bool(Planner(position).going_out()) == can_go_out, position
        outs += can_go_out
    assert outs > 40 * scale


def test_the_referee_allows_just_the_melds_and_takes_that_the_slow_rules_do():
    chance, verdicts = Random(1), Counter()
    for position in (cramped(chance) for _ in range(3000)):
        groups = {} if position.has_picked_up else {position.pile[-1][0]: []}
        share = chance.choice([0.5, 0.9, 1])
        for card in (card for card in position.cards if chance.random() < share):
            is_loose = naive.is_wild(card) or chance.random() < 0.02
            groups.setdefault(chance.choice([*groups, *position.melds, "K"]) if is_loose else card[0], []).append(card)
        if groups:
            move = meaning(spelt("meld" if position.has_picked_up else "take", groups))
            verdicts[allowed := naive.allows(position, groups)] += 1
            assert (position.refusal(move) is None) == allowed, (position, move)
    assert min(verdicts[True], verdicts[False]) > 300


def test_memory_is_of_cards_that_the_opponent_really_holds_and_forgets_none_that_they_took():
    for seed in range(3):
        for match, view in turns(seed):
            hand, memory = match.hand, memory_of(view)
            theirs = hand.sides[match.to_move[0].other].cards
            hidden = [card for card in (*theirs, *hand.deck[hand.drawn :]) if card not in naive.REDS]
            assert not naive.minus(memory.theirs, theirs)
            assert Counter(memory.theirs + unseen_by(view, memory)) == Counter(hidden)
            if view.events[-1].move == "take":
                assert not naive.minus(view.events[-1].cards, memory_of(match.view(match.to_move[0].other)).theirs)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"stock": 200}, "do not make the pack"),
        ({"pile_size": 99}, "'pile_size' does not follow"),
        ({"cards": ["JK"] * 5}, "JK more often"),
        ({"melds": {"you": {"X": []}, "opponent": {}}}, "no rank"),
        ({"melds": {"you": {}, "opponent": {}}}, "'melds' do not follow"),
        ({"events": [{"by": "you", "move": "draw"}]}, "no pile"),
        ({"legal": ["pass"]}, "do not allow"),
    ],
)
def test_a_view_that_no_hand_gives_is_refused(change, cause):
    view = turns(1)[30][1]
    assert CANASTA.read_view(view.to_json()) == view
    with pytest.raises(MalformedError, match=cause):
        CANASTA.read_view(view.to_json() | change)


def test_the_measures_of_a_deal_have_the_mean_and_spread_of_a_sample():
    chance = Random(1)
    deals = [summed_up(tuple(chance.sample(naive.PACK, 15))) for _ in range(5000)]
    for measure in CANASTA.measures.values():
        values = list(map(measure.of, deals))
        assert (fmean(values), pstdev(values)) == pytest.approx((measure.mean, measure.spread), abs=0.04)
