"""Each rule of Romanian rummy, by example."""

import copy

import pytest

from ginrummy.games.endings import MOST_HANDS
from ginrummy.games.errors import IllegalError, MalformedError
from ginrummy.games.game import HandScore
from ginrummy.games.remi.game import REMI
from ginrummy.games.remi.house import Rules
from ginrummy.games.remi.moves import meaning, read_move
from tests.games.remi.tables import DEALER, FIRST, after, dealt, steps, table, turns

OWN = ["10K 11K 12K"]


def code_of(match, move):
    """Of its refusal, or None."""
    try:
        after(match, move)
    except IllegalError as error:
        return error.args[0].code
    return None


def shown(match, seat=FIRST):
    return REMI.shown(match.view(seat))


def result(match):
    return match.finished_hand().result


@pytest.mark.parametrize(
    ("tiles", "code"),
    [
        ("1R 2R 3R", None),
        ("12R 13R 1R", None),
        ("12R 13R JK", None),
        ("JK 2R 3R", None),
        ("9B 9R JK 9K", None),
        ("2R JK JK 5R 6R 7R", None),
        (" ".join(f"{number}R" for number in [*range(2, 14), 1]), None),
        (" ".join(f"{number}R" for number in [*range(1, 14), 1]), "run-too-long"),
        ("13R 1R 2R", "round-the-corner"),
        ("13R 1R JK", "round-the-corner"),
        ("JK 1R 2R", "round-the-corner"),
        ("4R 5R", "meld-too-short"),
        ("4R JK JK", "too-many-jokers"),
        ("4R JK JK 7R 8R", "too-many-jokers"),
        ("6R 5R 4R", "not-in-a-row"),
        ("4R 5R 7R", "not-in-a-row"),
        ("4R 5Y 6R", "not-a-meld"),
        ("9R 9R 9B", "colour-twice"),
        ("9R 9Y 9B 9K JK", "set-too-long"),
    ],
)
def test_what_is_a_meld(tiles, code):
    assert code_of(table(f"{tiles} 7K", OWN), f"lay {tiles}") == code


@pytest.mark.parametrize(
    ("melds", "rules", "code"),
    [
        ("2R 3R 4R 5R 6R / 9R 9Y 9B", {}, "below-opening"),
        ("2R 3R 4R 5R 6R / 9R 9Y 9B 9K", {}, None),
        ("2R 3R 4R 5R 6R / 9R 9Y 9B", {"opening": 40}, None),
        ("10R 10Y 10B / 11R 11Y 11B", {}, "opening-needs-run"),
        ("10R 10Y 10B / 11R 11Y 11B", {"opening_needs_run": False}, None),
        ("9R 9Y 9B", {"opening": 0}, "opening-needs-run"),
        ("1R 1Y 1B", {}, None),
        ("1R 1Y JK", {}, None),
        ("1R 2R 3R / 5R 5Y 5B", {}, "below-opening"),
        ("12R 13R 1R / 5R 5Y 5B", {}, None),
        ("2R 3R JK / 5R 5Y 5B", {}, "below-opening"),
        ("8R 9R JK / 5R 5Y 5B 5K", {}, "below-opening"),
        ("9R JK 11R / 5R 5Y 5B 5K", {}, None),
    ],
)
def test_what_opens(melds, rules, code):
    match = table(melds.replace("/", "") + " 7K", rules=Rules(**rules))
    assert code_of(match, f"lay {melds}") == code
    assert match.view(FIRST).legal[0].startswith("lay") == (code is None)


def test_the_deal_and_the_first_turns():
    match = dealt("1R 1Y 1B 5K", "1R 1Y 1K 5R 5Y", "9B 7K")
    view = shown(match)
    assert (view["held"], view["stock"], view["atu"], view["phase"]) == ({"you": 15, "opponent": 14}, 76, "9B", "play")
    assert [code_of(match, move) for move in ("draw", "lay 1R 1Y 1B")] == ["throw-to-start", "first-turn"]
    match = after(match, "discard 5K")
    assert [shown(match, seat)["first_turn"] for seat in (FIRST, DEALER)] == [False, True]
    assert [code_of(match, move) for move in ("take 0 5R 5Y 5K", "discard 5R")] == ["first-turn", "draw-first"]
    match = after(match, "draw")
    assert [code_of(match, move) for move in ("lay 1R 1Y 1K", "draw")] == ["first-turn", "already-drawn"]
    assert code_of(after(match, "discard 1K"), "take 1 1R 1Y 1B 1K") is None
    view = shown(dealt(rules=Rules(atu=False)))
    assert (view["stock"], view["events"]) == (77, [])


