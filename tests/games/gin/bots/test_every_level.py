import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from ginrummy.games.endings import MOST_HANDS
from ginrummy.games.errors import IllegalError
from ginrummy.games.gin.bots import baseline, bot_for
from ginrummy.games.seats import Seat
from ginrummy.rules.hand import MOST_THROWS, Phase
from ginrummy.rules.house import Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import DEAL, TAKE, Action
from ginrummy.rules.solver import deadwood
from ginrummy.rules.view_reader import read_view
from tests.games.gin.bots.tables import PURE_LEVELS, ordinary_views, view_of, views_met
from tests.positions import positions_of_a_match, random_rules

ALL_ELEVEN = "AS 2S 3S 4S 9H 9D 9C JD QD KD TD"
NEEDS_A_NINE = "7H 8H 2C 2D 5S 9C JD QS KH 4D"


@pytest.fixture(params=PURE_LEVELS)
def bot(request):
    return bot_for(request.param)


def test_under_random_rules_it_plays_only_legal_moves_and_every_match_ends(bot):
    for seed in range(24):
        rules, opponent = random_rules(random.Random(seed)), (bot, bot_for("easy"), baseline.choose)[seed % 3]
        *_, last = positions_of_a_match([bot, opponent], seed, rules)  # The referee raises at an illegal move.
        assert max(last.scoresheet.scores) >= rules.target
        assert last.scoresheet.hands_played < MOST_HANDS


def test_every_take_lowers_its_deadwood_so_it_cannot_loop(bot):
    takes = 0
    for match in (match for seed in range(6) for match in positions_of_a_match([bot, bot], seed)):
        hand = match.hand
        assert hand.throws < MOST_THROWS
        if len(hand.events) > 1 and hand.events[-2].action is Action.TAKE and hand.events[-1].card is not None:
            (seat, _, taken), (_, _, thrown) = hand.events[-2:]
            assert deadwood(hand.held[seat]) < deadwood(hand.held[seat] ^ 1 << taken | 1 << thrown)
            takes += 1
    assert takes > 50


def test_it_plays_the_same_from_the_fixed_fields_of_a_view_in_json(bot):
    for view in views_met([bot, bot], range(2), Rules(opening_offer=True, oklahoma=True, spades_double=True)):
        written = json.loads(json.dumps(view.to_json()))
        del written["hands_won"]
        written["legal"].reverse()
        assert bot(read_view(written)) == bot(view)


def test_it_keeps_nothing_between_moves_in_any_order_or_thread(bot):
    views = ordinary_views()[:600]
    in_order = list(map(bot, views))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(bot, views[::-1])) == in_order[::-1]


def test_it_plays_the_only_move_there_is(bot):
    assert bot(MatchState().view(Seat.YOU)) == DEAL
    assert str(bot(view_of(NEEDS_A_NINE, "I pass, they pass", upcard="9H", phase=Phase.FORCED_DRAW))) == "draw"


def test_with_no_legal_move_it_says_so(bot):
    with pytest.raises(IllegalError, match="no legal move"):
        bot(MatchState().resign(Seat.YOU).view(Seat.YOU))


def test_it_takes_an_offered_upcard_that_melds_and_passes_one_that_does_not(bot):
    assert bot(view_of(NEEDS_A_NINE, upcard="9H", phase=Phase.OFFER)) == TAKE
    assert bot(view_of(NEEDS_A_NINE, "they pass", upcard="9H", phase=Phase.OFFER)) == TAKE
    assert str(bot(view_of(NEEDS_A_NINE, upcard="TS", phase=Phase.OFFER))) == "pass"


def test_it_goes_gin_when_it_can(bot):
    assert str(bot(view_of(ALL_ELEVEN.replace("TD", "5H"), stock=14))) == "knock 5H"


def test_it_goes_big_gin_where_that_is_played(bot):
    assert str(bot(view_of(ALL_ELEVEN, rules=Rules(big_gin_bonus=31)))) == "big-gin"
    assert bot(view_of(ALL_ELEVEN)).action is Action.KNOCK


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_it_prefers_plain_gin_where_that_pays_more(level):
    view = view_of(ALL_ELEVEN, rules=Rules(big_gin_bonus=5))
    action, card = bot_for(level)(view)
    assert (action, deadwood(view.cards ^ 1 << card)) == (Action.KNOCK, 0)


def test_it_keeps_to_an_oklahoma_limit(bot):
    six_to_knock = {"held": "AS 2S 3S 9H 9D 9C JD QD KD 6C KH", "rules": Rules(oklahoma=True)}
    assert str(bot(view_of(upcard="6H", **six_to_knock))) == "knock KH"
    assert bot(view_of(upcard="5H", **six_to_knock)).action is Action.DISCARD


def test_the_three_levels_need_no_compiler():
    imports = "import sys; from ginrummy.games.gin.bots import easy, hard, medium; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", imports], capture_output=True, text=True, check=True).stdout.split()
    assert "ginrummy.games.gin.bots.hard" in loaded
    assert not {"numba", "numpy"} & set(loaded)
