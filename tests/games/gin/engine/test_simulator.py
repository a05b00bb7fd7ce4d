"""The simulator is a second statement of the rules, so it is held to the first."""

import random

import numba
import numpy as np
import pytest

from ginrummy.games.card import LANE_WIDTH, cards, mask
from ginrummy.games.gin.bots import MASTER_WEIGHTS, baseline, master
from ginrummy.games.gin.engine.analysis import shipped_engine
from ginrummy.games.gin.engine.match_equity import BY_KNOCK, BY_UNDERCUT
from ginrummy.games.gin.engine.position import ACTION_CODES
from ginrummy.games.gin.engine.simulator.matches import compare, play_matches
from ginrummy.games.gin.engine.simulator.players import Habits, network_player, simple_player, workspace_for
from ginrummy.games.gin.engine.simulator.showdown import deadwood_after_layoffs, knockers_melds, settle_knock
from ginrummy.games.gin.engine.simulator.table import new_game
from ginrummy.games.seats import Seat
from ginrummy.rules.house import CLASSIC, PRESETS, Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import Action, Move
from ginrummy.rules.showdown import Outcome, settle
from ginrummy.rules.solver import deadwood, run_cards, set_cards
from tests.positions import random_rules, with_later_rules

pytestmark = pytest.mark.slow  # its kernel takes long to compile
ENGINE = shipped_engine(MASTER_WEIGHTS)
ACTIONS = {code: action for action, code in ACTION_CODES.items()}
ALL_RULES = [preset.rules for preset in PRESETS.values() if not preset.rules.hollywood]
ALL_RULES += [with_later_rules(random_rules(rng), rng) for rng in map(random.Random, range(10))]


def replayed(first, second, rules, seed, looker=None):
    """Each view and move of a simulated match, played again through the real rules, which must end each hand alike."""
    match, game = MatchState(rules), new_game(rules, ENGINE.match_equities(rules))
    workspace, won = workspace_for(first, second), np.zeros(1, bool)
    while not match.is_over and match.hand_number < 12:
        play_matches(game, first, second, game.equities, workspace, looker, seed, won, match.hand_number + 1)
        table = game.tables[0]
        match = match.deal(table["deck"].tolist())
        for number in range(table["moves"]):
            seat, action = Seat(table["movers"][number]), ACTIONS[table["actions"][number]]
            card = int(table["cards"][number])
            move = Move(action, card if action in (Action.DISCARD, Action.KNOCK) else None)
            yield seat, match.view(seat), move
            match = match.play(seat, move)
            assert match.hand.events[-1].card == (None if card < 0 else card)
        assert match.hand.result is not None
        assert match.hand.held == tuple(game.info_states["hand"])
        assert match.scoresheet.scores == tuple(game.info_states["score"])
    if match.is_over:
        assert won[0] == (match.result.winner is Seat.YOU)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_simulated_master_plays_move_for_move_as_the_real_one(rules):
    player = network_player(ENGINE.weights)
    for seed in range(3):
        for seat, view, move in replayed(player, player, rules, seed, ENGINE.new_looker()):
            if seat is Seat.YOU:
                assert master.choose(view) == move
            else:
                assert ENGINE.analyse(view, second_look=False).best.move == move


@pytest.mark.parametrize("rules", ALL_RULES)
def test_the_simulated_baseline_is_the_yardstick_but_for_its_choice_among_equal_throws(rules):
    for seed in range(6):
        for seat, view, move in replayed(simple_player(), simple_player(Habits(0, 2, 4)), rules, seed):
            if seat is Seat.YOU:
                expected = baseline.choose(view)
                assert move.action is expected.action
                if move.card is not None:
                    assert deadwood(view.cards ^ 1 << move.card) == deadwood(view.cards ^ 1 << expected.card)


@numba.njit
def left_after_layoffs(knocker, defender):
    runs, sets = knockers_melds(knocker)
    return runs | sets, deadwood_after_layoffs(defender, runs, sets)


def test_showdowns_agree_where_sets_and_runs_compete_for_cards():
    rng, tangled, outcomes = random.Random(1), 0, set()
    while tangled < 1500:
        lowest = rng.choice([0, 0, 0, 1, 4, 7])
        pack = [suit * LANE_WIDTH + lowest + rank for suit in range(4) for rank in range(6)]
        dealt = rng.sample(pack, 20)
        knocker, defender = mask(dealt[:10]), mask(dealt[10:])
        if 0 < deadwood(knocker) <= 10:
            tangled += run_cards(knocker) & set_cards(knocker) != 0
            result = settle(knocker, defender)
            outcomes.add(result.outcome)
            assert left_after_layoffs(knocker, defender) == (sum(result.melds[0]), result.deadwood[1])
    assert outcomes == {Outcome.KNOCK, Outcome.UNDERCUT}


@pytest.mark.parametrize(("is_undercut", "settled"), [(True, (BY_UNDERCUT, 0, -25)), (False, (BY_KNOCK, 0, 0))])
def test_a_tie_goes_by_the_rules(is_undercut, settled):
    terms = new_game(Rules(tie_is_undercut=is_undercut), None).info_states.view(np.recarray)[0]
    knocker, defender = cards("AS 2S 3S 9H 9D 9C JD QD KD 5C"), cards("2H 3H 4H 7C 7D 7S TS JS QS 5D")
    assert numba.njit(lambda *given: settle_knock(*given))(terms, knocker, defender) == settled


def test_a_comparison_is_the_same_on_any_number_of_cores():
    players = network_player(ENGINE.weights), simple_player()
    tallies = {
        compare(*players, CLASSIC, ENGINE.match_equities(CLASSIC), pairs=20, seed=3, workers=n) for n in (1, 2, 7)
    }
    assert len(tallies) == 1


def test_mirrored_deals_leave_a_player_exactly_level_with_itself():
    player = network_player(ENGINE.weights)
    tally = compare(player, player, CLASSIC, ENGINE.match_equities(CLASSIC), pairs=20, seed=4)
    assert (tally.win_rate, tally.margin) == (0.5, 0)