@pytest.mark.parametrize("atu", ["9B", "JK"])
def test_the_atus_twin_is_announced_and_scores_even_for_one_who_never_opens(atu):
    match = dealt(dealer=atu, then=atu)
    assert shown(match)["events"] == [
        {"by": None, "move": "atu", "card": atu},
        {"by": "opponent", "move": "twin", "card": atu},
    ]
    assert shown(match, DEALER)["atu_twin"] == {"you": True, "opponent": False}
    while match.to_move:
        match = after(match, match.view(match.to_move[0]).legal[-1])
    assert (result(match)["points"], result(match)["out"]) == ({"you": -100, "opponent": -50}, None)
    assert len(match.hand.row) == 77


def test_a_twin_that_is_drawn_scores_nothing():
    assert shown(after(dealt("5K", then="9B 9B"), "discard 5K", "draw"))["atu_twin"] == {
        "you": False,
        "opponent": False,
    }


@pytest.mark.parametrize(
    ("rack", "own", "move", "code"),
    [
        ("5R 5Y 8B 9B", OWN, "take 0 5R 5Y 5K", "dead-tile"),
        ("5R 5Y 8B 9B", OWN, "take 4 5R 5Y 5K", "not-in-row"),
        ("5R 5Y 8B 9B", OWN, "take 1 7B 8B 9B", None),
        ("8B 9B 5R", OWN, "take 1 7B 8B 9B", "rack-too-small"),
        ("8B 9B 10B 11B", OWN, "take 1 7B 8B 9B 10B 11B", None),
        ("8B 9B 10B 11B 12B 13B", [], "take 1 7B 8B 9B 10B 11B 12B", "last-tile-only"),
        ("8B 9B 5R 5Y", OWN, "take 1 6B 7B 8B 9B", "not-yet-yours"),
        ("8B 9B 10B 5Y", OWN, "take 1 8B 9B 10B", "taken-not-laid"),
        ("3R 3Y 5R", OWN, "take 3 3R 3Y 3K", None),
        ("3R 3Y", OWN, "take 3 3R 3Y 3K", "keep-one"),
        ("3R 5R 5Y", OWN, "take 3 3R 3Y 3K", "not-on-rack"),
        ("3R 3Y 11R 12R 13R 5R", [], "take 3 3R 3Y 3K", "below-opening"),
        ("3R 3Y 11R 12R 13R 5R", [], "take 3 3R 3Y 3K / 11R 12R 13R", None),
    ],
)
def test_what_may_be_taken(rack, own, move, code):
    assert code_of(table(rack, own, row="5K 7B 6B 3K", has_drawn=False), move) == code


def test_what_comes_with_a_take_may_be_laid_in_the_next_move():
    match = after(table("8B 9B 5R 5Y", OWN, row="5K 7B 6B 3K", has_drawn=False), "take 1 7B 8B 9B")
    view = shown(match, DEALER)
    assert (shown(match)["cards"], view["row"], view["laid"]["opponent"]) == (["5R", "5Y", "6B", "3K"], ["5K"], 45)
    assert view["events"][-1] == {
        **{"by": "opponent", "move": "take", "place": 1, "card": "7B", "cards": ["6B", "3K"]},
        **{"melds": [["7B", "8B", "9B"]], "changed": [1], "points": 15, "opens": False},
    }
    assert (code_of(match, "add 1 low 6B"), code_of(match, "take 0 5R 5Y 5K")) == (None, "already-drawn")


