import json

import pytest

from ginrummy.games.gin.coach.hints import hint
from ginrummy.games.registry import GAMES
from ginrummy.play.gin.board.setting_up import set_up
from tests.cli.running import ginrummy, refusal
from tests.games.gin.bots.tables import ordinary_views

PICKUP, THROW = ordinary_views()[4:6]


def lines(*views):
    return "".join(f"{json.dumps(view.to_json())}\n" for view in views)


def test_each_view_gets_a_line_of_json_that_is_its_hint():
    ran = ginrummy("analyse", "--json", given=f"\ufeff{lines(PICKUP)}\r\n{lines(THROW)}")
    assert (ran.status, ran.err) == (0, "")
    assert list(map(json.loads, ran.out.splitlines())) == [{"moves": hint(PICKUP)}, {"moves": hint(THROW)}]


def test_as_text_each_move_has_a_line_with_its_chance_and_reason():
    printed = ginrummy("analyse", given=lines(THROW)).out.strip().splitlines()
    for line, rated in zip(printed, hint(THROW), strict=True):
        assert line.startswith(rated["move"])
        assert f"{rated['win_chance']:.1%}" in line
        assert line.endswith(rated["reason"])


def test_a_bad_line_is_named_and_the_rest_keep_their_places():
    ran = ginrummy("analyse", "--json", given=f"{lines(THROW._replace(stock=9))}rubbish\n{lines(PICKUP)}")
    first, second, third = map(json.loads, ran.out.splitlines())
    assert (ran.status, first["line"], second["line"], list(third)) == (1, 1, 2, ["moves"])
    assert ran.err.startswith(f"ginrummy: line 1: The view's 'stock' is 9, and its draws leave {THROW.stock}.")


@pytest.mark.slow
def test_a_deep_analysis_gives_errors_and_is_the_same_each_time():
    first, second = ginrummy("analyse", "--deep", "--json", given=lines(THROW, THROW)).out.splitlines()
    assert first == second
    moves = json.loads(first)["moves"]
    assert all(0 < rated["error"] < 0.015 and 0 < rated["chance_error"] < 0.03 for rated in moves[:2])
    assert "error" not in moves[-1]
    assert "±" in ginrummy("analyse", "--deep", given=lines(THROW)).out


TYPED = {
    "gin": ("7H 8H 9H 2C 2D 5S 9C JD QS KH", "TD", "7-8-9♥, 2c 2d 5s; 9c jack of diamonds, Q♠️ and K ♥"),
    "cribbage": ("5H 5D 6C 7S JD TH", "", "5♥ 5♦, 6c 7s Jd 10h"),
    "chinchon": ("1O 2O 3O 10C 10E 10B 2C", "4O", "as de oros, 2o 3 oros, sota de copas, 10e 10-B y 2c"),
    "canasta": (
        "KH KH KS 2C JK 9D 9S 4C 5C 6C 7C 8C TS JS QS",
        "9H",
        "K♥ kh ks 2c Joker, 9♦♠ 45678c 10s js qs",
    ),
    "remi": (
        "1R 2R 3R 9R 9Y 9B 11K 12K 13K JK 5B 5B 7Y 2K",
        "9K",
        "1r, 2r 3r / 9r 9y 9b / 11k 12k 13k joker 5b 5b 7y 2k",
    ),
}
EVERY_GAME = [game if game == "gin" else pytest.param(game, marks=pytest.mark.slow) for game in GAMES]


def answer(*arguments, given=""):
    ran = ginrummy("analyse", "--json", *arguments, given=given)
    assert (ran.status, ran.err) == (0, "")
    return json.loads(ran.out)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_typed_hand_gets_the_hint_of_a_view_that_has_those_cards(game):
    hand, top, untidily = TYPED[game]
    found = answer("--game", game, *hand.split(), "--pile", top, "--score", "12-7")
    view = found["view"]
    assert (sorted(view["cards"]), view["scores"]) == (sorted(hand.split()), {"you": 12, "opponent": 7})
    assert not top or any(rated["move"].startswith("take") for rated in found["moves"])
    assert found["moves"] == GAMES[game].coach.rate(GAMES[game].read_view(view))
    assert answer(given=json.dumps(view | {"earlier_hands": [{}]})) == {"moves": found["moves"]}
    assert answer("--game", game, given=f"Hand: {untidily}{f', pile: {top}' if top else ''}, score 12 to 7") == found


