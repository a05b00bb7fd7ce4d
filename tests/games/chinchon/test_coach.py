"""Each fact is checked against the slow rules, and against where the cards really are."""

import pytest

from ginrummy.games.chinchon.game import CHINCHON
from ginrummy.games.chinchon.house import PRESETS
from ginrummy.games.chinchon.memory import memory_of
from ginrummy.games.game import Asked, Replayed
from tests.games.chinchon import naive
from tests.games.chinchon.tables import FIRST, after, dealt, idle, views

COACH, SCRAPS = CHINCHON.coach, "1C 2E 4B 6C 10E 11B 10O"


def fewest_loose(rules, cards):
    return min(len(loose) for _, loose in naive.ways(rules, tuple(sorted(cards))))


def melding(rules, cards, among):
    return [card for card in among if fewest_loose(rules, (*cards, card)) <= fewest_loose(rules, cards)]


def holds(fact, view, move):
    rules, memory, card, cards = view.rules, memory_of(view), fact.get("card"), fact.get("cards")
    seven = naive.minus(view.cards, move.split()[1:])
    anywhere = [*memory.theirs, *memory.live]

    def melds_with(*others):
        return naive.readings(rules, (card, *others))

    def least_after_taking():
        return min(
            naive.least(rules, (*naive.minus(seven, [each]), view.pile[-1])) for each in seven if each != view.pile[-1]
        )

    return {
        "wild": lambda: naive.is_wild(rules, card),
        "throws-wild": lambda: naive.is_wild(rules, card),
        "melds": lambda: naive.readings(rules, tuple(cards)) and {*cards} <= {*seven, card},
        "no-meld": lambda: not melding(rules, seven, [card]),
        "swap": lambda: (fact["before"], fact["points"]) == (naive.least(rules, seven), least_after_taking()),
        "lets-close": lambda: least_after_taking() <= 5,
        "draw-outs": lambda: (cards, fact["count"]) == (melding(rules, seven, memory.live), len(memory.live)),
        "leaves": lambda: (fact["points"], cards) == (naive.least(rules, seven), melding(rules, seven, memory.live)),
        "breaks": lambda: melding(rules, seven, [card]),
        "feeds": lambda: melding(rules, memory.theirs, [card]),
        "fits": lambda: all(
            each in memory.theirs and any(melds_with(each, other) for other in memory.live) for each in cards
        ),
        "safe": lambda: not any(melds_with(one, other) for one in anywhere for other in naive.minus(anywhere, [one])),
        "plays-on": lambda: (
            view.cards_to("close")
            and all(
                any(naive.least(rules, naive.minus((*seven, each), [thrown])) == 0 for thrown in (*seven, each))
                for each in cards
            )
        ),
        "closes": lambda: naive.showdown(rules, seven, ())[:2] == ("close", fact["points"]),
        "all-melded": lambda: naive.showdown(rules, seven, ())[:2] == ("all-melded", -10),
        "wild-run": lambda: naive.showdown(rules, seven, ())[:2] == ("all-melded", -25),
        "chinchon": lambda: naive.showdown(rules, seven, ())[0] == "chinchon",
        "judgement": lambda: f"discard {card}" in view.legal,
    }[fact["kind"]]()


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_every_reason_is_true_of_the_cards_and_the_first_move_is_hards(preset):
    kinds = set()
    for view in views(5, PRESETS[preset].rules, hands=2)[::-1][:21]:
        moves = COACH.rate(view)
        assert (moves[0]["move"], sorted(move["move"] for move in moves)) == (
            CHINCHON.levels["hard"].bot()(view),
            sorted(view.legal),
        )
        for move in moves[:3]:
            assert [fact for fact in move["facts"] if not holds(fact, view, move["move"])] == [], view
            assert len(move["reasons"]) == len(move["facts"]) > 0
            kinds |= {fact["kind"] for fact in move["facts"]}
    assert len(kinds) >= 7


def test_a_hint_names_cards_in_words_and_knows_that_the_seven_joins_the_sota():
    moves = COACH.rate(dealt("6O 7O 1E 12C 5E 3B 7B", SCRAPS.replace("10O", "2O"), "10O").view(FIRST))
    assert (moves[0]["move"], moves[0]["reasons"]) == (
        "take",
        [
            "The sota of coins melds with the 6 of coins and the 7 of coins.",
            "Taking it can cut your loose points from 39 to 16.",
        ],
    )


def test_a_review_finds_a_chinchon_that_was_thrown_away():
    states = [dealt("1O 2O 3O 4O 5O 6O 7O", SCRAPS, "12B 12O 12C 12E 11O 11C")]
    for move in (
        "draw",
        "discard 12O",
        "draw",
        "discard 12C",
        "draw",
        "discard 1O",
        "draw",
        "discard 11O",
        "draw",
        "discard 11C",
    ):
        states.append(after(states[-1], move))
    review = COACH.worded(COACH.review(Replayed(states[-1], [states]), Asked()))
    worst = review["decisions"][review["costliest"][0]]
    assert (worst["played"], worst["best"], worst["grade"]) == ("discard 1O", "close 12E", "blunder")
    assert review["overview"]["lesson"].startswith("Close while it pays.")


def test_near_the_limit_a_close_says_what_would_put_the_opponent_out():
    match = after(idle(dealt("5O 6O 7O 12O 12C 12E 3B", SCRAPS, scores=(0, 92)), 2), "draw")
    assert "loses, with 9 or more loose" in COACH.rate(match.view(FIRST))[0]["reason"]
