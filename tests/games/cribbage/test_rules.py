import hmac
import json
import subprocess
import sys
from functools import partial
from random import Random

import pytest

from ginrummy.games.cribbage.game import CRIBBAGE
from ginrummy.games.cribbage.house import PRESETS, Rules
from ginrummy.games.endings import Ending, Forfeit
from ginrummy.games.errors import IllegalError, MalformedError
from ginrummy.games.game import HandScore
from ginrummy.games.match import Form, leader_at_target
from ginrummy.games.seals import hand_secret, shuffled
from ginrummy.games.seats import BY_LABEL, Seat
from tests.games.cribbage import naive
from tests.games.cribbage.tables import DEALER, PONE, after, dealt, pegs, played, shown, thrown, views

HANDS = "7C 8C 8D 9S 2C 4D", "TH TD KH KS 6D QC", "AS"
PLAY = "7C TH 8C KH 8D TD 9S KS"


def result_of(match, seat=PONE):
    return CRIBBAGE.hand_result(json.loads(json.dumps(match.finished_hand().result)), seat)


@pytest.mark.parametrize("preset", PRESETS)
def test_random_matches_agree_with_a_naive_referee(preset):
    rules = PRESETS[preset].rules
    for seed in range(25):
        rng, scores, dealer = Random(seed), {"you": 0, "opponent": 0}, Seat(seed % 2).label
        match = CRIBBAGE.begin(rules, BY_LABEL[dealer], (), None)
        while rules.target not in scores.values():
            deck, before = rng.sample(naive.PACK, 52), dict(scores)
            match = match.deal(lambda _, deck=deck: deck)
            for kind, side, *rest in naive.hand(deck, dealer, rules, rng):
                if kind == "move":
                    assert match.scores == tuple(scores.values())
                    assert len(match.view(BY_LABEL[side]).legal) == rest[1]
                    match = match.play(BY_LABEL[side], CRIBBAGE.read_move(rest[0]))
                    continue
                scores[side] = min(scores[side] + rest[0], rules.target)
                if scores[side] == rules.target:
                    break
            result, dealer = result_of(match), naive.OTHER[dealer]
            for side, score in scores.items():
                pegged = sum(peg["points"] for peg in result["scored"] if peg["by"] == side)
                assert result["points"][side] == pegged == score - before[side]
        assert match.result.to_json(PONE)["totals"] == scores
        assert scores[match.result.winner.label] == rules.target


@pytest.mark.parametrize(
    ("pone", "dealer", "cards", "made"),
    [
        ("6C 6D KC KD", "5C 5D QC QD", "6C 5C 6D 5D", [("opponent", "go", 1)]),
        ("KC 7C KD QD", "6C 8C QC JD", "KC 6C 7C 8C", [("opponent", "thirty-one", 2), ("opponent", "run", 3)]),
        ("2C KC KD KH", "3C QC QD QH", "2C 3C", []),
        (
            "4C 4D KC KD",
            "4H 4S QC QD",
            "4C 4H 4D 4S",
            [("opponent", "pair", 2), ("you", "pair", 6), ("opponent", "pair", 12)],
        ),
        (
            "4C 5C KC KD",
            "6C 3C QC QD",
            "4C 6C 5C 3C",
            [("you", "fifteen", 2), ("you", "run", 3), ("opponent", "run", 4)],
        ),
        ("KC QC 9C 9D", "JD QD 8C 8D", "KC JD QC QD", [("you", "run", 3), ("you", "go", 1)]),  # no pair across counts
    ],
)
def test_what_the_play_pegs(pone, dealer, cards, made):
    assert pegs(after(thrown(f"{pone} AH AD", f"{dealer} 2H 2D", "9S"), cards)) == made


