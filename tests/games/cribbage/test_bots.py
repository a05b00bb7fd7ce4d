import json
from collections import defaultdict
from random import Random

import numpy as np
import pytest

from ginrummy.games.cribbage.engine import board, outlook, pegging, tables
from ginrummy.games.cribbage.game import CRIBBAGE
from ginrummy.games.cribbage.house import Rules
from ginrummy.lab.arena import Contest, run
from tests.cli.running import ginrummy, refusal
from tests.games.cribbage import naive
from tests.games.cribbage.tables import DEALER, PONE, after, dealt, thrown, views

BOTS = {name: level.bot() for name, level in {**CRIBBAGE.levels, **CRIBBAGE.yardsticks}.items()}


@pytest.mark.parametrize("name", BOTS)
def test_behind_the_protocol_it_makes_the_same_legal_moves_and_counts_truly(name):
    asked = views(2, Rules(target=61, count_own=True))
    given = "".join(json.dumps(view.to_json()) + "\n" for view in asked)
    moves = ginrummy("bot", name, "--game", "Cribbage", given=given).out.splitlines()
    assert moves == [BOTS[name](view) for view in asked]
    for move, view in zip(moves, asked, strict=True):
        assert move in view.legal
        if laid := (table := CRIBBAGE.shown(view))["counting"]:
            assert move == f"claim {naive.show(laid['cards'], table['starter'], laid['of'] == 'crib')}"


def test_a_view_of_another_game_is_named():
    assert "game 'cribbage', and not of gin" in refusal(
        ginrummy("bot", "easy", given=json.dumps(views(0)[0].to_json()))
    )


def test_greedy_is_as_the_rules_describe_it():
    for view in views(4, Rules(target=61))[:24]:
        table, move = view.to_json(), BOTS["greedy"](view).split()
        if move[0] == "crib":
            unseen = [card for card in naive.PACK if card not in table["cards"]]
            kept = {each: [card for card in table["cards"] if card not in each] for each in view.legal}
            totals = {each: sum(naive.show(four, starter) for starter in unseen) for each, four in kept.items()}
        else:
            totals = {
                each: (sum(naive.pegs([*table["run"], each[5:]]).values()), naive.RANKS.index(each[5]))
                for each in view.legal
            }
        assert totals[" ".join(move)] == max(totals.values())


def test_easy_sees_a_fifteen_but_not_a_run():
    assert BOTS["easy"](after(thrown("7C KC KD KH 2H 2D", "AC 8C 9C QC 3H 3D", "4S"), "7C").view(DEALER)) == "play 8C"
    view = after(thrown("9C JC 2C KH 2H 2D", "TC 8C 7C QC 3H 3D", "4S"), "9C TC").view(PONE)
    assert (BOTS["easy"](view), BOTS["medium"](view)) == ("play 2C", "play JC")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_fives_go_in_its_own_crib_and_not_in_the_others(level):
    six, other = "5C 5D 7H 8S 8D 9C", "AC AD 2C 2D KC KD"
    assert BOTS[level](dealt(other, six, "3S").view(DEALER)) == "crib 5C 5D"
    assert BOTS[level](dealt("5C 5D 2H 8S QD KH", other, "3S").view(PONE)).count("5") == 0


def test_hard_gives_up_points_that_it_has_no_use_for():
    def throw(scores):
        return BOTS["hard"](dealt("AC 3D 4H 5S 5D JC", "9C 9D 2C 2D KC KD", "8S", scores).view(PONE))

    assert "AC" in throw((60, 60))
    assert "AC" not in throw((120, 120))  # only the pegging is left, and low cards do most in it


def test_hard_pairs_a_lead_to_go_out_but_not_where_three_of_a_kind_would_lose_a_won_game():
    def reply(scores):
        return BOTS["hard"](after(thrown("4C KC KD QH 2H 2D", "4D JC TC 5S 3H 3D", "5H", scores), "4C").view(DEALER))

    assert reply((118, 119)) == "play 4D"
    assert reply((107, 112)) in ("play TC", "play JC")


def test_a_go_rules_out_every_card_that_would_have_fitted():
    view = after(thrown("KC 2C 5C 4C 7H 7D", "TD QD QH KH 3H 3D", "8S"), "KC TD 2C").view(PONE)
    history, pool = np.array(outlook._their_turns(view)), np.zeros(4096, np.int64)
    weights = 64 * tables.ways_to_keep(np.full(13, 3), np.eye(13, dtype=np.int64)[9])
    size = pegging.narrow(tables.NIBBLES, 0 * weights, weights, history, pool, np.zeros((2, 28), np.int64))
    assert {int(held) >> at & 15 for held in pool[:size] for at in range(0, 16, 4)} == {0, 10, 11, 12, 13}


def faces(cards):
    return sum(naive.RANKS.index(card[0]) + 1 << 4 * place for place, card in enumerate(reversed(cards)))


