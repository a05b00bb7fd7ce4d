"""The Python interface, and the PettingZoo environments over it."""

import json
import random
import warnings
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from ginrummy.games.registry import GAMES
from ginrummy.lab.pairs import play_pair
from ginrummy.lab.players import built_in
from ginrummy.matches import IllegalError, MalformedError, Match
from ginrummy.pettingzoo import env
from ginrummy.records.record import read_record
from ginrummy.records.verify import replay
from harness.strategy import SHORT

EVERY_GAME = pytest.mark.parametrize("game", GAMES)
LISTED = ["gin", "cribbage", "chinchon"]
TWO_HANDS = {**SHORT, "gin": {"target": 60}, "canasta": {"target": 3500}, "remi": {"target": 450}}


def played_out(match, level="easy"):
    views = []
    while match.turn is not None:
        views.append(match.view())
        assert list(match.legal) == views[-1]["legal"]
        match.play(match.choice_of(level))
    return views


@EVERY_GAME
def test_a_match_is_the_arenas_first_with_that_seed_and_leaves_a_record_for_each_seat(game):
    match, seen = Match(game, seed=7, rules=TWO_HANDS[game]), []

    def watched(view):
        seen.append(view.to_json())
        return built_in("easy", GAMES[game])(view)

    views = played_out(match)
    tally = play_pair([watched] * 2, GAMES[game].rules(**TWO_HANDS[game]), 7, 0, mirrored=False, game=GAMES[game])
    assert [{**view, "earlier_hands": None} for view in seen] == [{**view, "earlier_hands": None} for view in views]
    assert [len(view["earlier_hands"]) for view in views] == [view["hand_number"] - 1 for view in views]
    assert (tally.wins, match.legal) == (match.winner == 0, ())
    assert views[-1]["hand_number"] > 1
    for seat in (0, 1):
        record = read_record(match.record(seat).encode())
        assert replay(record).state.scores == (match.scores[seat], match.scores[1 - seat])
        assert [{"seal": None, "secret": None, "cut": "", **hand.result} for hand in record.hands] == json.loads(
            json.dumps(match.view(seat)["earlier_hands"])
        )


def test_a_copy_plays_on_by_itself_with_the_same_deals_and_a_record_can_be_taken_midway():
    match = Match(seed=3)
    while match.view()["hand_number"] < 2:
        match.play(match.choice_of("medium"))
    before, ahead = match.view(), match.copy()
    views = played_out(ahead)
    assert (match.view(), match.winner) == (before, None)
    assert len(replay(read_record(match.record().encode())).hands) == 1
    assert played_out(match) == views
    assert Match(seed=4).view()["cards"] != Match(seed=np.int64(3)).view()["cards"] == Match(seed=3).view()["cards"]


def test_input_reads_as_people_type_it_and_a_refusal_names_the_cause_and_changes_nothing():
    match = Match(" Gin Rummy", seed=1)
    match.play(" Draw ")
    before = match.view()
    for refused, kind, cause in [
        (lambda: match.play("draw"), IllegalError, "You have drawn already"),
        (lambda: match.play("deal"), IllegalError, "Finish this hand"),
        (lambda: match.play("fold"), MalformedError, "'fold' is not a move"),
        (lambda: match.play(3), MalformedError, "A move is text"),
        (lambda: match.view(2), MalformedError, "A seat is 0 or 1, not 2"),
        (lambda: match.choice_of("wizard"), MalformedError, "no level 'wizard'"),
        (lambda: Match("bridge", seed=1), MalformedError, "no game 'bridge'"),
        (lambda: Match(seed="one"), MalformedError, "A seed is a whole number"),
        (lambda: Match(seed=1, rules={"limit": 50}), MalformedError, "no rule 'limit'"),
        (lambda: env("canasta"), MalformedError, "too many moves to list"),
        (lambda: env(render_mode="human"), MalformedError, "render_mode"),
    ]:
        with pytest.raises(kind, match=cause):
            refused()
    assert match.view() == before
    played_out(match)
    with pytest.raises(IllegalError, match="over"):
        match.play("draw")


def test_the_manual_names_all_that_a_match_offers():
    manual = (Path(__file__).parents[1] / "docs/library.md").read_text()
    assert [name for name in dir(Match) if not name.startswith("_") and f"`{name}" not in manual] == []


def test_the_games_with_an_environment_are_those_that_list_every_move():
    assert [game.id for game in GAMES.values() if not game.refusal] == LISTED


@pytest.mark.parametrize(("game", "preset"), [(game, preset) for game in LISTED for preset in GAMES[game].presets])
def test_an_environment_passes_pettingzoos_own_tests(game, preset):
    rules = GAMES[game].presets[preset].rules.to_json()
    with warnings.catch_warnings():
        warnings.filterwarnings("error")
        # PettingZoo excuses only its own card games from these, by name.
        warnings.filterwarnings("ignore", "Observation (is not a NumPy array|space for each agent probably)")
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")
        api_test(env(game, rules=rules, render_mode="ansi"), num_cycles=1000 if preset == "classic" else 50)
        seed_test(lambda: env(game, rules=rules), num_cycles=20)


@pytest.mark.parametrize("game", LISTED)
def test_an_episode_shows_each_agent_its_own_cards_and_moves_and_pays_the_winner(game):
    table, chance, rewards = env(game, rules=SHORT[game]), random.Random(1), {}
    table.reset(seed=5)
    assert table.match.view() == Match(game, seed=5, rules=SHORT[game]).view()
    with pytest.raises(MalformedError, match="An action is a whole number"):
        table.step(-1)
    for agent in table.agent_iter():
        seen, rewards[agent], is_over, *_ = table.last()
        view = table.match.view(int(agent[-1]))
        assert table.observation_space(agent).contains(seen)
        assert {table.cards[at] for at in np.flatnonzero(seen["observation"][: len(table.cards)])} == set(view["cards"])
        assert {table.moves[at] for at in np.flatnonzero(seen["action_mask"])} == set(view["legal"])
        move = None if is_over else chance.choice([table.match.choice_of("easy")] * 3 + view["legal"][:1])
        table.step(move and table.moves.index(move))
    assert rewards == {f"player_{table.match.winner}": 1, f"player_{1 - table.match.winner}": -1}
