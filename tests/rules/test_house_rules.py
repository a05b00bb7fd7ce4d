import pytest

from ginrummy.rules import IllegalError, MalformedError, Outcome, Rules, Seat, cards, parse_card, settle
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import TAKE
from ginrummy.rules.scoresheet import Scoresheet
from tests.positions import dealt, played
from tests.rules.test_hand import THEIRS, YOURS, legal

GIN = "AS 2S 3S 4S 9H 9D 9C JD QD KD"
OFFER = Rules(opening_offer=True)


def test_two_passes_force_a_draw_from_the_stock():
    match = played(dealt(YOURS, THEIRS, "KD", rules=OFFER), "pass", "pass")
    assert (match.turn, legal(match)) == (Seat.YOU, ["draw"])


def test_the_dealer_cannot_act_before_the_non_dealer_has_passed():
    match = dealt(YOURS, THEIRS, "KD", rules=OFFER)
    assert (legal(match), match.view(Seat.OPPONENT).legal) == (["take", "pass"], ())
    with pytest.raises(IllegalError, match="not your turn"):
        match.play(Seat.OPPONENT, TAKE)


def test_whoever_takes_the_offered_card_throws_and_play_goes_on():
    match = played(dealt(YOURS, THEIRS, "KD", rules=OFFER), "pass", "take", "discard QC")
    assert (match.turn, legal(match)) == (Seat.YOU, ["draw", "take"])


def test_an_oklahoma_ace_allows_only_gin():
    rules = Rules(oklahoma=True)
    with pytest.raises(IllegalError, match="only gin"):
        played(dealt("2S 3S 4S 9H 9D 9C JD QD KD KC", THEIRS, "AH", rules=rules), "take", "knock KC")
    match = played(dealt("2S 3S 4S 9H 9D 9C JD QD KD KC", THEIRS, "AS", rules=rules), "take", "knock KC")
    assert match.hand.result.outcome is Outcome.GIN


@pytest.mark.parametrize(("upcard", "house_limit", "limit"), [("4H", 10, 4), ("KH", 10, 10), ("8H", 5, 5)])
def test_oklahoma_takes_the_lower_of_the_upcard_and_the_knock_limit(upcard, house_limit, limit):
    assert Rules(oklahoma=True, knock_limit=house_limit).limit_for(parse_card(upcard)) == limit


def test_straight_gin_allows_no_plain_knock():
    match = played(dealt(YOURS, THEIRS, "KD", rules=Rules(knock_limit=0)), "take")
    assert all(move.startswith("discard") for move in legal(match))


@pytest.mark.parametrize(("upcard", "points"), [("8S", 114), ("8H", 57)])
def test_a_spade_doubles_the_bonus_too(upcard, points):
    assert settle(cards(GIN), cards(THEIRS), Rules(spades_double=True), upcard=parse_card(upcard)).points == points


def test_big_gin_needs_all_eleven():
    rules = Rules(big_gin_bonus=31)
    result = played(dealt(GIN, THEIRS, "9S", rules=rules), "take", "big-gin").hand.result
    assert (result.outcome, result.points, result.cards[Seat.YOU].bit_count()) == (Outcome.BIG_GIN, 63, 11)
    with pytest.raises(IllegalError, match="all eleven"):
        played(dealt(GIN, THEIRS, "8S", rules=rules), "take", "big-gin")


def test_big_gin_is_off_in_the_classic_rules():
    with pytest.raises(IllegalError, match="not played"):
        played(dealt(GIN, THEIRS, "9S"), "take", "big-gin")


def test_the_gin_bonus_is_the_tables_own():
    assert settle(cards(GIN), cards(THEIRS), Rules(gin_bonus=20)).points == 52


def test_an_undercut_worth_nothing_is_still_a_hand_won():
    knocker, defender = "4D 5D 6D JS JC JH 8S 9S TS KH", "2H 3H 4H KS KC KD QC QD QH 6S"
    match = played(dealt(knocker, defender, "6C", rules=Rules(undercut_bonus=0)), "take", "knock KH")
    assert match.scoresheet[:3] == (1, (0, 0), (0, 1))


def test_void_hands_do_not_spoil_a_shutout():
    rules = Rules(shutout_doubles=True)
    scoresheet = Scoresheet.of([("void", None, 0), ("gin", 0, 60), ("void", None, 0), ("gin", 0, 45)], rules)
    assert MatchState(rules, scoresheet).result.totals == (105 + 200 + 50, 0)
    assert MatchState(rules, scoresheet.after(("undercut", 1, 0), rules)).result.totals == (105 + 100 + 50, 25)


def test_the_target_and_the_closing_bonuses_are_the_tables_own():
    rules = Rules(target=50, game_bonus=10, hand_bonus=3)
    assert MatchState(rules, Scoresheet(3, (20, 50), (1, 2))).result.totals == (23, 66)


@pytest.mark.parametrize(
    "data", [{"jokers": 2}, {"target": 0}, {"target": "50"}, {"target": True}, {"oklahoma": 1}, {"gin_bonus": 501}]
)
def test_a_bad_rule_is_named(data):
    with pytest.raises(MalformedError, match=next(iter(data))):
        Rules.from_json(data)


@pytest.mark.parametrize(("house_limit", "limit"), [(10, 1), (0, 0)])
def test_an_oklahoma_ace_may_set_a_limit_of_one(house_limit, limit):
    rules = Rules(oklahoma=True, oklahoma_ace_knocks=True, knock_limit=house_limit)
    assert rules.limit_for(parse_card("AH")) == limit
    assert Rules(oklahoma_ace_knocks=True).limit_for(parse_card("AH")) == 10


def test_a_tie_that_is_no_undercut_is_the_knockers_hand_for_nothing():
    knocker, defender = "4D 5D 6D JS JC JH 8S 9S TS KH", "2H 3H 4H KS KC KD QC QD QH 6S"
    rules = Rules(tie_is_undercut=False)
    match = played(dealt(knocker, defender, "6C", rules=rules), "take", "knock KH")
    assert (match.hand.result.outcome, match.scoresheet[:3]) == (Outcome.KNOCK, (1, (0, 0), (1, 0)))
    assert played(dealt(knocker, defender, "7C", rules=rules), "take", "knock KH").scoresheet.scores == (0, 26)


def test_a_choice_is_read_in_any_letter_case():
    assert Rules.from_json({"next_dealer": " Winner"}).to_json() == {"next_dealer": "winner"}


@pytest.mark.parametrize("value", ["me", True, None, ["winner"]])
def test_a_bad_choice_is_told_the_good_ones(value):
    with pytest.raises(MalformedError, match="next_dealer must be one of alternate, winner, loser"):
        Rules.from_json({"next_dealer": value})
