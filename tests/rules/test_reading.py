"""Cards, moves and views as people and other programs write them."""

import json
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy.rules import MalformedError, Seat, cards, names
from ginrummy.rules.moves import parse_move
from ginrummy.rules.view_reader import read_view
from tests.fuzzing import damaged
from tests.positions import dealt, played, positions_of_a_match, random_rules
from tests.rules.test_hand import THEIRS, YOURS

MID_HAND = played(dealt(YOURS, THEIRS, "KD", stock="8H"), "take", "discard KC", "draw", "discard KS")


# The analysis board's reader is held to the same cases.
TYPED = json.loads(Path(__file__).with_name("typed-cards.json").read_text())


@pytest.mark.parametrize(("clean", "forms"), TYPED["read"].items())
def test_cards_are_read_as_people_type_them(clean, forms):
    assert {form: set(names(cards(form))) for form in forms} == {key: set(clean.split()) for key in forms}


@pytest.mark.parametrize("case", TYPED["refused"], ids=lambda case: case["text"])
def test_what_cannot_be_read_is_named(case):
    with pytest.raises(MalformedError, match=f"^{re.escape(repr(case['word']))} .*{re.escape(case['cause'])}"):
        cards(case["text"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("AS as", "AS is there twice"), ("AS" + "\u0301" * 1000, "is not a card"), ("2 " * 1000, "is not a card")],
    ids=["twice", "long", "many"],
)
def test_too_much_is_refused(text, cause):
    with pytest.raises(MalformedError, match=cause):
        cards(text)


@pytest.mark.parametrize(("text", "move"), [("DRAW ", "draw"), ("Big Gin", "big-gin"), ("discard  10h", "discard TH")])
def test_moves_are_read_in_any_case_and_spacing(text, move):
    assert str(parse_move(text)) == move


@pytest.mark.parametrize("card", ["1X", "7H8H", "-"])
def test_a_move_names_one_card_and_its_error_quotes_it_as_typed(card):
    with pytest.raises(MalformedError, match=f"'{card}' is not a card"):
        parse_move(f"Discard {card}")


@given(st.text(st.characters() | st.sampled_from("AKT10shd♠,-[ \ud800")), st.sampled_from(["", "discard ", "knock "]))
def test_any_text_is_read_or_refused_in_printable_words(text, prefix):
    for read in (cards, parse_move):
        try:
            read(prefix + text)
        except MalformedError as error:
            message = str(error)
        else:
            message = "read"
        assert message.isprintable()


def test_a_view_hides_the_other_seats_draw():
    assert MID_HAND.view(Seat.YOU).to_json()["events"][2] == {"by": "opponent", "move": "draw"}
    assert MID_HAND.view(Seat.OPPONENT).to_json()["events"][2] == {"by": "you", "move": "draw", "card": "8H"}


def test_a_view_survives_json():
    rng = random.Random(2)
    bots = [lambda view: rng.choice(view.legal)] * 2
    for match, _ in zip(positions_of_a_match(bots, 2, random_rules(rng)), range(400), strict=False):
        for view in map(match.view, Seat):
            assert read_view(view.to_json()) == view


@given(damaged(MID_HAND.view(Seat.YOU).to_json()))
def test_a_damaged_view_is_refused_or_still_makes_sense(data):
    with suppress(MalformedError):
        view = read_view(data)
        assert read_view(view.to_json()) == view