def slow_search(ours, holdings, run, is_ours, has_passed):
    """Points to us less points to them, summed over hands that each peg the most at once with their highest card."""
    if not ours and not holdings[0]:
        return (len(holdings) if is_ours == has_passed else -len(holdings)) * bool(run)

    def fitting(hand):
        return [card for card in hand if naive.total([*run, card]) <= 31]

    def gain(card):
        return sum(naive.pegs([*run, card]).values())

    def worth(card, ours, holdings):
        sign = len(holdings) if is_ours else -len(holdings)
        if card is None:
            return sign * has_passed + slow_search(
                ours, holdings, [] if has_passed else run, not is_ours, not has_passed
            )
        if naive.total([*run, card]) == 31:
            return sign * gain(card) + slow_search(ours, holdings, [], not is_ours, False)
        return sign * gain(card) + slow_search(ours, holdings, [*run, card], is_ours == has_passed, has_passed)

    def without(hand, card):
        return hand if card is None else hand[: hand.index(card)] + hand[hand.index(card) + 1 :]

    if is_ours:
        return max(worth(card, without(ours, card), holdings) for card in fitting(ours) or [None])
    groups = defaultdict(list)
    for hand in holdings:
        card = max(fitting(hand), key=lambda card: (gain(card), naive.RANKS.index(card)), default=None)
        groups[card].append(without(hand, card))
    return sum(worth(card, ours, group) for card, group in groups.items())


@pytest.mark.parametrize("seed", range(12))
def test_the_search_agrees_with_a_slow_one(seed):
    """With an even chance everywhere, only points tell the moves apart."""
    rng = Random(seed)
    ranks = [card[0] for card in rng.sample(naive.PACK[: 28 if seed % 2 else 52], 28)]
    ours, holdings = ranks[:4], [rng.sample(ranks[4:], 4) for _ in range(8)]
    pool, nodes = np.zeros(512, np.int64), np.zeros(pegging.MOST_DEPTH, pegging.NODE)
    pool[:8] = [faces(hand) | 2048 << 22 for hand in holdings]
    for field, value in {"hand": faces(ours), "they_hold": 4, "ours": 1, "end": 8, "free": 8}.items():
        nodes[0][field] = value
    needs, chances = np.array([(100, 100, 0, 0)], pegging.BOARD), np.full(pegging.FACES, -(10**6), np.int64)
    known, likings = np.empty(pegging.MOST_PEGGED**2 * pegging.SHOWS, np.int64), np.zeros(2 * pegging.FACES, np.int64)
    pegging.search(nodes, needs, pool, np.zeros((122, 122), np.int64), np.ones(1, np.int64), known, likings, chances)
    assert chances.max() == board.PER_POINT * slow_search(ours, holdings, [], True, False) // 8


def test_the_first_dealer_is_the_favourite_and_a_point_never_hurts():
    wins = tables.shipped().dealer_wins[1:, 1:] / board.SURE
    assert wins[-1, -1] == pytest.approx(0.56, abs=0.005)
    assert np.diff(wins, axis=0).max() < 0.002
    assert np.diff(wins, axis=1).min() > -0.002


@pytest.mark.slow
def test_the_shipped_tables_are_what_the_command_makes(tmp_path):
    assert ginrummy("train", str(tmp_path), "--game", "cribbage").status == 0
    with np.load(tmp_path / tables.SHIPPED.name) as made:
        assert all(np.array_equal(made[name], table) for name, table in tables.shipped()._asdict().items())


def test_the_tables_take_no_seed(tmp_path):
    assert "counted and not trained" in refusal(ginrummy("train", str(tmp_path), "--game", "cribbage", "--seed", "1"))


@pytest.mark.slow
@pytest.mark.parametrize(("stronger", "weaker", "games"), [("medium", "easy", 200), ("hard", "medium", 120)])
def test_each_level_beats_the_one_below(stronger, weaker, games):
    """A short run, to catch a collapse. benchmarks/games.py measures the margins."""
    assert run(Contest(stronger, weaker, games, rules=Rules(), game=CRIBBAGE), jobs=1).interval[0] > 0.5


def test_the_arena_plays_it_with_its_own_presets_and_counts_both_sides_points():
    ran = ginrummy(
        "arena",
        "medium",
        "medium",
        "--game",
        "cribbage",
        "--preset",
        "short",
        "--matches",
        "6",
        "--jobs",
        "1",
        "--json",
    )
    report = json.loads(ran.out)
    assert (report["game"], report["rules"], report["pairs"]["split"]) == ("cribbage", {"target": 61}, 3)
    assert 3 * 61 < report["points"]["a"] == report["points"]["b"] < 6 * 61
    assert (
        "Hands won  "
        in ginrummy("arena", "greedy", "random", "--game", "cribbage", "--matches", "2", "--jobs", "1").out
    )
    assert "no player 'master' of Cribbage" in refusal(ginrummy("arena", "master", "easy", "--game", "cribbage"))
