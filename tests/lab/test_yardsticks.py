import random
from collections import Counter

import pytest

from ginrummy.games.card import PACK, cards, each, parse_card
from ginrummy.games.gin.bots import baseline, champion
from ginrummy.games.gin.game import GIN
from ginrummy.rules.solver import deadwood
from tests.games.gin.bots.tables import idle_turns, ordinary_views, view_of
from tests.positions import positions_of_a_match, random_rules

FOUR_TO_KNOCK = "3S 4S 5S 4D 5D 6D 9H 9D 9C 4H KH"


def test_the_baseline_takes_a_card_for_any_meld_and_the_champion_only_for_a_better_layout():
    breaks_two_sets = view_of("7H 7C 7D 8H 8C 8D AS 2C 4D 5S", upcard="6H")
    assert (str(baseline.choose(breaks_two_sets)), str(champion.choose(breaks_two_sets))) == ("take", "draw")
    assert str(champion.choose(breaks_two_sets._replace(upcard=parse_card("7S")))) == "take"


def test_the_baseline_throws_any_of_the_cards_that_leave_the_least():
    view = view_of("3H 4H 5H KC QD TS 7D 6C 2S AD 8H")
    thrown = Counter(str(baseline.choose(view._replace(hand_number=number))) for number in range(300))
    assert set(thrown) == {"discard KC", "discard QD", "discard TS"}
    assert min(thrown.values()) > 70


def test_the_baseline_knocks_as_soon_as_it_may():
    assert str(baseline.choose(view_of(FOUR_TO_KNOCK, idle_turns("KD QC KS JS QH TC")))) == "knock KH"


def test_the_champion_knocks_in_its_first_three_turns_and_then_only_with_gin():
    third_turn, fourth_turn = idle_turns("KD QC KS JS"), idle_turns("KD QC KS JS QH TC")
    assert str(champion.choose(view_of(FOUR_TO_KNOCK, third_turn))) == "knock KH"
    assert str(champion.choose(view_of(FOUR_TO_KNOCK, fourth_turn))) == "discard KH"
    assert str(champion.choose(view_of(FOUR_TO_KNOCK.replace("4H", "9S"), fourth_turn))) == "knock KH"


@pytest.mark.parametrize(
    ("card", "dead", "theirs", "danger"),
    [
        ("7H", "", "", 4),
        ("KH", "", "", 4 - 5 - 3),  # past the end of the suit
        ("7H", "8H 5H", "", 4 - 10),
        ("7H", "9H 5H", "", 4 - 3 - 3),
        ("7H", "", "6H 9H", 4 + 20),
        ("7H", "", "8H 9H", 4 + 5 + 3),
        ("7H", "7C", "", -4),
        ("7H", "7C 7D", "", -10),
        ("7H", "", "7C 7D", 20),
        ("7H", "7S", "7C 7D", 20 - 4),
    ],
)
def test_the_champions_danger_follows_its_description(card, dead, theirs, danger):
    assert champion.danger(parse_card(card), cards(f"{card} {dead} {theirs}"), cards(theirs)) == danger


def test_the_champions_future_agrees_with_trying_every_draw_and_throw():
    for view in [view for view in ordinary_views() if view.cards.bit_count() == 10][::8]:
        unseen = PACK & ~champion.remember(view).seen
        elevens = [view.cards | 1 << card for card in each(unseen)]
        reached = sorted(min(deadwood(eleven ^ 1 << card) for card in each(eleven)) for eleven in elevens)
        assert champion.future(view.cards, unseen) == sum(reached[:7]) / 7


def test_the_random_player_makes_every_legal_move():
    view = view_of(FOUR_TO_KNOCK)
    assert {baseline.at_random(view._replace(hand_number=number)) for number in range(200)} == set(view.legal)


@pytest.mark.parametrize("name", GIN.yardsticks)
def test_a_yardstick_finishes_matches_under_random_rules(name):
    for seed in range(8):
        rules = random_rules(random.Random(seed))
        *_, last = positions_of_a_match([GIN.yardsticks[name].bot(), baseline.choose], seed, rules)
        assert max(last.scoresheet.scores) >= rules.target
