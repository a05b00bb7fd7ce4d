"""The rule book, case by case."""

import pytest

from ginrummy.games.canasta.game import CANASTA
from ginrummy.games.canasta.house import Rules
from ginrummy.games.errors import MalformedError
from tests.games.canasta.tables import DEALER, FIRST, FIVES, FOURS, SCRAPS, after, dealt, refused, result, shown, table

HAND = "AS AS AH KH KS KD 9H 9S 7H 7S 6H 3S JK 2C 2D"
KINGS = "KC KD KH"


def test_the_deal_turns_past_wild_cards_and_red_threes_and_then_replaces_the_non_dealers_first():
    match = dealt(HAND.replace("3S", "3H"), SCRAPS.replace("AC", "3D"), "2H 3H JK 3C 3D QH TH")
    own, dealers = shown(match), shown(match, DEALER)
    assert (own["upcard"], own["pile_size"], own["frozen_by"], own["stock"]) == ("3C", 4, "2H", 108 - 37)
    assert (own["red_threes"], own["held"]) == ({"you": 2, "opponent": 1}, {"you": 15, "opponent": 15})
    assert ("QH" in own["cards"], "TH" in dealers["cards"], own["legal"], dealers["legal"]) == (
        True,
        True,
        ["draw"],
        [],
    )
    assert [(each["by"], each["card"]) for each in own["events"]] == [
        *((None, card) for card in ("2H", "3H", "JK", "3C")),
        *(("you", "3H"), ("you", "3D"), ("opponent", "3D")),
    ]


@pytest.mark.parametrize(("score", "minimum"), [(-5, 15), (0, 50), (1495, 50), (1500, 90), (2995, 90), (3000, 120)])
def test_the_minimum_follows_the_score(score, minimum):
    match = after(dealt(HAND, then="8S", scores=(score, 0), rules=Rules(target=5000)), "draw")
    assert shown(match)["minimums"] == {"you": minimum, "opponent": 50}
    for points, meld in [(30, "KH KS KD"), (60, "AS AS AH"), (90, "AS AS JK"), (120, "AS AS JK / KH KS KD")]:
        if points < minimum:
            assert refused(match, f"meld {meld}") == "below-minimum"
        else:
            assert shown(after(match, f"meld {meld}"))["minimum"] == 0


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("meld A: AS AS", "meld-too-short"),
        ("meld A: AS JK 2C", "too-few-naturals"),
        ("meld A: AS AS JK 2C 2D 2H", "too-many-wilds"),
        ("meld A: AS AS KH", "mixed-ranks"),
        ("meld 2: JK 2C 2D", "wild-meld"),
        ("meld A: AS AS AS", "not-in-hand"),
        ("meld A: AS AS AH / K: KH KS", "meld-too-short"),
        ("discard QD", "not-in-hand"),
        ("draw", "throw-first"),
        ("take 8:", "throw-first"),
    ],
)
def test_a_refusal_names_its_rule(move, code):
    assert refused(after(dealt(HAND, then="8S 2H 8H"), "draw"), move) == code


def test_a_turn_begins_by_picking_up():
    match = dealt(HAND, then="8S")
    assert [refused(match, move) for move in ("discard 6H", "meld AS AS AH", "pass")] == [
        *["pick-up-first"] * 2,
        "stock-not-empty",
    ]


def test_the_top_card_counts_towards_an_opening_and_the_rest_of_the_pile_does_not():
    match = dealt(HAND, then="JK 9D")
    assert [refused(match, move) for move in ("take 9: 9H 9S", "take 9: 9H 9S JK JK", "take A: AS AS AH")] == [
        "below-minimum",
        "not-in-hand",
        "top-card-first",
    ]
    assert shown(after(match, "take 9: 9H 9S 2C"))["melds"]["you"] == {"9": ["9D", "9H", "9S", "2C"]}
    taken = after(match, "take 9: 9H 9S / K: KH KS KD")
    assert (shown(taken)["cards"].count("JK"), shown(taken)["upcard"], shown(taken)["phase"]) == (2, None, "play")
    assert shown(taken, DEALER)["events"][-1] == {
        "by": "opponent",
        "move": "take",
        "card": "9D",
        "count": 2,
        "melds": {"9": ["9D", "9H", "9S"], "K": ["KD", "KH", "KS"]},
    }


