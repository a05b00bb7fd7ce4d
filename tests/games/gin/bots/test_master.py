import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from ginrummy.games.card import parse_card
from ginrummy.games.errors import MalformedError
from ginrummy.games.gin.bots import LEVELS, MASTER_WEIGHTS, baseline, bot_for, master
from ginrummy.games.gin.engine.analysis import shipped_engine
from ginrummy.games.seats import Seat
from ginrummy.lab.pairs import play_pair
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import DEAL, DRAW, KNOCKS, TAKE, Action, Event
from ginrummy.rules.scoresheet import Scoresheet
from ginrummy.rules.solver import deadwood
from ginrummy.rules.view_reader import read_view
from tests.games.gin.bots.games import DECLINED_KNOCK, varied_positions, with_hidden_cards_shuffled
from tests.games.gin.bots.test_medium import digest_of_play
from tests.positions import dealt, played, random_deck

analyse = shipped_engine(MASTER_WEIGHTS).analyse
NEARLY_GIN = "AS 2S 3S 9H 9D 9C JD QD KD 5C"
SCRAPS = "2H 4D 6H 8C TS QH KC 7S 3C 5D"
PINNED_PLAY = {
    1: "5fa5055e8d54f0d2dc8dd3692a7855100c0f0c85b2ea2d557b00defffa5c42fd",
    2: "d4821d8142ecbb5a8607d4b698030ff71c50140e024466b61d053c1508e9faea",
}


@pytest.fixture(scope="module")
def positions():
    return list(varied_positions(12))


@pytest.fixture(scope="module")
def views(positions):
    return [match.view(match.turn) for match in positions]


def move_in(match):
    return str(master.choose(match.view(match.turn)))


def test_master_is_a_level_and_deals_when_that_is_all_there_is():
    master.warm_up()
    assert bot_for("master")(MatchState().view(Seat.YOU)) == DEAL


def test_every_version_of_its_play_is_pinned():
    """Records name the version that played them, so a change of play needs a new one."""
    assert {version: digest_of_play(bot_for("master", version)) for version in LEVELS["master"].versions} == PINNED_PLAY


def test_it_weighs_exactly_the_legal_moves(views):
    for view in views:
        assert sorted(map(str, view.legal)) == sorted(str(option.move) for option in analyse(view).options)


def test_its_move_is_the_same_whatever_the_hidden_cards_are(positions):
    rng, changed = random.Random(1), 0
    for match in positions:
        other = with_hidden_cards_shuffled(match, rng)
        changed += other.hand.held != match.hand.held
        assert move_in(other) == move_in(match)
    assert changed > 0.9 * len(positions)


def test_the_fixed_fields_of_a_json_view_give_the_same_move(views):
    for view in views[::3]:
        sent = json.loads(json.dumps(view.to_json()))
        del sent["hands_won"]
        assert master.choose(read_view(sent)) == master.choose(view)


def test_nothing_carries_over_between_decisions_or_threads(views):
    views = views[::6]
    in_order = [analyse(view, with_equity=True).options for view in views]
    with ThreadPoolExecutor(3) as pool:
        backwards = list(pool.map(lambda view: analyse(view, with_equity=True).options, reversed(views)))
    assert backwards[::-1] == in_order


def test_it_always_goes_gin_when_it_can(views):
    def gins(view):
        return [
            move for move in view.legal if move.action is Action.KNOCK and not deadwood(view.cards ^ 1 << move.card)
        ]

    chances = [view for view in views if gins(view)]
    assert len(chances) > 10
    for view in chances:
        assert master.choose(view) in gins(view) or master.choose(view).action is Action.BIG_GIN


@pytest.mark.parametrize("scores", [(0, 0), (75, 0), (99, 99), (80, 99)])
def test_it_takes_the_card_that_makes_gin_at_any_score(scores):
    match = dealt(NEARLY_GIN, SCRAPS, "4S")._replace(scoresheet=Scoresheet(4, scores, (2, 2)))
    assert move_in(match) == "take"
    assert move_in(played(match, "take")) == "knock 5C"


@pytest.mark.parametrize(("bonus", "move"), [(31, "big-gin"), (1, "knock")])
def test_with_eleven_cards_melded_it_takes_the_larger_bonus(bonus, move):
    match = dealt("AS 2S 3S 4S 9H 9D 9C JD QD KD", SCRAPS, "9S", rules=Rules(big_gin_bonus=bonus))
    assert move_in(played(match, "take")).startswith(move)


