"""From the little that a person says of a table to a view, and from a view to a deck that fits it."""

import random
from contextlib import suppress

import pytest

from ginrummy.games.card import NAMES, each, mask
from ginrummy.games.gin.coach.knowledge import Knowledge
from ginrummy.play.errors import InvalidError
from ginrummy.play.gin.board.playing_on import deck_behind
from ginrummy.play.gin.board.setting_up import set_up
from ginrummy.rules import Seat, names
from ginrummy.rules.hand import Hand
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import Action
from ginrummy.rules.view_check import check_view
from tests.games.gin.bots.tables import ordinary_views
from tests.positions import odd_views

TEN = ["AS", "2S", "3S", "7H", "7D", "7C", "9C", "TC", "KD", "4H"]


def as_it_lies(view):
    """What someone at the table could say of it."""
    last = view.events[-1] if view.events else None
    return {
        "hand": names(view.cards),
        "pile": [NAMES[card] for card in view.pile],
        "opponent_took": names(Knowledge(view).theirs),
        "just_took": NAMES[last.card] if last and last.action is Action.TAKE else None,
        "scores": view.to_json()["scores"],
        "rules": view.rules.to_json(),
    }


def as_played(view):
    shown = view.to_json()
    history = {field: shown[field] for field in ("hand_number", "dealer", "events")}
    return {"hand": shown["cards"], "history": history} | {
        field: shown[field] for field in ("upcard", "scores", "rules")
    }


def on_the_table(view):
    return view.cards, view.pile, Knowledge(view).theirs, view.stock, view.scores


def assert_playable(view, rng):
    """By the rules themselves, on a deck made for it."""
    check_view(view)
    known = Knowledge(view)
    theirs = known.theirs | mask(rng.sample(each(known.live), 10 - known.theirs.bit_count()))
    hand = Hand.deal(deck_behind(view, theirs, NAMES), view.dealer, view.rules)
    for event in view.events:
        hand = hand.play(event.move)
    again = MatchState(view.rules, hand=hand).view(Seat.YOU)
    assert (again.cards, again.events, again.legal, hand.held[1]) == (view.cards, view.events, view.legal, theirs)


@pytest.fixture(scope="module")
def real_views():
    views = [*ordinary_views()[::9], *list(odd_views(random.Random(3), hands=12))[::11]]
    return [view for view in views if str(view.legal[0]) != "deal"]


def test_any_real_table_gets_a_legal_history_that_leads_to_it(real_views):
    rng = random.Random(1)
    assert len(real_views) > 200
    for real in real_views:
        view, filled_in = set_up(as_it_lies(real))
        assert (on_the_table(view), filled_in) == (on_the_table(real), ())
        assert_playable(view, rng)


def test_the_first_upcard_is_kept_wherever_it_has_gone(real_views):
    rng, places = random.Random(1), set()
    # Where all ten of theirs came from the pile, the upcard may have changed hands more often than is tried.
    for real in (view for view in real_views if Knowledge(view).theirs.bit_count() < 10):
        view = set_up(as_it_lies(real) | {"upcard": NAMES[real.upcard]}).view
        assert (on_the_table(view), view.upcard) == (on_the_table(real), real.upcard)
        assert_playable(view, rng)
        places.add(
            min(real.pile.index(real.upcard), 1)
            if real.upcard in real.pile
            else bool(real.cards >> real.upcard & 1) + 2
        )
    assert len(places) == 4  # at the bottom, further up, the opponent's, and yours


def test_a_history_gives_the_very_view(real_views):
    for real in real_views:
        assert set_up(as_played(real)).view == real._replace(hands_won=(0, 0))


def test_any_jumble_of_cards_is_playable_or_refused():
    rng, accepted = random.Random(2), 0
    for _ in range(300):
        pack = rng.sample(list(NAMES.values()), 52)
        size, deep, took = rng.choice([10, 11]), rng.choice([0, 1, 2, 5, 20, 29, 30]), rng.choice([0, 0, 1, 3, 10])
        position = {
            "hand": pack[:size],
            "pile": pack[11 : 11 + deep],
            "opponent_took": pack[42 : 42 + took],
            "just_took": rng.choice([None, None, pack[0]]) if size == 11 else None,
            "upcard": rng.choice([None, None, pack[0], pack[11], pack[12], pack[42]]),
            "stock": rng.choice([None, None, rng.randrange(32)]),
            "rules": {"opening_offer": rng.random() < 0.3},
        }
        with suppress(InvalidError):
            view, filled_in = set_up(position)
            assert_playable(view, rng)
            named = [NAMES[card] for card in view.pile if card not in filled_in]
            assert named[len(named) - deep :] == position["pile"]
            assert position["stock"] in (None, view.stock)
            accepted += 1
    assert accepted > 150


def test_a_pile_that_is_not_all_remembered_is_filled_with_cards_that_matter_least():
    view, filled_in = set_up({"hand": TEN, "pile": ["5D"], "stock": 27})
    assert (view.stock, len(filled_in), NAMES[view.pile[-1]]) == (27, 4, "5D")
    assert {NAMES[card] for card in filled_in} <= {"JH", "QH", "JS", "QS"}


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"hand": TEN[:8]}, "ten cards, or eleven once you have picked one up. Yours has 8."),
        ({"hand": [*TEN, "10c"]}, "10♣ is in your hand twice"),
        ({"pile": ["7h"]}, "7♥ is both in your hand and in the pile"),
        ({"pile": []}, "Name the top card of the pile"),
        ({"just_took": "AS"}, "one of eleven cards in your hand"),
        ({"stock": 2}, "With 2 left in the stock the hand is already over"),
        ({"pile": ["5D", "6D"], "stock": 31}, "leave 30 at most for the stock, not 31"),
        ({"scores": {"you": 100, "opponent": 0}}, "The game ends at 100 points"),
        ({"scores": {"you": -1, "opponent": 0}}, "cannot be less than 0"),
        ({"stock": 20, "rules": {"oklahoma": True}}, "Name the first upcard"),
        ({"upcard": "AS"}, "finds no order of play"),
        ({"upcard": "5D", "pile": [], "history": {"hand_number": 1, "dealer": "you", "events": []}}, "opponent's turn"),
    ],
)
def test_an_impossible_position_is_told_why(change, why):
    with pytest.raises(InvalidError, match=why):
        set_up({"hand": TEN, "pile": ["5D"]} | change)