def test_go_is_said_once_and_the_other_plays_on():
    match = after(thrown("KC 9C AC 2C 3H 3D", "QD TD 9D 8D 4H 4D", "6S"), "KC 8D 9C AC 2C")
    table = shown(match)
    assert [(event["by"], event["move"], event["count"]) for event in table["events"][-5:]] == [
        ("you", "play", 27),
        ("opponent", "go", 27),
        ("you", "play", 28),
        ("you", "play", 30),
        ("you", "last", 30),
    ]
    assert (table["count"], table["run"], match.to_move) == (0, [], (DEALER,))
    assert pegs(after(match, "QD TD 9D"))[:2] == [("you", "go", 1), ("opponent", "last-card", 1)]


def test_his_heels_can_win_the_game():
    match = thrown(*HANDS[:2], "JH", (100, 120))
    assert (pegs(match), match.result.winner, match.scores) == ([("opponent", "heels", 1)], DEALER, (100, 121))


def test_the_pone_counts_first_and_the_score_stops_at_the_target():
    match = after(thrown(*HANDS, (115, 117)), PLAY)
    assert (match.result.winner, match.scores[0], len(result_of(match)["shows"])) == (PONE, 121, 1)
    assert result_of(match)["scored"][-1]["worth"] > result_of(match)["scored"][-1]["points"]
    assert shown(match)["crib"] is None


@pytest.mark.parametrize(
    ("target", "loser", "skunk"),
    [(121, 91, 0), (121, 90, 1), (121, 61, 1), (121, 60, 2), (61, 31, 0), (61, 30, 1), (61, 0, 1)],
)
def test_skunks(target, loser, skunk):
    match = thrown(*HANDS[:2], "JH", (loser, target - 2), target=target)
    assert match.result.to_json(DEALER) == {
        "winner": "you",
        "resigned": False,
        "totals": {"you": target, "opponent": loser},
        "skunk": skunk,
    }
    assert match.finished_hand().score.outcome == ["points", "skunk", "double-skunk"][skunk]


@pytest.mark.parametrize(
    ("seat", "move", "cause"),
    [
        (DEALER, "play KH", "may not pass 31, and KH would take it from 25 to 35"),
        (DEALER, "play 2S", "2S is not in your hand"),
        (PONE, "play 9S", "not your turn"),
        (DEALER, "crib KH KS", "The crib is complete"),
        (DEALER, "claim 4", "counted for you"),
        (DEALER, "deal", "Finish this hand"),
    ],
)
def test_a_refusal_names_its_rule(seat, move, cause):
    with pytest.raises(IllegalError, match=cause):
        after(thrown(HANDS[0], "TH 3D KH KS 6D QC", "AS"), "7C TH 8C").play(seat, move)


def test_both_throw_in_either_order_and_only_once():
    match = dealt(*HANDS)
    first = match.play(DEALER, "crib 6D QC")
    assert (match.to_move, first.to_move, shown(first)["starter"]) == ((PONE, DEALER), (PONE,), None)
    assert shown(first.play(PONE, "crib 2C 4D"))["starter"] == "AS"
    with pytest.raises(IllegalError, match="already"):
        first.play(DEALER, "crib KH KS")
    with pytest.raises(IllegalError, match="until both players"):
        first.play(PONE, "play 7C")


@pytest.mark.parametrize(
    ("claim", "muggins", "made"),
    [
        (12, True, [("you", "hand", 12)]),
        (9, False, [("you", "hand", 9)]),
        (9, True, [("you", "hand", 9), ("opponent", "muggins", 3)]),
        (0, True, [("opponent", "muggins", 12)]),
        (14, False, [("you", "hand", 12), ("opponent", "excess", 2)]),
    ],
)
def test_counting_your_own(claim, muggins, made):
    waiting = after(thrown(HANDS[0], HANDS[1], "QS", count_own=True, muggins=muggins), PLAY)
    assert shown(waiting)["counting"] == {"by": "you", "of": "hand", "cards": ["7C", "8C", "8D", "9S"]}
    assert not any("total" in event for event in shown(waiting)["events"])
    assert pegs(after(waiting, str(claim)))[len(pegs(waiting)) :] == made