def test_it_plays_for_the_match_and_not_the_hand(views):
    """Needing one point it knocks at once; needing a hundred against 99, it would rather wait for gin."""

    def knocks(scores):
        moves = [master.choose(view._replace(scores=scores)) for view in may_knock]
        return sum(move.action is Action.KNOCK for move in moves)

    may_knock = [view for view in views if view.rules == CLASSIC and set(view.legal) & set(KNOCKS.values())]
    assert knocks((99, 0)) > knocks((0, 0)) + 0.15 * len(may_knock)


def test_it_knocks_for_the_match_where_the_first_version_played_on():
    assert master.choose(DECLINED_KNOCK).action is Action.KNOCK
    assert master.choose(DECLINED_KNOCK, "master-1").action is Action.DISCARD


def test_it_knocks_more_readily_where_a_tie_is_no_undercut(views):
    def knocks(rules):
        return sum(master.choose(view._replace(rules=rules)).action is Action.KNOCK for view in may_knock)

    may_knock = [view for view in views if view.rules == CLASSIC and set(view.legal) & set(KNOCKS.values())]
    assert knocks(Rules(tie_is_undercut=False)) > knocks(CLASSIC)


def test_it_does_not_go_round_in_circles_with_a_player_who_only_takes():
    def always_takes(view):
        return TAKE if TAKE in view.legal else rng.choice([move for move in view.legal if move.action != "knock"])

    rng = random.Random(3)
    for _ in range(40):
        match = MatchState(Rules(knock_limit=0)).deal(random_deck(rng))
        takes_in_a_row, before = 0, None
        while (seat := match.turn) is not None:
            view = match.view(seat)
            move = always_takes(view) if seat is Seat.YOU else master.choose(view)
            match = match.play(seat, move)
            if seat is Seat.OPPONENT and move in (DRAW, TAKE):
                takes_in_a_row, before = (takes_in_a_row + 1) * (move == TAKE), deadwood(view.cards)
            elif seat is Seat.OPPONENT and takes_in_a_row > 3:
                assert deadwood(match.hand.held[seat]) < before


def test_after_three_takes_in_a_row_only_a_take_that_lowers_the_deadwood_will_do():
    """Late in a hand a take that changes nothing can be right, since it spares a draw; but not for ever."""
    idle = 0
    for match in varied_positions(6):
        view = match.view(match.turn)
        if set(view.legal) == {DRAW, TAKE}:
            top = view.pile[-1]
            circle = [Event(Seat.YOU, Action.TAKE, top), Event(Seat.YOU, Action.DISCARD, top)]
            circle += [Event(Seat.OPPONENT, Action.TAKE, top), Event(Seat.OPPONENT, Action.DISCARD, top)]
            usual, tired = analyse(view).best, analyse(view._replace(events=(*view.events, *circle * 3))).best
            idle += usual.move == TAKE and usual.deadwood >= deadwood(view.cards)
            if tired.then and tired.then.action is Action.DISCARD:
                assert tired.deadwood < deadwood(view.cards)
    assert idle


def test_it_expects_cards_near_those_taken_and_not_near_those_thrown():
    match = dealt("AS 2S 3S 4H 4D 4C 6C 8H QC KD", "8S 8D 2H 3C 5S 9C TC JH KS QH", "AD", stock="AH 2D")
    odds = analyse(played(match, "draw", "discard 8H", "take", "discard QH").view(Seat.YOU)).belief
    assert odds[parse_card("8H")]["held"] == 1
    assert odds[parse_card("8S")]["held"] > 0.4 > 0.2 > odds[parse_card("QS")]["held"]


def test_a_view_that_leaves_out_its_own_draw_still_gets_a_legal_move():
    view = played(dealt(NEARLY_GIN, SCRAPS, "7C", stock="8H"), "draw").view(Seat.YOU)
    for events in ((), (Event(Seat.YOU, Action.DRAW),)):
        assert master.choose(view._replace(events=events)) in view.legal


def test_a_view_with_no_move_is_refused():
    with pytest.raises(MalformedError):
        master.choose(dealt(NEARLY_GIN, SCRAPS, "7C").view(Seat.OPPONENT))


@pytest.mark.slow
def test_it_beats_the_baseline_through_the_real_rules():
    pairs = [play_pair([master.choose, baseline.choose], CLASSIC, 0, number).pairs for number in range(60)]
    assert sum(wins * count for tally in pairs for wins, count in tally.items()) > 0.7 * 120
