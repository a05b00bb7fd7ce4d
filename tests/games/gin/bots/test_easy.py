from ginrummy.games.gin.bots import easy
from ginrummy.games.seats import Seat
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.moves import TAKE
from ginrummy.rules.view import View
from tests.games.gin.bots.tables import ordinary_views, view_of


def move(*args, **kwargs):
    return str(easy.choose(view_of(*args, **kwargs)))


def test_its_move_depends_only_on_its_cards_the_top_of_the_pile_and_the_legal_moves():
    other_rules = Rules(target=7, knock_limit=3, gin_bonus=500)
    for view in ordinary_views():
        top = view.pile[-1] if TAKE in view.legal else None
        for rules, scores, stock in ((CLASSIC, (0, 0), 31), (other_rules, (6, 5), 3)):
            forgetful = View(rules, 9, Seat.YOU, scores, view.cards, top, (), stock, view.legal)
            assert easy.choose(forgetful) == easy.choose(view)


def test_it_takes_a_discard_that_finishes_a_meld():
    assert move("7H 8H 2C 2D 5S 9C JD QS KH 4D", upcard="9H") == "take"


def test_it_leaves_an_ace_that_would_only_lower_its_deadwood():
    assert move("3H 4H 5H 9C 9D 9S JD QD KD KH", upcard="AS") == "draw"


def test_it_throws_its_highest_loose_card_even_from_a_pair():
    assert move("3H 4H 5H KC KD 9S 7D 6C 2S AD 8H") == "discard KC"


def test_it_knocks_as_soon_as_it_may():
    assert move("3H 4H 5H 9C 9D 9S JD QD KD TS KH", stock=14) == "knock KH"
