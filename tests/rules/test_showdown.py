import json
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ginrummy.games.card import PACK, each
from ginrummy.rules import IllegalError, Outcome, Seat, cards, deadwood, names, settle
from ginrummy.rules.solver import deadwood_after_best_throw
from tests.rules import oracle

CASES = json.loads(Path(__file__).with_name("showdowns.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=[case["shows"] for case in CASES])
def test_worked_showdown(case):
    result = settle(knocker=cards(case["knocker"]), defender=cards(case["defender"]))
    assert (result.outcome, result.points) == (case["outcome"], case["points"])
    assert result.deadwood == (case["knocker_deadwood"], case["defender_deadwood"])


@st.composite
def showdowns(draw):
    """A knocker who drew and threw until able to knock, and a defender from the same few ranks."""
    rng, width = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([6, 7, 9, 13]))
    start = rng.randrange(14 - width)
    pool = [card for card in each(PACK) if start <= card % 16 < start + width]
    rng.shuffle(pool)
    knocker = sum(1 << card for card in pool[:10])
    for card in pool[10:] + pool:
        if deadwood(knocker) > 10 and not knocker >> card & 1:
            eleven = knocker | 1 << card
            least = deadwood_after_best_throw(eleven)
            knocker = next(eleven ^ 1 << out for out in each(eleven) if deadwood(eleven ^ 1 << out) == least)
    assume(deadwood(knocker) <= 10)
    return knocker, sum(1 << card for card in rng.sample([card for card in pool if not knocker >> card & 1], 10))


@given(showdowns())
def test_the_showdown_agrees_with_the_oracle(hands):
    knocker, defender = hands
    result = settle(knocker, defender)
    assert (result.outcome, result.points, result.deadwood[1]) == oracle.showdown(names(knocker), names(defender))
    assert sorted(sorted(names(meld)) for meld in result.melds[0]) == oracle.knockers_melds(names(knocker))


@given(showdowns())
def test_what_is_shown_adds_up(hands):
    shown = settle(*hands).to_json()
    melds = [set(meld) for meld in shown["melds"]["you"]]
    for card, onto in zip(shown["layoffs"], shown["layoff_melds"], strict=True):
        melds[onto].add(card)
        assert oracle.is_meld(melds[onto])
    loose = set(shown["cards"]["opponent"]).difference(shown["layoffs"], *shown["melds"]["opponent"])
    assert oracle.value(loose) == shown["deadwood"]["opponent"]


def test_the_computers_knock_is_reported_from_the_players_side():
    case = CASES[2]
    result = settle(cards(case["knocker"]), cards(case["defender"]), seat=Seat.OPPONENT)
    assert (result.outcome, result.knocker, result.winner) == (Outcome.UNDERCUT, Seat.OPPONENT, Seat.YOU)
    assert result.cards == (cards(case["defender"]), cards(case["knocker"]))


@pytest.mark.parametrize(
    ("knocker", "cause"),
    [
        ("AS 2S 3S 9H 9D 9C JD QD KD", "has 9 cards"),
        ("AS 2S 3S 9H 9D 9C JD QD KD 4D", "4D cannot be in both hands"),
        ("AS 2S 3S 9H 9D 9C JD QD KH 6C", "36 in deadwood, over the limit of 10"),
    ],
)
def test_an_impossible_showdown_is_refused_with_its_cause(knocker, cause):
    with pytest.raises(IllegalError, match=cause):
        settle(cards(knocker), cards("2H 2D 2C 5H 6H 7H KS QC 8C 4D"))
