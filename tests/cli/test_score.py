import json

import pytest

from tests.cli.running import ginrummy, refusal

KNOCKER, DEFENDER = "6H 7H 8H KS KC KD 2C 3C 4C 7S", "5H 4H JD QS QC QD 9S 8C 2D AS"
LINE = f"{KNOCKER} / {DEFENDER}\n"
TIE = "4D 5D 6D JS JC JH 8S 9S TS 6C / 2H 3H 4H KS KC KD QC QD QH 6S\n"
ELEVEN = "6H 7H 8H 9H KS KC KD 2C 3C 4C 5C"


def results(ran):
    return [json.loads(line) for line in ran.out.splitlines()]


def test_it_lays_out_both_hands_the_layoffs_and_the_sum():
    assert ginrummy("score", KNOCKER, DEFENDER).out == (
        "Knocker   melds     [2C 3C 4C]  [KC KD KS]  [6H 7H 8H]\n"
        "          deadwood  7 (7S)\n"
        "Defender  melds     [QC QD QS]\n"
        "          lays off  5H on [6H 7H 8H]\n"
        "          lays off  4H on [6H 7H 8H]\n"
        "          deadwood  30 (AS 2D 8C 9S JD)\n"
        "Knock: the knocker scores 23 points (30 - 7).\n"
    )


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [
        ("tie_is_undercut=no", "Knock: the knocker scores 0 points (6 - 6), and wins the hand on the tie."),
        ("undercut_boxes=1", "Undercut: the defender scores 25 points (6 - 6 + 25 bonus), and 1 extra box."),
        ("gin_boxes=2", "Undercut: the defender scores 25 points (6 - 6 + 25 bonus)."),
    ],
)
def test_it_says_what_a_tie_and_boxes_come_to(rules, verdict):
    assert ginrummy("score", TIE, "--rules", rules).out.splitlines()[-1] == verdict


def test_it_reads_cards_as_people_type_them_and_gives_an_unsealed_hand_result():
    (result,) = results(ginrummy("score", "4♦,5d, 6D js jc jh 8♠ 9s 10s 6c", TIE.split("/")[1], "--json"))
    assert [result[key] for key in ("outcome", "knocker", "winner", "points")] == ["undercut", "you", "opponent", 25]
    assert [result[key] for key in ("seal", "secret", "cut")] == [None] * 3


@pytest.mark.parametrize(
    "knocker",
    [
        "As2s3s 9h9d9c JdQdKd 6c",
        "A♠2♠3♠ 9♥9♦9♣ J♦Q♦K♦ 6♣",
        "AS-2S-3S 9H-9D-9C JD-QD-KD 6C",
        "A-2-3♠ 9♥-9♦-9♣ J-Q-K♦ 6♣",
        "♠A ♠2 ♠3 ♥9 ♦9 ♣9 ♦J ♦Q ♦K ♣6",
        "[AS 2S 3S]  [9C 9D 9H]  [JD QD KD] (6C)",
    ],
)
def test_a_hand_scores_the_same_however_it_is_typed(knocker):
    (result,) = results(ginrummy("score", knocker, "KS KH QC JC 8H 7D 6D 5S 3D 2D", "--json"))
    assert result["points"] == 65


def test_eleven_cards_that_do_not_all_meld_get_no_advice_about_big_gin():
    assert refusal(ginrummy("score", f"{KNOCKER} KH", DEFENDER)).strip().endswith("leave out the card that you threw.")


def test_unquoted_hands_are_read_with_a_slash_between():
    assert "Undercut: the defender scores 25 points (6 - 6 + 25 bonus)." in ginrummy("score", *TIE.split()).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([KNOCKER.replace("7S", "KS"), DEFENDER], "In the knocker's hand, KS is there twice"),
        ([KNOCKER, DEFENDER.replace("AS", "7S")], "7S cannot be in both hands"),
        ([KNOCKER, DEFENDER.replace("AS", "")], "The defender has 9 cards"),
        ([KNOCKER, DEFENDER.replace("AS", "1X")], "In the defender's hand, '1X' is not a card"),
        ([DEFENDER, KNOCKER], "39 in deadwood, over the limit of 10"),
        ([KNOCKER], "Give two hands"),
        ([ELEVEN, DEFENDER], "the card that you threw. If you threw none, since all eleven meld, add --preset big-gin"),
        ([f"{KNOCKER} KH", DEFENDER, "--preset", "big-gin"], "the card that you threw. Big Gin needs all eleven"),
        ([f"{KNOCKER} ／ １♠"], "In the defender's hand, '１♠' is not a card"),
        ([KNOCKER, DEFENDER, "--preset", "oklahoma"], "--upcard"),
        ([KNOCKER, DEFENDER, "--preset", "oklahoma", "--upcard", "6d"], "over the limit of 6"),
    ],
)
def test_a_mistake_is_named_in_one_line(arguments, cause):
    assert cause in refusal(ginrummy("score", *arguments))


def test_house_rules_change_the_score():
    ran = ginrummy("score", "--rules", "spades_double,undercut_bonus=10", "--upcard", "10♠", given=TIE)
    assert "scores 20 points (6 - 6 + 10 bonus, doubled for a spade)" in ran.out
    (result,) = results(ginrummy("score", ELEVEN, DEFENDER, "--preset", "big-gin", "--json"))
    assert (result["outcome"], result["points"]) == ("big-gin", 39 + 31)


def test_a_bad_line_is_named_by_number_and_the_good_ones_are_kept():
    ran = ginrummy("score", "--json", given=f"{LINE}\n{KNOCKER}\n".encode() + b"\xff\n" + TIE.encode())
    assert (ran.status, [result["points"] for result in results(ran)]) == (1, [23, 25])
    assert [line.split(": ")[1] for line in ran.err.splitlines()] == ["line 3", "line 4"]


def test_a_file_from_powershell_reads_like_the_clean_form():
    ran = ginrummy("score", "--json", given=(LINE + TIE).replace("\n", "\r\n").encode("utf-16"))
    assert (ran.status, [result["points"] for result in results(ran)], ran.err) == (0, [23, 25], "")