@pytest.mark.parametrize("game", EVERY_GAME)
def test_what_a_typed_hand_leaves_out_is_stated(game):
    hand, top, _ = TYPED[game]
    drawn = f"{top} {top}" if game == "canasta" else top
    printed = ginrummy("analyse", "--game", game, hand).out
    assert "The score is 0-0." in printed
    assert ("No pile was named" if top else "The opponent dealt.") in printed
    moves = answer("--game", game, hand, drawn)["moves"]
    assert not top or any(rated["move"].startswith("discard") for rated in moves)


def test_a_link_to_the_board_gets_the_boards_position():
    link = "https://gin.example/analysis?hand=AS.2S.3S.7H.8H.9D.TC.JC.KD.4D&pile=KH.QC&took=8C&score=41-58&rules=target-150"
    position = {
        "hand": ["AS", "2S", "3S", "7H", "8H", "9D", "TC", "JC", "KD", "4D"],
        "pile": ["KH", "QC"],
        "opponent_took": ["8C"],
    }
    view = set_up(position | {"scores": {"you": 41, "opponent": 58}, "rules": {"target": 150}}).view
    for typed in (link, f"<{link.replace('&', '&amp;').upper()}>.", link.partition("example")[2]):
        assert answer(typed) == {"moves": hint(view), "view": view.to_json(), "assumed": []}


def test_a_link_with_a_history_is_that_very_view():
    seen = THROW.to_json()
    play = ".".join(
        {"discard": "x"}.get(each["move"], each["move"][0]) + each.get("card", "") for each in seen["events"]
    )
    link = f"/analysis?hand={'.'.join(seen['cards'])}&upcard={seen['upcard']}&dealer={seen['dealer']}&play={play}"
    assert answer(link)["view"]["events"] == seen["events"]


def test_cribbage_is_counted_from_a_link_or_from_ranks():
    assert answer("/cribbage/analysis?count=hand&cards=5H.5D.5C.JS.5S")["count"]["total"] == 29
    flush = "/cribbage/analysis?cards=2H.4H.6H.8H.KS&count="
    assert [answer(flush + of)["count"]["total"] for of in ("hand", "crib")] == [4, 0]
    assert "with the starter 5S: 28" in ginrummy("analyse", "--game", "cribbage", "5-5-5-J cut 5").out


@pytest.mark.slow
def test_the_analysers_link_says_whose_crib_it_is():
    link = "/cribbage/analysis?cards=5H.5D.6C.7S.JD.KH"
    assert [answer(link + more)["view"]["dealer"] for more in ("", "&crib=theirs")] == ["you", "opponent"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["7H 8H"], "Yours has 2"),
        ([TYPED["gin"][0], "--pile", "7h"], "7H is there twice"),
        ([TYPED["gin"][0], "--score", "lots"], "'lots' is not a score"),
        (["--game", "chinchon", "1O 2O"], "needs 7 or 8 cards, and has 2"),
        (["--game", "chinchon", "8O"], "8O is not in the pack"),
        (["--game", "cribbage", TYPED["cribbage"][0], "--score", "121-3"], "the match is over"),
        (["--game", "cribbage", TYPED["cribbage"][0], "--deep"], "no rollouts"),
        (["--game", "canasta", TYPED["canasta"][0].replace("4C", "3H")], "by drawing and throwing alone"),
        (["--game", "canasta", "/analysis?hand=AS"], "a link of Gin Rummy"),
        (["/analysis?match=abc"], "names a match on the site"),
        (["https://gin.example/play/abc"], "has no position"),
        (["AS " * 2000], "4,000 characters at most"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_cause(arguments, cause):
    assert cause in refusal(ginrummy("analyse", *arguments))