@pytest.mark.parametrize("preset", ["short", "muggins"])
def test_a_seat_is_shown_only_its_own_cards_and_those_turned_up(preset):
    for seed in range(6):
        for states in played(seed, PRESETS[preset].rules).hands:
            for match in states:
                moves = [entry[2:].split() for entry in match.log]
                face_up = {move[1] for move in moves if move[0] == "play"}
                result = result_of(states[-1])
                if len(moves) >= 2:
                    face_up.add(result["starter"])
                hands_counted = len(result["shows"]) if not match.to_move else sum(move[0] == "claim" for move in moves)
                if hands_counted == 3 or (hands_counted == 2 and match.to_move):
                    face_up |= set(result["crib"])
                for seat in Seat:
                    text = json.dumps(shown(match, seat))
                    named = {card for card in naive.PACK if card in text}
                    assert named == face_up | set(shown(states[0], seat)["cards"])


def test_the_back_peg_is_where_the_front_one_last_stood():
    match = after(thrown("7C 7D 8D 9S 2C 4D", "8H TD KH KS 6D QC", "AS", (10, 20)), "7C 8H")
    assert (shown(match)["scores"], shown(match, DEALER)["back_pegs"]) == (
        {"you": 10, "opponent": 22},
        {"you": 20, "opponent": 0},
    )


def test_a_forfeit_leaves_out_the_unfinished_hand_and_is_no_skunk():
    match = thrown(*HANDS[:2], "JH", (10, 20)).forfeited(Forfeit(DEALER, Ending.TIME))
    totals = {"you": 10, "opponent": 20}
    assert match.result.to_json(PONE) == {
        "winner": "you",
        "resigned": False,
        "claimed": True,
        "totals": totals,
        "skunk": 0,
    }
    assert (shown(match)["scores"], shown(match)["legal"], shown(match)["phase"]) == (totals, [], "over")


@pytest.mark.parametrize(("added", "low_wins", "winner"), [((1, 0), False, 0), ((1, 0), True, 1), ((0, 0), False, 1)])
def test_after_200_hands_the_better_score_wins_and_a_tie_is_the_first_dealers(added, low_wins, winner):
    form = Form(deal=None, view=None, winner=leader_at_target, low_wins=low_wins)
    sheet = [HandScore("points", 0, 0, added)] + [HandScore("even", None, 0, (0, 0))] * 199
    assert form.begin(Rules(), Seat(1), sheet[:-1]).result is None
    result = form.begin(Rules(), Seat(1), sheet).result
    assert (result.winner, result.ending, result.margin_for(result.winner)) == (winner, Ending.HAND_LIMIT, sum(added))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("crib 6d, 5♥", "crib 5H 6D"),
        ("\ufeff Crib: 10♠ and 10♣ \r\n", "crib TC TS"),
        ("PLAY\u00a07 ♠", "play 7S"),
        ("claim ０8 points", "claim 8"),
        ("Claim 0", "claim 0"),
        (" Deal", "deal"),
    ],
)
def test_a_move_is_read_as_people_type_it(typed, move):
    assert CRIBBAGE.read_move(typed) == move


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("crib 5H", "exactly two"),
        ("crib 5H 5h", "twice"),
        ("play 5H 6H", "one card"),
        ("play 1H", "not a card"),
        ("claim 30", "0 to 29"),
        ("claim -1", "0 to 29"),
        ("go", "no need to say go"),
        ("discard 5H", "not a move"),
        ("play " + "5" * 10_000, "not a move"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_no_move_is_told_why(typed, cause):
    with pytest.raises(MalformedError, match=cause):
        CRIBBAGE.read_move(typed)


def test_a_view_survives_the_bot_protocol():
    for view in views(1, PRESETS["muggins"].rules):
        assert (
            CRIBBAGE.read_view(json.loads(json.dumps(view.to_json())))._replace(earlier_pegs=view.earlier_pegs) == view
        )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"scores": {"you": 121, "opponent": 0}}, "from 0 to 120"),
        ({"scores": {"you": 1}}, "no 'scores.opponent'"),
        ({"dealer": "me"}, "'dealer' is wrong"),
        ({"starter": None}, "no 'starter'"),
        ({"starter": "8C"}, "two places"),
        ({"count": 3}, "sum of its 'run'"),
        ({"run": ["TH", "7C"]}, "'run' is not"),
        ({"held": {"you": 3, "opponent": 4}}, "come to 4"),
        ({"legal": ["play 2C"]}, "not the moves"),
        ({"legal": ["deal", "play 8C"]}, "not the moves"),
        ({"legal": ["claim 3"]}, "no cards to count"),
        ({"events": [{"by": "you", "move": "play"}]}, "wrong number of cards"),
    ],
)
def test_a_view_that_no_match_has_is_refused(change, cause):
    with pytest.raises(MalformedError, match=cause):
        CRIBBAGE.read_view(after(thrown(*HANDS), "7C TH").view(PONE).to_json() | change)


