import json
import random
from statistics import fmean

import pytest

from ginrummy.games.card import NAMES, PACK, mask, parse_card
from ginrummy.games.endings import Ending, Forfeit
from ginrummy.games.gin.bots import bot_for, master
from ginrummy.games.gin.coach.analysis import analyse
from ginrummy.games.gin.coach.hints import hint
from ginrummy.games.gin.coach.luck import luck_of_a_draw, luck_of_the_deal
from ginrummy.games.gin.coach.summary import MatchTotals, luck_in_words, worded
from ginrummy.games.seats import Seat
from ginrummy.rules.hand import UPCARD_POSITION
from ginrummy.rules.house import CLASSIC, PRESETS, Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import parse_move
from tests.games.gin.bots.games import erratic
from tests.games.gin.coach.summaries import contradictions, review
from tests.positions import dealt, played, positions_of_a_match, random_deck

GAVE_UP = Forfeit(Seat.YOU, Ending.RESIGNATION)
NEARLY_GIN = "AS 2S 3S 9H 9D 9C JD QD KD 5C"
SCRAPS = "2H 4D 6H 8C TS QH KC 7S 3C 5D"


def a_match(you, seed, rules=CLASSIC):
    positions = list(positions_of_a_match([you, bot_for("medium")], seed, rules))
    return positions, [match.hand for match in positions if match.hand.result]


@pytest.fixture(scope="module", params=["classic", "tournament", "oklahoma", "big-gin"])
def reviewed(request):
    rules = PRESETS[request.param].rules
    positions, hands = a_match(erratic(1), 1, rules)
    return positions, hands, review(rules, hands)


@pytest.mark.slow
def test_each_real_choice_is_graded_as_its_hint_would_have_been(reviewed):
    positions, hands, result = reviewed
    views = [view for match in positions if len((view := match.view(Seat.YOU)).legal) > 1]
    for decision, view in zip(result["decisions"], views, strict=True):
        assert decision["moves"] == analyse(view, also=(parse_move(decision["played"]),))
        assert decision["moves"][1:] == hint(view)[1:]
    for decision, view in zip(result["decisions"], views, strict=True):
        assert (decision["hand_number"], decision["step"]) == (view.hand_number, len(view.events))
        assert decision["played"].startswith(hands[view.hand_number - 1].events[decision["step"]].action)
        assert decision["cost"] == next(
            move["cost"] for move in decision["moves"] if move["move"] == decision["played"]
        )
    assert result["cost"] == pytest.approx(sum(decision["cost"] for decision in result["decisions"]))
    assert result["cost"] > 0


def test_the_graph_runs_in_order_from_even_to_the_result(reviewed):
    positions, _, result = reviewed
    places = [(point["hand_number"], point["step"]) for point in result["graph"]]
    assert places == sorted(set(places))
    assert (result["start"], result["graph"][-1]["win_chance"]) == (0.5, positions[-1].result.winner is Seat.YOU)
    assert json.loads(json.dumps(result)) == result


def test_the_order_of_the_cards_never_drawn_changes_nothing(reviewed):
    _, hands, result = reviewed
    restocked = [hand._replace(deck=hand.deck[: -hand.stock] + hand.deck[-hand.stock :][::-1]) for hand in hands]
    assert review(hands[0].rules, restocked) == result


def test_the_expected_cards_are_not_filtered_by_hindsight(reviewed):
    positions, _, result = reviewed
    views = [view for match in positions if len((view := match.view(Seat.YOU)).legal) > 1]
    for decision, view in zip(result["decisions"], views, strict=True):
        assert mask(map(parse_card, decision["expected"])) == PACK & ~view.cards & ~mask(view.pile)
        assert list(decision["expected"].values()) == sorted(decision["expected"].values(), reverse=True)


def test_the_coach_expects_the_cards_that_the_computer_holds_more_than_others(reviewed):
    positions, _, result = reviewed
    held = {(match.hand_number, len(match.hand.events)): match.hand.held[Seat.OPPONENT] for match in positions}
    right, wrong = [], []
    for decision in result["decisions"]:
        for name, chance in decision["expected"].items():
            is_held = held[decision["hand_number"], decision["step"]] >> parse_card(name) & 1
            (right if is_held else wrong).append(chance)
    assert fmean(right) > 1.1 * fmean(wrong)
    assert max(wrong) < 1 == max(right)


def test_masters_own_play_costs_nothing():
    result = review(CLASSIC, a_match(master.choose, 2)[1])
    assert (result["cost"], {decision["grade"] for decision in result["decisions"]}) == (0, {"best"})
    assert result["computer_cost"] > 0


def test_a_good_deal_and_a_gin_card_are_luck_for_whoever_gets_them():
    rules = Rules(target=1)
    yours = played(dealt(NEARLY_GIN, SCRAPS, "7D", stock="4S", rules=rules), "draw", "knock 5C")
    theirs = played(dealt(SCRAPS, NEARLY_GIN, "7D", "KH 4S", rules), "draw", "discard KH", "draw", "knock 5C")
    assert review(rules, [yours.hand])["luck"] > 0.2 > -0.2 > review(rules, [theirs.hand])["luck"]


