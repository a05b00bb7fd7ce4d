"""A review follows the match as it was played: whoever dealt, and whichever of Hollywood's games each hand was for."""

import json

import pytest

from ginrummy.games.gin.bots import bot_for
from ginrummy.games.gin.coach.grades import chance_between_hands
from ginrummy.rules import Rules, Seat
from tests.cli.running import ginrummy
from tests.games.gin.coach.summaries import review
from tests.positions import positions_of_a_match
from tests.rules.test_any_rules import random_record

FAMILY = Rules(hollywood=True, target=25, next_dealer="winner", tie_is_undercut=False, gin_boxes=2)


@pytest.fixture(scope="module")
def reviewed():
    positions = list(positions_of_a_match([bot_for("easy")] * 2, 3, FAMILY))
    ended = [match for match in positions if match.hand.result]
    return positions, ended, review(FAMILY, [match.hand for match in ended])


def test_every_choice_is_graded_though_the_deal_did_not_alternate(reviewed):
    positions, ended, result = reviewed
    assert any(match.hand.dealer is match.next_dealer for match in ended[:-1])
    choices = [match for match in positions if len(match.view(Seat.YOU).legal) > 1]
    assert [(decision["hand_number"], decision["step"]) for decision in result["decisions"]] == [
        (match.hand_number, len(match.hand.events)) for match in choices
    ]


def test_the_graph_ends_each_game_in_a_win_or_a_loss_and_the_figures_add_up_over_all_three(reviewed):
    _, ended, result = reviewed
    last_points = {point["hand_number"]: point["win_chance"] for point in result["graph"]}
    moved, before, played_for = 0.0, result["start"], 0
    for match in ended:
        (_, settled), after = match.games[played_for], last_points[match.hand_number]
        assert after == (settled.winner is Seat.YOU) if settled else 0 < after < 1
        moved += after - before
        before = chance_between_hands(FAMILY, match.scoresheet.scores)
        played_for = sum(settled is not None for _, settled in match.games)
    assert sum(chance in (0, 1) for chance in last_points.values()) > 1
    parts = result["luck"] - result["cost"] + result["computer_cost"] + result["unexplained"]
    assert parts == pytest.approx(moved, abs=0.001)


@pytest.mark.parametrize("hollywood", [True, False])
def test_the_review_command_says_when_its_chances_are_for_one_game(hollywood):
    record = random_record(Rules(hollywood=hollywood, target=1), Seat.YOU, 0)
    ran = ginrummy("review", "-", given=json.dumps(record))
    assert (ran.status, "the game being played for" in ran.out) == (0, hollywood)