def test_a_replay_has_a_frame_for_each_move_with_every_card_face_up():
    states = played(3).hands[1]
    replay = CRIBBAGE.replayed(states, DEALER)
    frames, result = replay["frames"], result_of(states[-1], DEALER)
    assert [len(cards) for cards in frames[0]["cards"].values()] == [6, 6]
    assert (len(frames), frames[2]["cards"], frames[2]["crib"]) == (11, result["cards"], result["crib"])
    assert [event for frame in frames for event in frame["events"]] == shown(states[-1], DEALER)["events"]
    assert {side: replay["scores_after"][side] - replay["scores_before"][side] for side in result["points"]} == result[
        "points"
    ]


def test_a_29_is_on_every_shelf_that_it_earns_and_in_the_averages():
    match = after(thrown("5H 5C 5D JS 2C 4D", "9H 9D 7H 7S 6D QC", "5S"), "JS 9H 5H 7H 5C 9D 5D 7S")
    outcome, result = match.finished_hand().score.outcome, result_of(match)
    assert [first for first, outcomes in CRIBBAGE.firsts.items() if outcome in outcomes] == ["twenty", "twenty-nine"]
    assert (CRIBBAGE.mark(result), CRIBBAGE.mark(result_of(match, DEALER))) == ("⭐", "❌")
    averages = CRIBBAGE.averages([result, result_of(after(thrown(*HANDS[:2], "QS"), PLAY))])
    assert (averages["hands"], averages["best_hand"]["total"], averages["best_hand"]["starter"]) == (2, 29, "5S")
    assert (averages["you"]["pone_hand"], averages["you"]["crib"], averages["opponent"]["dealer_hand"]) == (
        20.5,
        None,
        4,
    )


def test_the_lessons_first_hand_shows_each_way_to_score():
    lesson, key = CRIBBAGE.lesson, bytes.fromhex(CRIBBAGE.lesson.key)
    match = CRIBBAGE.begin(lesson.rules, Seat(hmac.digest(key, b"first dealer", "sha256")[0] & 1), (), None)
    match, levels = match.deal(partial(shuffled, hand_secret(key, 1), "")), (lesson.adviser, "easy")
    while match.to_move:
        match = match.play(seat := match.to_move[0], CRIBBAGE.levels[levels[seat]].bot()(match.view(seat)))
    assert {what for by, what, _ in pegs(match) if by == "you"} == {"fifteen", "pair", "go", "hand", "crib"}
    assert {made["for"] for made in result_of(match)["shows"][1]["combinations"]} == {"fifteen", "pair", "run"}


def test_only_hard_and_the_coachs_chances_need_compiled_code():
    imports = "import sys, ginrummy.games.cribbage.game, ginrummy.games.cribbage.bots.simple"
    subprocess.run([sys.executable, "-c", f"{imports}; assert not {{'numba', 'numpy'}} & set(sys.modules)"], check=True)