@pytest.mark.parametrize(
    ("melds", "under", "code"),
    [
        ([KINGS], "2H", "pile-frozen"),
        ([KINGS], "JK", "pile-frozen"),
        ([KINGS], "3H", "pile-frozen"),
        ([], "3S", "not-opened"),
    ],
)
def test_a_frozen_pile_takes_two_naturals_even_of_a_melded_rank(melds, under, code):
    match = table("KS JK AS AS AH 6H 7H", melds, f"{under} KS")
    assert (shown(match)["frozen"], shown(match)["cannot_take"], shown(match)["legal"]) == (True, code, ["draw"])
    assert {refused(match, move) for move in ("take K:", "take K: KS JK / AS AS AH")} == {code}
    assert not shown(after(table("KS KC AS AS AH 6H 7H", melds, f"{under} KS"), "take KS KC / AS AS AH"))["frozen"]


@pytest.mark.parametrize(("top", "take"), [("KS", "take K:"), ("9D", "take 9: 9H 9S"), ("7D", "take 7: 7H 2C")])
def test_any_meld_takes_a_pile_that_is_not_frozen(top, take):
    match = table("9H 9S 7H 2C", [KINGS], f"3S {top}")
    assert (shown(match)["legal"], "3S" in shown(after(match, take))["cards"]) == ([take, "draw"], True)


@pytest.mark.parametrize(
    ("cards", "melds", "pile", "code"),
    [
        ("2C 2D JK 9H", [KINGS], "KS 2H", "wild-on-top"),
        ("3C 3C 3S 9H", [KINGS], "KS 3S", "black-three-on-top"),
        ("9H", [KINGS, FOURS, FIVES], "KS", "one-card-each"),
        ("9H 7H 6H", [KINGS], "KS 9S", "top-does-not-meld"),
        ("9H 9D 7H 6H", [], "KS 9S", "below-minimum"),
        ("9H 9D", [KINGS], "KS 9S", "keep-two"),
        ("9H 9D", [KINGS], "3H KS 9S", "keep-two"),
    ],
)
def test_the_view_says_why_the_pile_cannot_be_taken(cards, melds, pile, code):
    view = shown(table(cards, melds, pile))
    assert (view["cannot_take"], view["legal"]) == (code, ["draw"])


def test_a_red_three_is_replaced_when_drawn_and_not_when_taken():
    drawn = shown(after(table("9H 9S", [KINGS], stock="3H QD 3D QH JD"), "draw"))
    assert (drawn["cards"], drawn["red_threes"]["you"], drawn["stock"]) == (["QD", "QH", "9H", "9S"], 2, 1)
    taken = shown(after(table("9H 9S 7H", [KINGS], "3H 6S 9D"), "take 9H 9S"))
    assert (taken["cards"], taken["red_three_cards"]["you"], taken["stock"]) == (["7H", "6S"], ["3H"], 4)


def test_a_red_three_drawn_last_ends_the_hand_only_if_nothing_else_came():
    assert shown(after(table("9H", [KINGS], stock="QD 3H"), "draw"))["legal"] == ["discard QD", "discard 9H"]
    for stock in ("3H", "3H 3D"):
        ended = result(after(table("9H", [KINGS], stock=stock), "draw"))
        assert (ended["out"], ended["points"]["you"]) == (None, 30 - 10 + 100 * len(stock.split()))


@pytest.mark.parametrize(
    ("melds", "reds", "points"), [([], "3H", -100), ([], "3H 3H 3D 3D", -800), ([KINGS], "3H 3H 3D 3D", 800)]
)
def test_red_threes_count_against_a_player_who_has_not_opened(melds, reds, points):
    assert result(after(table("9H", melds, stock="", reds=reds), "pass"))["items"]["you"]["red_threes"] == points


def test_black_threes_are_melded_only_in_going_out_and_with_no_wild_card():
    def drawn(cards, melds):
        return after(table(cards, melds, stock="3S 3S 8H"), "draw")

    assert refused(drawn("3C 9H 7H", [FOURS, FIVES]), "meld 3C 3S 3S") == "black-threes"
    assert refused(drawn("3C 9H", [FOURS, KINGS]), "meld 3C 3S 3S") == "black-threes"
    assert refused(drawn("2C 9H", [FOURS, FIVES]), "meld 3S 3S 2C") == "wild-with-threes"
    assert shown(after(drawn("3C 9H", [FOURS, FIVES]), "meld 3C 3S 3S"))["legal"] == ["discard 9H"]
    assert result(after(drawn("3C 3C", [FOURS, FIVES]), "meld 3C 3C 3S 3S"))["items"]["you"]["melded"] == 90


def test_a_meld_leaves_two_cards_until_there_are_canastas_to_go_out():
    for rules, melds in [(Rules(), [FOURS]), (Rules(canastas_to_go_out=1), [KINGS])]:
        assert refused(after(table("QS 9H", melds, rules=rules), "draw"), "meld QS QD QH") == "keep-two"
    match = after(table("QS", [FOURS], rules=Rules(canastas_to_go_out=1)), "draw", "meld QS QD QH")
    assert (result(match)["out"], result(match)["concealed"], result(match)["points"]["you"]) == ("you", False, 665)


