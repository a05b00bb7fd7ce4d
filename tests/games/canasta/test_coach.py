"""The coach's reasons are true of the cards, and it can grade any move. Its kernel may have to compile."""

from itertools import islice
from typing import get_args

import pytest

from ginrummy.games.canasta.coach.facts import explained
from ginrummy.games.canasta.coach.sentences import sentence
from ginrummy.games.canasta.game import CANASTA
from ginrummy.games.canasta.house import Rules
from ginrummy.games.canasta.moves import meaning, spelt
from ginrummy.games.canasta.wire import FactKind
from ginrummy.games.coaching import graded
from ginrummy.games.game import Asked, Replayed
from tests.games.canasta import naive
from tests.games.canasta.tables import FIRST, FIVES, FOURS, after, dealt, steps, table, turns


def reasons(match, move):
    [rated] = explained(match.view(FIRST), graded({move: 0.5}))
    return list(map(sentence, rated["facts"]))


def check(fact, match, move):
    """Against both hands, and the table after the move."""
    seat, kind, count = match.to_move[0], fact["kind"], fact.get("count")
    played = match.play(seat, move)
    own, theirs, now = match.hand.sides[seat], match.hand.sides[seat.other], played.hand.sides[seat]
    held, kept, their_held = (len(naive.of_rank(side.cards, fact.get("rank"))) for side in (own, now, theirs))
    laid = naive.minus(*([card for meld in side.melds.values() for card in meld] for side in (now, own)))
    meld = now.melds.get(fact.get("rank"), ())
    if kind == "score":
        ended = played if not now.cards else after(played, f"discard {now.cards[0]}")
        in_hand = sum(map(naive.value, theirs.cards))
        return (fact["points"], fact["theirs"] - in_hand) == (ended.scores[seat], ended.scores[seat.other])
    if kind in ("safe", "blocks", "wild", "no-take"):
        view = match.view(seat) if kind == "no-take" else played.view(seat.other)
        return not any(naive.layings(view.position))
    return {
        "takes": count == len(match.hand.pile),
        "leaves-pile": count == len(match.hand.pile) and any(naive.layings(match.view(seat).position)),
        "opens": fact.get("points") == sum(map(naive.value, laid)) and not own.melds,
        "lays": fact.get("points") == sum(map(naive.value, laid)),
        "natural": len(meld) > 6 and not any(map(naive.is_wild, meld)),
        "mixed": len(meld) > 6 and any(map(naive.is_wild, meld)),
        "spends-wilds": count == sum(map(naive.is_wild, laid)),
        "keeps-pair": kept > 1,
        "spends-pair": held > 1 >= kept,
        "breaks-pair": (held, kept) == (2, 1),
        "feeds-pair": their_held > 1,
        "feeds-meld": move[-2:-1] in theirs.melds and not naive.is_frozen(played.view(seat.other).position),
        "one-known": 1 <= their_held <= 1 + (count or 0),
        "unseen": their_held <= (count or 0),
        "freezes": not match.view(seat).position.frozen_by and count == len(played.hand.pile),
        "goes-out": len(now.cards) < 2 and count == len(theirs.cards),
        "passes": not played.to_move,
    }.get(kind, True)


@pytest.mark.slow
def test_every_reason_is_true_of_the_cards():
    kinds = set()
    for seed in range(10):
        for match, view in turns(seed, whims=0.4):
            hints = CANASTA.coach.rate(view)
            assert (hints[0]["grade"], hints[0]["cost"]) == ("best", 0)
            for hint in hints:
                assert 0 <= hint["win_chance"] <= 1
                assert len(hint["reasons"]) == len(hint["facts"]) > 0
                for fact in hint["facts"]:
                    assert check(fact, match, hint["move"]), (fact, hint["move"], view)
                    kinds.add(fact["kind"])
    assert set(get_args(FactKind)) - kinds <= {"spoils", "keeps-pair", "passes"}  # which the next test has


def test_reasons_as_a_player_reads_them():
    match = table("9H 9S 9C 9C 2C 7H", ["KC KD KH", FOURS], "JK KS 6S 9D")
    assert reasons(match, "take 9: 9C 9C 9H 9S") == [
        "Takes a pile of 4 cards.",
        "2 cards under the top one are wild, or match your melds.",
    ]
    assert reasons(after(match, "draw"), "meld 9: 9C 9C 9H / 4: 2C") == [
        "Puts 50 points on the table.",
        "A wild card cuts your canasta of fours from 500 to 300.",
        "Uses 1 wild card.",
        "Leaves you no pair of nines to take the frozen pile with.",
    ]
    match = after(table("9H 9S 9C 9C 9D 7H", ["KC KD KH"], "JK 8S"), "draw")
    assert reasons(match, "meld 9: 9C 9C 9D")[-1] == "Keeps a pair of nines back for the frozen pile."
    assert reasons(table("9H", stock=""), "pass") == ["You cannot take the pile.", "Passing ends the hand."]


def review_of(states):
    return CANASTA.coach.worded(CANASTA.coach.review(Replayed(states[-1], [states]), Asked()))


@pytest.mark.slow
def test_a_review_grades_moves_that_legal_does_not_list():
    unlisted = 0
    for seed in range(4):
        states = [next(steps(seed))]
        while (match := states[-1]).to_move:
            view = match.view(seat := match.to_move[0])
            move = CANASTA.levels["easy"].bot()(view)
            if (word := meaning(move).word) in ("meld", "take"):
                move = spelt(word, [*islice(naive.layings(view.position), 5)][-1])
            unlisted += seat is FIRST and move not in view.legal
            states.append(match.play(seat, move))
        review = review_of(states)
        for decision in review["decisions"]:
            assert f"0:{decision['played']}" == states[-1].log[decision["step"]]
            assert {decision["played"], decision["best"]} <= {move["move"] for move in decision["moves"]}
        costs = [review["decisions"][place]["cost"] for place in review["costliest"]]
        assert costs == sorted(costs, reverse=True)
    assert unlisted > 10


@pytest.mark.slow
def test_playing_on_instead_of_going_out_to_win_is_a_mistake():
    others = "AC AC KC KC QC QC JC JC TC TC 9C 9C 8C 8C 7C"
    states = [dealt(f"{FOURS} {FIVES} 9H", others, "8S 4C 5C", rules=Rules(target=1))]
    for move in ("draw", "discard 9H"):
        states.append(after(states[-1], move))
    while states[-1].to_move:
        states.append(after(states[-1], CANASTA.levels["medium"].bot()(states[-1].view(states[-1].to_move[0]))))
    first = review_of(states)["decisions"][0]
    assert (first["played"], first["grade"] in ("mistake", "blunder")) == ("discard 9H", True)
    assert (first["moves"][0]["win_chance"], first["moves"][0]["move"].split()[0]) == (1, "meld")
