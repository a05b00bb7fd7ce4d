"""Playing moves out. The kernel takes long to compile, so these are all in the slow run."""

import random
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import numba
import numpy as np
import pytest

from ginrummy.games.card import mask
from ginrummy.games.gin import coach
from ginrummy.games.gin.bots import MASTER_WEIGHTS, master
from ginrummy.games.gin.coach.deep import deep_grades, endings_of
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.engine import deep
from ginrummy.games.gin.engine.analysis import Engine
from ginrummy.games.gin.engine.deep import TO_THE_END, Effort, Rollouts, estimate, look_deeply
from ginrummy.games.gin.engine.draw_luck import LUCK_FEATURES, describe_luck
from ginrummy.games.gin.engine.position import Turn, both_info_states
from ginrummy.games.gin.engine.weights import CRITIC_KEY, read_arrays, shipped_file
from ginrummy.games.gin.engine.workspace import feature_rows
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.moves import DRAW, Action
from tests.games.gin.bots.games import DECLINED_KNOCK, varied_positions
from tests.positions import odd_views, positions_of_a_match

pytestmark = pytest.mark.slow
# Never change a digest. Give `coach.ENGINE` a new name, and add one.
PINNED_ANALYSIS = {"master-2": "bf31c6d1d8b615bb"}


def options_of(view):
    return engine.analyse(view, with_equity=True).options


@pytest.fixture(scope="module")
def blind_to_luck():
    """An engine whose critic sees no luck, so that a rollout's outcome is the bare result."""
    arrays = read_arrays(shipped_file(MASTER_WEIGHTS))
    return Engine(arrays | {name: 0 * layer for name, layer in arrays.items() if name.startswith(CRITIC_KEY)})


def equity_when_played_out(match, move):
    """Through the real rules, with Master's policy in both seats."""
    seat, match = match.turn, match.play(match.turn, move)
    while match.turn is not None:
        match = match.play(match.turn, engine.analyse(match.view(match.turn), second_look=False).best.move)
    needed = [max(match.rules.target - match.scoresheet.scores[each], 0) for each in (seat, seat.other)]
    return engine.match_equities(match.rules)[tuple(needed)]


@pytest.mark.parametrize("rules", [CLASSIC, Rules(opening_offer=True, oklahoma=True, spades_double=True, target=150)])
def test_a_rollout_is_the_hand_that_masters_policy_would_really_play(rules, blind_to_luck):
    positions = [match for match in positions_of_a_match([master.choose] * 2, 1, rules) if match.turn is not None]
    for match in positions[:120]:
        view, hand = match.view(match.turn), match.hand
        options = engine.analyse(view, second_look=False).options[:2]
        rollouts = Rollouts(blind_to_luck, view, len(hand.events), TO_THE_END)
        equities = rollouts.play(options, np.array([hand.held[match.turn.other]]))[:, 0]
        stock = rollouts._game.tables[0]["deck"][-hand.stock :].tolist()
        assert mask(stock) == mask(hand.deck[-hand.stock :])
        restocked = match._replace(hand=hand._replace(deck=(*hand.deck[: -hand.stock], *stock)))
        assert equities.tolist() == [equity_when_played_out(restocked, option.move) for option in options]


def test_each_feature_of_luck_averages_zero_over_the_stock():
    describe, used = numba.njit(lambda *given: describe_luck(*given)), 0
    for match in varied_positions(4):
        view = match.view(match.turn)
        if DRAW in view.legal:
            (rows, matrix), stock = feature_rows(view.stock, LUCK_FEATURES), match.hand.deck[-view.stock :]
            info_state, theirs = both_info_states(view, Turn.of(view))[0], match.hand.held[match.turn.other]
            their_outs = mask(stock[::2]), mask(stock[::4])
            for row, card in zip(rows, stock, strict=True):
                describe(row, info_state, engine.match_equities(view.rules), theirs, their_outs, card)
            assert abs(matrix.sum(axis=0)).max() < 1e-4
            used += abs(matrix).sum(axis=0)
    assert used.min() > 1