def test_after_an_opening_more_melds_may_follow_but_adding_and_swapping_wait_a_turn():
    match = table("1R 1Y 1B 1K 5R 5Y 5B 8R 8Y 6K 2B", theirs=["5K JK 7K"])
    swap = "swap 0 6K / 8R 8Y JK"
    assert [code_of(match, move) for move in (swap, "add 0 high 8K")] == ["not-opened"] * 2
    match = after(match, "lay 1R 1Y 1B", "lay 5R 5Y 5B")
    assert [code_of(match, move) for move in (swap, "add 1 1K")] == ["just-opened"] * 2
    match = after(match, "discard 2B", "draw", "discard 2K", "draw")
    assert [code_of(match, move) for move in (swap, "add 1 1K")] == [None] * 2


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("add 0 high 13K", None),
        ("add 0 low JK", None),
        ("add 0 low 13K", "not-in-a-row"),
        ("add 0 13K", "which-end"),
        ("add 1 high JK", "too-many-jokers"),
        ("add 2 high 2B", "round-the-corner"),
        ("add 2 low JK", "not-your-meld"),
        ("add 3 9K", None),
        ("add 3 low 9K", "set-has-no-ends"),
        ("add 3 2B", "not-a-meld"),
        ("add 4 9K", "no-such-meld"),
        ("add 1 low 3R", "not-on-rack"),
    ],
)
def test_what_may_be_added(move, code):
    assert code_of(table("13K JK 2B 9K", [*OWN, "4R JK 6R"], ["12B 13B 1B", "9R 9Y 9B"]), move) == code


@pytest.mark.parametrize(
    ("meld", "rack", "move", "code"),
    [
        ("4R JK 6R", "5R 11Y 12Y 2B", "5R / 11Y 12Y JK", None),
        ("4R JK 6R", "5R 11Y 12Y", "5R / 11Y 12Y JK", "keep-one"),
        ("4R JK 6R", "5R 5Y 5B 2B", "5R / 5R 5Y JK", "not-on-rack"),
        ("4R JK 6R", "5Y 11Y 12Y 2B", "5Y / 11Y 12Y JK", "not-its-tile"),
        ("4R JK 6R", "5R 11Y 12Y 13Y 2B", "5R / 11Y 12Y 13Y", "joker-not-laid"),
        ("4R 5R 6R", "5R 11Y 12Y 2B", "5R / 11Y 12Y JK", "no-joker"),
        ("5Y 5B JK", "5R 11Y 12Y 2B", "5R / 11Y 12Y JK", "set-of-three"),
        ("5Y 5B JK 5K", "5R 11Y 12Y 2B", "5R / 11Y 12Y JK", None),
    ],
)
def test_what_may_be_swapped(meld, rack, move, code):
    assert code_of(table(rack, OWN, [meld]), f"swap 1 {move}") == code


def test_a_swapped_joker_scores_only_for_whoever_first_laid_it_and_may_be_swapped_again():
    match = table("6R 11Y 12Y 13Y 8B 9B 2B", OWN, ["3R JK 5R JK 7R 8R"])
    view = shown(match := after(match, "swap 1 6R / 11Y 12Y JK"))
    assert (view["laid"], view["events"][-1]["changed"]) == ({"you": 55, "opponent": 120}, [1, 2])
    assert view["table"][1:] == [
        {"by": "opponent", "tiles": ["3R", "JK", "5R", "6R", "7R", "8R"], "kind": "run", "stands_for": [["4R"]]},
        {"by": "you", "tiles": ["11Y", "12Y", "JK"], "kind": "run", "stands_for": [["13Y"]]},
    ]
    assert shown(after(match, "swap 2 13Y / 8B 9B JK"))["laid"]["you"] == 75


def test_the_last_tile_must_be_thrown():
    assert code_of(table("13K", OWN), "add 0 high 13K") == code_of(table("4R 5R 6R", OWN), "lay 4R 5R 6R") == "keep-one"


@pytest.mark.parametrize(("last", "outcome", "points"), [("2B", "out", 155), ("JK", "joker", 310)])
def test_going_out_scores_fifty_and_with_a_joker_doubles_all(last, outcome, points):
    match = table(f"1R 1Y 1B {last}", OWN, ["4R 5R 6R"], their_rack="1K JK 10R 2R")
    ended = result(after(match, "lay 1R 1Y 1B", f"discard {last}"))
    assert (ended["outcome"], ended["points"]) == (outcome, {"you": points, "opponent": -75})
    assert ended["items"]["you"] == {
        **{"laid": 105, "rack": 0, "never_opened": 0, "atu": 0},
        **{"going_out": 50, "doubled": points - 155},
    }


def test_doubling_takes_in_the_atu_and_only_the_one_who_goes_out():
    match = table("JK", OWN)
    match = match._replace(hand=match.hand._replace(dealt=match.hand.dealt._replace(twin=FIRST)))
    assert result(after(match, "discard JK"))["points"] == {"you": 260, "opponent": -100}


