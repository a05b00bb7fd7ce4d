import pytest

from ginrummy.games.card import cards, each, parse_card
from ginrummy.games.gin.bots import hard
from ginrummy.games.gin.bots.heuristics.opponent_model import belief_from
from ginrummy.rules.house import Rules
from tests.games.gin.bots.tables import idle_turns, view_of

TWO_TENS = "AS 2S 3S 4D 5D 6D 2C 3H 5C JH TC"
FOUR_TO_KNOCK = "3S 4S 5S 4D 5D 6D 9H 9D 9C 4H KH"
EIGHT_TURNS = idle_turns("KD QC KS JS QH TC JH QD TD JC TH QS JD 8C TS 8H")


def move(*args, **kwargs):
    return str(hard.choose(view_of(*args, **kwargs)))


def chance_held(card, *args, **kwargs):
    return belief_from(view_of(*args, **kwargs)).held[parse_card(card)]


def test_its_throw_changes_with_what_you_threw():
    # The same cards are dead both times: one was turned up and buried, and you threw the other.
    history = "I draw 7D, I discard 7D, they draw, they discard {}"
    assert move(TWO_TENS, history.format("KH"), upcard="8C") == "discard JH"
    assert move(TWO_TENS, history.format("8C"), upcard="KH") == "discard TC"


def test_its_throw_changes_with_what_you_passed_over():
    # The same cards are dead both times: one was turned up and buried, and you were offered the other.
    history = "I draw {0}, I discard {0}, they draw, they discard 7D"
    assert move(TWO_TENS, history.format("KH"), upcard="8C") == "discard JH"
    assert move(TWO_TENS, history.format("8C"), upcard="KH") == "discard TC"


def test_its_throw_changes_with_what_you_picked_up():
    assert move(TWO_TENS, "they take JS, they discard 7D", upcard="JS") == "discard TC"
    assert move(TWO_TENS, "they take TS, they discard 7D", upcard="TS") == "discard JH"


def test_it_gives_up_a_pair_whose_outs_are_dead():
    hand = "AS 2S 3S 4D 5D 6D KH KD 8C 8H 2C"
    assert move(hand, idle_turns("KS 7S"), upcard="KC") in ("discard KH", "discard KD")
    assert move(hand.replace("2C", "5C"), idle_turns("8S QS"), upcard="8D") in ("discard 8C", "discard 8H")


def test_it_knocks_on_an_early_chance():
    assert move(FOUR_TO_KNOCK, idle_turns("KD QC")) == "knock KH"


def test_in_the_middle_of_a_hand_it_plays_on_for_gin():
    assert move(FOUR_TO_KNOCK, EIGHT_TURNS) == "discard KH"


def test_it_knocks_when_the_stock_is_short():
    assert move(FOUR_TO_KNOCK, EIGHT_TURNS, stock=4) == "knock KH"


def test_it_knocks_when_that_wins_the_match():
    assert move(FOUR_TO_KNOCK, EIGHT_TURNS, scores=(92, 40)) == "knock KH"
    assert move(FOUR_TO_KNOCK, EIGHT_TURNS, rules=Rules(target=1)) == "knock KH"


def test_a_doubled_hand_brings_the_target_nearer():
    doubling = {"scores": (82, 0), "rules": Rules(spades_double=True)}
    assert move(FOUR_TO_KNOCK, EIGHT_TURNS, upcard="8S", **doubling) == "knock KH"
    assert move(FOUR_TO_KNOCK, EIGHT_TURNS, upcard="KC", **doubling) == "discard KH"


def test_it_waits_only_as_long_as_the_bonuses_pay():
    assert move(FOUR_TO_KNOCK, EIGHT_TURNS, rules=Rules(gin_bonus=5, undercut_bonus=5)) == "knock KH"
    assert move(FOUR_TO_KNOCK, idle_turns("KD QC"), rules=Rules(gin_bonus=100)) == "discard KH"


def test_it_does_not_risk_the_match_on_a_thin_late_knock():
    eight_to_knock = FOUR_TO_KNOCK.replace("4H", "8S")
    assert move(eight_to_knock, EIGHT_TURNS, stock=2, scores=(0, 0)) == "knock KH"
    assert move(eight_to_knock, EIGHT_TURNS, stock=2, scores=(0, 90)).startswith("discard")


def test_it_risks_a_knock_a_point_higher_where_a_tie_is_no_undercut():
    def highest_knock(rules):
        hands = {left: f"AS 2S 3S 4D 5D 6D 9H 9D 9C {left}H KH" for left in range(2, 8)}
        late = {"stock": 2, "scores": (0, 90), "rules": rules}
        return max(left for left, hand in hands.items() if move(hand, EIGHT_TURNS, **late) == "knock KH")

    assert highest_knock(Rules(tie_is_undercut=False)) == highest_knock(Rules()) + 1


def test_it_takes_a_low_card_only_for_a_knock_that_it_would_make():
    hand = FOUR_TO_KNOCK.replace("4H ", "")
    assert move(hand, upcard="AC") == "take"
    assert move(hand, EIGHT_TURNS + "I draw 7C, I discard 7C, they draw, they discard AC") == "draw"


def test_before_anything_is_shown_your_ten_cards_could_be_any_of_the_unseen():
    belief = belief_from(view_of(TWO_TENS))
    assert belief.live.bit_count() == 40
    assert {belief.held[card] for card in each(belief.live)} == {10 / 40}
    assert not any(belief.held[card] for card in each(cards(TWO_TENS + " KC")))


def test_when_a_taken_card_can_be_in_no_run_its_set_is_likelier():
    history = "they take 8H, they discard KD"
    runs_open = chance_held("8D", "AS 2S 3S 4D 5D 6D 2C 3C QS KS", history, upcard="8H")
    runs_dead = chance_held("8D", "AS 2S 3S 4D 5D 6D 2C 3C 7H 9H", history, upcard="8H")
    assert runs_dead > runs_open > 10 / 40


def test_a_passed_upcard_is_one_refusal_and_the_forced_draw_is_not_another():
    passed = chance_held("KD", TWO_TENS, "they pass, I pass, they draw, they discard 7S")
    assert passed == pytest.approx(chance_held("KD", TWO_TENS, "they draw, they discard 7S"))
    assert passed < chance_held("9D", TWO_TENS, "they pass, I pass, they draw, they discard 7S")