def test_taking_luck_out_leaves_the_mean_and_shrinks_the_error(blind_to_luck):
    view = next(match.view(match.turn) for match in varied_positions(1) if len(match.hand.events) == 1)
    option, hands = options_of(view)[:1], engine.hand_sampler(view, 1)(1500)
    adjusted = Rollouts(engine, view, 1, TO_THE_END).play(option, hands)[0]
    bare = Rollouts(blind_to_luck, view, 1, TO_THE_END).play(option, hands)[0]
    luck = estimate(bare - adjusted)
    assert abs(luck.mean) < 3 * luck.error
    assert estimate(adjusted).error < 0.8 * estimate(bare).error


def test_any_legal_history_under_any_rules_gets_every_move_graded(monkeypatch):
    monkeypatch.setattr(deep.look_deeply, "__defaults__", (Effort(most_decisions=1), ""))
    views = list(odd_views(random.Random(3), hands=30))
    for view in [*views[::25], max(views, key=lambda view: len(view.events))]:
        graded = deep_grades(view)
        assert sorted(str(each.option.move) for each in graded) == sorted(map(str, view.legal))
        assert [each.cost for each in graded] == sorted(each.cost for each in graded)
        assert all(0 <= each.win_chance <= graded[0].win_chance <= 1 for each in graded)
        assert [each.grade == "best" for each in graded] == [True, *[False] * (len(graded) - 1)]
        assert sum(each.error is not None for each in graded) >= min(len(graded), 3)


def test_work_goes_where_the_answer_is_close_and_stops_at_its_limit():
    view = next(match.view(match.turn) for match in varied_positions(1) if len(match.hand.events) == 5)
    options = options_of(view)
    worst = min(options, key=lambda option: option.equity)
    deals = {each.option: each.deals for each in look_deeply(engine, view, [*options[:2], worst], Effort(error=0.001))}
    assert deals[worst] < max(deals.values()) / 2
    assert max(each.deals for each in look_deeply(engine, view, options[:2], Effort(1e-9, 10_000))) < 1000


def test_one_view_gets_one_answer_on_any_thread_and_machine():
    views = [match.view(match.turn) for match in positions_of_a_match([master.choose] * 2, 2) if match.turn is not None]
    answers = [deep_grades(view) for view in views[5:14:4]]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(deep_grades, views[5:14:4])) == answers
    numbers = [(str(each.option.move), each.win_chance, each.error) for graded in answers for each in graded]
    assert sha256(repr(numbers).encode()).hexdigest()[:16] == PINNED_ANALYSIS[coach.ENGINE]


def test_a_move_that_is_asked_for_is_rolled_out():
    last = deep_grades(DECLINED_KNOCK)[-1]
    assert last.error is None
    asked = next(each for each in deep_grades(DECLINED_KNOCK, (last.option.move,)) if each.option == last.option)
    assert asked.cost > 3 * asked.error > 0


def test_asking_for_a_move_changes_no_others_figures():
    *others, last = deep_grades(DECLINED_KNOCK)
    assert [each for each in deep_grades(DECLINED_KNOCK, (last.option.move,)) if each.option != last.option] == others


def test_a_knock_ends_as_often_in_an_undercut_as_its_hint_says():
    options = engine.analyse(DECLINED_KNOCK, with_equity=True).options
    knock = next(option for option in options if option.move.action is Action.KNOCK)
    endings = endings_of(DECLINED_KNOCK, knock)
    assert endings["their_undercut"] == pytest.approx(knock.undercut_chance, abs=0.05)
    assert endings["win"] == endings["knock"] == pytest.approx(1 - endings["their_undercut"], abs=0.011)


def test_rollouts_knock_where_the_first_master_played_on():
    first_choice = master.choose(DECLINED_KNOCK, "master-1")
    graded = deep_grades(DECLINED_KNOCK, (first_choice,))
    assert (first_choice.action, graded[0].option.move.action) == (Action.DISCARD, Action.KNOCK)
    assert next(each.cost for each in graded if each.option.move == first_choice) > 0.025
