from collections import Counter
from dataclasses import replace

import pytest

from ginrummy.games.gin.bots import bot_for
from ginrummy.games.seats import Seat
from ginrummy.lab.arena import Contest, run
from ginrummy.lab.errors import PlayerError
from ginrummy.lab.pairs import play_pair
from ginrummy.rules.house import CLASSIC, PRESETS, Rules
from ginrummy.rules.showdown import Outcome


def untimed(tally):
    return replace(tally, nanoseconds=Counter())


def test_the_result_does_not_depend_on_the_number_of_jobs():
    contest = Contest("medium", "baseline", 13, seed=5)
    assert untimed(run(contest, jobs=1)) == untimed(run(contest, jobs=3))


def test_another_seed_gives_other_deals():
    first, second = (run(Contest("easy", "easy", 4, seed), jobs=1).points for seed in (1, 2))
    assert first != second


def test_a_player_against_itself_splits_every_pair():
    tally = run(Contest("medium", "MEDIUM", 20), jobs=1)
    assert (tally.pairs, tally.win_rate) == ({1: 10}, 0.5)
    assert tally.points[0] == tally.points[1] > 0


def test_each_player_gets_the_cards_that_the_other_had():
    first_hands = ([], [])

    def watching(player):
        def bot(view):
            if not view.events:
                first_hands[player].append((view.hand_number, view.cards))
            return bot_for("easy")(view)

        return bot

    play_pair([watching(0), watching(1)], CLASSIC, seed=3, pair_number=0)
    assert len(set(first_hands[0])) == len(first_hands[0]) > 2
    assert sorted(first_hands[0]) == sorted(first_hands[1])


def test_wins_go_to_the_player_and_not_the_seat():
    assert run(Contest("easy", "random", 6), jobs=1).win_rate == 1
    assert run(Contest("random", "easy", 6), jobs=1).win_rate == 0


def test_a_player_is_shown_itself_as_you():
    def checked(view):
        assert all(by is Seat.YOU for by, action, card in view.events if action == "draw" and card is not None)
        return bot_for("easy")(view)

    assert play_pair([checked, checked], CLASSIC, seed=0, pair_number=0).matches == 2


@pytest.mark.parametrize("matches", [1, 2, 7])
def test_exactly_the_matches_asked_for_are_played_and_reported(matches):
    reported = []
    tally = run(Contest("easy", "baseline", matches), 1, lambda so_far: reported.append(so_far.matches))
    assert tally.matches == reported[-1] == matches
    assert tally.interval[0] <= tally.win_rate <= tally.interval[1]


def test_the_house_rules_are_played():
    tally = run(Contest("easy", "medium", 10, rules=Rules(knock_limit=0, target=1)), jobs=1)
    assert {outcome for _, outcome in tally.endings} <= {Outcome.GIN, Outcome.VOID}
    assert tally.hands - tally.void_hands == 10


def test_an_unknown_player_is_named_before_any_work_starts():
    with pytest.raises(PlayerError, match="no player 'expert'"):
        run(Contest("easy", "expert", 10))


@pytest.mark.parametrize(("stronger", "weaker"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(stronger, weaker):
    """A short run, to catch a collapse. benchmarks/levels.py measures the margins, under every preset."""
    low, _ = run(Contest(stronger, weaker, 160, rules=PRESETS["tournament"].rules), jobs=1).interval
    assert low > 0.5