def test_the_turn_that_draws_the_last_tile_is_played_out_and_a_joker_thrown_then_doubles_nothing():
    match = after(table("JK 13K", OWN, has_drawn=False, stock=1), "draw", "add 0 high 13K", "discard JK")
    assert (result(match)["out"], result(match)["doubled"], result(match)["items"]["you"]["laid"]) == (None, False, 40)


@pytest.mark.parametrize(
    ("scores", "winner"),
    [((420, 0), FIRST), ((415, 0), None), ((420, 495), DEALER), ((425, 490), FIRST), ((420, 490), None)],
)
def test_the_higher_score_wins_at_the_target_and_a_tie_plays_on(scores, winner):
    ended = after(table("2B", OWN, ["4R 5R 6R"], their_rack="2K", scores=scores), "discard 2B").result
    assert (ended and ended.winner) is winner


def test_a_match_ends_at_the_most_hands():
    assert (
        REMI.begin(Rules(), DEALER, [HandScore("points", None, 0, (-100, -100))] * MOST_HANDS, None).result.winner
        is DEALER
    )


def test_a_replay_shows_both_racks_and_every_draw():
    states = list(steps(1))
    frames = REMI.replayed(states, DEALER)["frames"]
    events = [event for frame in frames for event in frame["events"]]
    assert [(event["by"], event["move"]) for event in events] == [
        (event["by"], event["move"]) for event in shown(states[-1], DEALER)["events"]
    ]
    assert all("card" in event for event in events if event["move"] == "draw")
    assert frames[-1]["cards"] == REMI.hand_result(result(states[-1]), DEALER)["cards"]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" Discard: red 7. ", "discard 7R"),
        ("discard 07 k", "discard 7K"),
        ("DISCARD joker", "discard JK"),
        ("lay 4r,jk,6r|9R9Y9B /", "lay 4R JK 6R / 9R 9Y 9B"),
        ("lay [4R-5R-6R]", "lay 4R 5R 6R"),
        ("take ５\u00a04R 5R 6R\u200b", "take 5 4R 5R 6R"),
        ("take #12: black 1, black 2 and black 3", "take 12 1K 2K 3K"),
        ("Add 2 LOW 3r", "add 2 low 3R"),
        ("add 3 9 black", "add 3 9K"),
        ("swap 2 5r/11y 12y jk", "swap 2 5R / 11Y 12Y JK"),
    ],
)
def test_a_move_as_people_type_it(typed, clean):
    assert read_move(typed) == clean == str(meaning(clean))


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "lay",
        "lay /",
        "draw 7R",
        "discard",
        "discard 14R",
        "discard 0R",
        "discard 113R",
        "discard 7H",
        "discard 7R 8R",
        "take 4R 5R 6R",
        "take 5",
        "take -1 4R 5R 6R",
        "add 9K",
        "add 2 middle 3R",
        "add 2",
        "swap 2 5R",
        "lay " + "4R " * 400,
    ],
)
def test_what_is_no_move_is_refused(typed):
    with pytest.raises(MalformedError):
        read_move(typed)
    if len(typed) < 100:
        with pytest.raises(MalformedError):
            meaning(typed)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda view: view.pop("row"), "no 'row'"),
        (lambda view: view.update(stock=view["stock"] + 1), "make the pack"),
        (lambda view: view["cards"].__setitem__(slice(3), ["JK"] * 3), "more often than the pack"),
        (lambda view: view["held"].update(you=30), "'held' do not fit"),
        (lambda view: view["table"][0]["tiles"].__delitem__(slice(2, None)), "at least three tiles"),
        (lambda view: view["laid"].update(you=0), "'laid'"),
        (lambda view: view["events"].append({"by": "opponent", "move": "take"}), "a take has no 'card'"),
        (lambda view: view["legal"].append("draw"), "'legal' has 'draw'"),
    ],
)
def test_a_view_that_no_hand_could_give_is_refused(change, cause):
    view = next(view for _, view in turns(1) if view.position.may_add and view.position.has_drawn)
    given = copy.deepcopy(view.to_json())
    assert REMI.read_view(given) == view
    change(given)
    with pytest.raises(MalformedError, match=cause):
        REMI.read_view(given)