def test_the_luck_of_all_the_cards_that_might_be_drawn_sums_to_nothing():
    match = dealt(NEARLY_GIN, SCRAPS, "7D")
    lucks = {NAMES[card]: luck_of_a_draw(match, match.hand, card) for card in match.hand.deck[UPCARD_POSITION + 1 :]}
    assert sum(lucks.values()) == pytest.approx(0, abs=1e-9)
    assert max(lucks, key=lucks.get) in ("4S", "9S", "TD")


def test_the_luck_of_all_the_deals_of_two_hands_sums_to_nothing():
    deck, lucks = random_deck(random.Random(1)), []
    for hands in (deck[:20], deck[10:20] + deck[:10]):
        for cut in range(20, 52):
            match = MatchState().deal(hands + deck[cut:] + deck[20:cut])
            lucks.append(luck_of_the_deal(match, match.hand))
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert max(lucks) > 0.001


def test_a_match_given_up_is_reviewed_as_far_as_it_went():
    result = review(CLASSIC, a_match(erratic(1), 1)[1][:1], forfeit=GAVE_UP)
    assert f"gave up, with about {result['graph'][-1]['win_chance']:.0%} to win the match" in result["summary"]
    assert review(CLASSIC, [], forfeit=GAVE_UP)["decisions"] == []


@pytest.mark.parametrize(
    ("won", "luck", "play", "words"),
    [
        (False, -0.45, -0.05, "strongly favoured the computer, and that counted for more than the play."),
        (False, 0.2, -0.7, "favoured you, but the computer won by playing better."),
        (False, -0.25, -0.25, "favoured the computer, and the computer also played better."),
        (True, 1.2, -0.7, "You had good cards, and you brought the match home."),
        (True, 0.05, 0.45, "about evenly, and you won by playing better."),
        (True, 0.12, 0.38, "favoured you, but the play counted for more."),
    ],
)
def test_the_summary_blames_what_the_numbers_blame(won, luck, play, words):
    assert luck_in_words(MatchTotals(won, luck, play, float(won))).endswith(words)


@pytest.mark.parametrize("kind", [{"prize": "game"}, {"cut_short": "time"}, {"cut_short": "resignation"}])
def test_no_kind_of_win_is_put_down_to_the_cards(kind):
    assert luck_in_words(MatchTotals(True, 0.5, 0, 0.9, **kind)).startswith("You had good cards.")


def test_a_review_that_a_release_stored_no_longer_puts_a_win_down_to_luck_and_may_still_excuse_a_loss():
    def stored(whom):
        luck = f"The cards strongly favoured {whom}, and that counted for more than the play."
        return {"overview": {"headline": "1 of 2 best", "lesson": "Think.", "luck": luck}, "summary": luck}

    assert worded(stored("you"))["summary"] == "1 of 2 best. Think. You had good cards, and you brought the match home."
    assert worded(stored("your friend")) == stored("your friend")


def test_the_summary_agrees_with_its_figures_and_would_be_caught_if_it_did_not(reviewed):
    positions, _, result = reviewed
    won = positions[-1].result.winner is Seat.YOU
    assert contradictions(result, won) == []
    assert contradictions(result | {"decisions": result["decisions"][1:]}, won)
    assert contradictions(result | {"luck": -3 if result["luck"] + result["unexplained"] > 0 else 3}, won)


def test_the_lesson_is_the_kind_of_mistake_that_cost_most():
    match = played(dealt(NEARLY_GIN, SCRAPS, "7D", "4S KH 2C 8S"), "draw", "discard 4S")
    match = played(match, "draw", "discard KH", "draw", "knock 5C")
    overview = review(match.rules, [match.hand])["overview"]
    assert overview["lesson"].startswith("Look for gin before you move. Your knocking decisions cost you most")


def test_one_hand_is_reviewed_as_it_is_in_the_whole_match():
    hands = a_match(erratic(1), 1)[1][:2]
    whole, second = review(CLASSIC, hands), review(CLASSIC, hands, first_hand=2)
    assert second["decisions"] == [decision for decision in whole["decisions"] if decision["hand_number"] == 2]
    assert second["start"] == [point for point in whole["graph"] if point["hand_number"] == 1][-1]["win_chance"]


def test_under_hollywood_each_game_ends_on_the_graph_and_the_match_gets_no_verdict():
    rules = Rules(hollywood=True, target=20)
    positions, hands = a_match(erratic(1), 1, rules)
    result = review(rules, hands)
    last_game = positions[-1].result.games[-1]
    assert result["graph"][-1]["win_chance"] == (last_game.winner is Seat.YOU)
    assert "," not in result["overview"]["luck"]
    assert contradictions(result, None) == []