def test_a_concealed_hand_needs_no_minimum_after_a_draw_but_does_from_the_pile():
    def deal(then):
        others = "AC AC KC KC QC QC JC JC TC TC 9C 9C 8C 8C 7C"
        return dealt(f"{FOURS} {FIVES} 9H", others, then, scores=(1500, 0))

    match = after(deal("8S 4C 5C"), "draw")
    assert refused(match, f"meld {FOURS} / {FIVES}") == "below-minimum"
    ended = result(after(match, shown(match)["going_out"], "discard 9H"), DEALER)
    assert (ended["out"], ended["concealed"], ended["outcome"]) == ("opponent", True, "concealed")
    assert ended["items"]["opponent"] == {
        "natural_canastas": 1000,
        "mixed_canastas": 0,
        "red_threes": 0,
        "going_out": 200,
        "melded": 80,
        "in_hand": 0,
    }
    assert (ended["points"], ended["next_minimum"]) == ({"you": -165, "opponent": 1280}, {"you": 15, "opponent": 90})
    assert refused(deal("4C"), f"take {FOURS} / {FIVES}") == "below-minimum"


def test_going_out_is_concealed_over_several_melds_of_one_turn():
    match = after(table(f"{FOURS} {FIVES} JK QS"), "draw", f"meld {FOURS} JK", f"meld {FIVES}", "meld QS QD QH")
    assert (result(match)["concealed"], result(match)["kinds"]["you"]) == (
        True,
        {"4": "mixed", "5": "natural", "Q": "open"},
    )


def test_a_canasta_counts_as_it_stands():
    match = after(table("2C 9H", [FOURS]), "draw")
    assert [shown(each)["on_table"]["you"] for each in (match, after(match, "meld 4: 2C"))] == [535, 355]


def test_with_no_stock_a_player_takes_or_passes_and_must_take_what_goes_on_a_meld():
    assert shown(after(table("9H", [KINGS], stock="QD"), "draw"))["held"]["you"] == 2
    forced = table("9H 9S", [KINGS], "6S KS", stock="")
    assert (shown(forced)["legal"], refused(forced, "pass"), refused(forced, "draw")) == (
        ["take K:"],
        "must-take",
        "stock-empty",
    )
    for cards, pile, legal in [
        ("9H 9S 7H", "6S 9D", ["take 9: 9H 9S", "pass"]),
        ("KS KC 7H", "2S KS", ["take K: KC KS", "pass"]),
        ("9H", "KS", ["pass"]),
    ]:
        match = table(cards, [KINGS], pile, stock="")
        assert (shown(match)["legal"], result(after(match, "pass"))["out"]) == (legal, None)


def test_the_higher_score_wins_at_the_target_and_a_tie_plays_on():
    def winner(own, theirs):
        match = table("9H", [FOURS], stock="")
        ended = after(match._replace(hand=match.hand._replace(before=(own - 525, theirs + 120))), "pass")
        assert ended.scores == (own, theirs)
        return ended.result and ended.result.winner

    assert [winner(3000, 2995), winner(3000, 3005), winner(3000, 3000), winner(2995, 0)] == [FIRST, DEALER, None, None]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("\ufeff Discard 10♥\ufe0f.", "discard TH"),
        ("discard joker", "discard JK"),
        ("MELD 7:7h/k: 2c,ks,kh", "meld K: KH KS 2C / 7: 7H"),
        ("meld K: KH KS 2C 7: 7H", "meld K: KH KS 2C / 7: 7H"),
        ("meld 10: 10h 10 s and Joker", "meld T: TH TS JK"),
        ("meld jk jh js | 7♥7♥7♠", "meld J: JH JS JK / 7: 7H 7H 7S"),
        ("meld K: KH / K: KS", "meld K: KH KS"),
        ("take 9", "take 9:"),
        ("ｔａｋｅ 9h 9s / a: jk as as /", "take 9: 9H 9S / A: AS AS JK"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert CANASTA.read_move(typed) == move


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((typed, "not-a-move") for typed in ("", "take", "knock 7H", "draw 2", "meld " + "KH " * 400)),
        *((typed, "not-a-card") for typed in ("discard 1H", "discard 7H 8H", "meld K: KH KX", "meld K: K K K")),
        *((typed, "empty-group") for typed in ("meld K:", "take 9: / A:", "meld /")),
        ("meld 2C JK", "no-rank"),
    ],
)
def test_what_cannot_be_read_says_why(typed, code):
    with pytest.raises(MalformedError) as caught:
        CANASTA.read_move(typed)
    assert caught.value.args[0].code == code
