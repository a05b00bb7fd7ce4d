import json
from functools import partial
from hashlib import sha256
from itertools import combinations
from random import Random
from statistics import fmean, pstdev

import pytest

from ginrummy.games.chinchon import tallies
from ginrummy.games.chinchon.game import CHINCHON
from ginrummy.games.chinchon.house import PRESETS, Rules
from ginrummy.games.chinchon.melds import best_layout, groups_in, loose_after
from ginrummy.games.chinchon.memory import memory_of
from ginrummy.games.chinchon.moves import read_move
from ginrummy.games.chinchon.pack import bits_of, in_order
from ginrummy.games.chinchon.showdown import close_of, closing_loose, settle
from ginrummy.games.errors import IllegalError, MalformedError
from tests.games.chinchon import naive
from tests.games.chinchon.tables import CLASSIC, DEALER, FIRST, after, dealt, idle, views

ACE, JOKERS = PRESETS["wild-ace"].rules, PRESETS["argentine"].rules
TABLES = [CLASSIC, ACE, JOKERS, Rules(wild="jokers", courts="rank"), Rules(wild="ace")]
THREE_LOOSE, SCRAPS = "5O 6O 7O 12O 12C 12E 3B", "1C 2E 4B 6C 10E 11B 10O"


def hand(text):
    return in_order(text.split())


def closed(firsts=THREE_LOOSE, dealers=SCRAPS, **table):
    """On the first player's second turn, with the card drawn."""
    match = after(idle(dealt(firsts, dealers, **table), 2), "draw")
    return after(match, f"close {match.view(FIRST).events[-1].card}")


def result_of(match):
    return match.finished_hand().result


@pytest.mark.parametrize(
    ("rules", "counts"), [(CLASSIC, (39_364, 2048, 16)), (Rules(eights_and_nines=True), (62_924, 3336, 24))]
)
@pytest.mark.slow
def test_so_many_hands_may_close_are_all_melded_and_are_a_chinchon(rules, counts):
    """A hand that may close is one meld or two, and low cards, so the rest need no look."""
    pack = rules.pack
    melds = [meld for meld, _ in groups_in(pack, pack.whole, 0)]
    bases = [*melds, *(one | other for one, other in combinations(melds, 2) if not one & other)]
    low = [bit for bit in bits_of(pack.whole) if pack.points(bit) <= 5]
    fillings = {
        size: [some for some in map(sum, combinations(low, size)) if pack.points(some) <= 6] for size in range(5)
    }
    hands = {base | some for base in bases for some in fillings.get(7 - base.bit_count(), ()) if not base & some}
    closing = [cards for cards in map(pack.named, hands) if best_layout(pack, cards).loose <= 5]
    outcomes = [close_of(rules, cards).outcome for cards in closing]
    assert (len(closing), len(closing) - outcomes.count("close"), outcomes.count("chinchon")) == counts


def close_together(rules, chance, size):
    """Cards that meld far more often than a deal's do."""
    span, suits = naive.numbers(rules)[chance.choice([0, 0, 0, 3]) :][: chance.randint(5, 8)], chance.sample("OCEB", 3)
    some = [f"{number}{suit}" for number in span for suit in suits]
    return chance.sample([*some, *["JK"] * 2 * (rules.wild == "jokers")], size)


@pytest.mark.parametrize("rules", TABLES)
def test_loose_points_agree_with_a_slow_count(rules):
    chance = Random(1)
    for _ in range(25):
        eight = in_order(close_together(rules, chance, 8))
        sevens = {card: naive.minus(eight, [card]) for card in eight}
        assert loose_after(rules.pack, eight) == {card: naive.least(rules, seven) for card, seven in sevens.items()}
        closing = {card: naive.least(rules, seven, 1 if rules.one_loose_card else 7) for card, seven in sevens.items()}
        assert closing_loose(rules, eight) == {card: loose for card, loose in closing.items() if loose is not None}


@pytest.mark.parametrize("rules", TABLES)
def test_showdowns_agree_with_a_slow_scorer(rules):
    chance, layoffs = Random(2), []
    while len(layoffs) < 40:
        cards = close_together(rules, chance, 15)
        eight, others = in_order(cards[:8]), in_order(cards[8:])
        for card in [card for card, loose in closing_loose(rules, eight).items() if loose <= 5][:1]:
            seven = naive.minus(eight, [card])
            settled, (outcome, own, theirs) = settle(rules, seven, others), naive.showdown(rules, seven, others)
            assert (settled.close.outcome, settled.close.points) == (outcome, own), (seven, others)
            assert settled.others_points in (theirs if outcome == "close" else {theirs}), (seven, others)
            layoffs.append(settled.layoffs)
    assert any(layoffs)


@pytest.mark.parametrize(
    ("rules", "closers", "others", "adds"),
    [
        (CLASSIC, "6O 7O 10O 12O 12C 12E 3B", "11O 5O 4O 12B 1C 2E 10B", ("close", 3, 13)),
        (CLASSIC, "11O 12O 1O 2C 2E 2B 2O", "", None),
        (CLASSIC, "5O 6O 7O 12O 12C 12E 12B", "4O 1C 2E 4B 6C 10E 11B", ("all-melded", -10, 37)),
        (CLASSIC, "4C 5C 6C 7C 10C 11C 12C", SCRAPS.replace("6C", "6E"), ("chinchon", 0, 0)),
        (CLASSIC, THREE_LOOSE.replace("3B", "5B"), "1C 2C 3C 1E 2E 3E 1B", ("close", 5, 1)),
        (ACE, "1O 2O 3O 4O 5O 6O 7O", SCRAPS, ("chinchon", 0, 0)),
        (ACE, "1O 2C 3C 4C 5C 7C 8C", "1C 2E 4B 6E 10E 11B 12O", ("all-melded", -25, 46)),
        (JOKERS, "4C 5C JK 7C 9O 9E 9B", "JK 6C 1E 2E 4B 11B 12O", ("all-melded", -10, 33)),
        (JOKERS, "4C JK 6C 9O 9E 9B 2E", "5C 7C 9C 1E 3B 11B 12O", ("close", 2, 32)),
        (JOKERS, "4C JK 6C 9O 9E 9B 2E", "5C 8E JK 1E 3B 11B 12O", ("close", 2, 40)),
    ],
)
def test_what_a_close_adds(rules, closers, others, adds):
    if adds is None:
        assert best_layout(rules.pack, hand(closers)).loose == 21  # the 1 is low only
    else:
        settled = settle(rules, hand(closers), hand(others))
        assert (settled.close.outcome, settled.close.points, settled.others_points) == adds


def test_the_result_lays_out_both_hands():
    result = result_of(closed())
    assert {key: result[key] for key in ("outcome", "closer", "points", "loose", "layoffs")} == {
        "outcome": "close",
        "closer": "you",
        "points": {"you": 3, "opponent": 33},
        "loose": {"you": 3, "opponent": 33},
        "layoffs": ["10O"],
    }
    assert result["melds"]["you"][result["layoff_melds"][0]] == ["5O", "6O", "7O"]


def test_exactly_the_limit_is_safe_and_one_more_loses():
    assert (closed(scores=(97, 67)).scores, closed(scores=(97, 67)).result) == ((100, 100), None)
    result = closed(scores=(90, 68)).result
    assert (result.winner, result.margin_for(FIRST), result.to_json(FIRST)["chinchon"]) == (FIRST, 8, False)


def test_a_score_may_be_below_0_and_a_chinchon_wins_from_behind():
    assert closed("5O 6O 7O 12O 12C 12E 4O").scores == (-10, 43)
    result = closed("1O 2O 3O 4O 5O 6O 7O", scores=(99, 0)).result
    assert (result.winner, result.totals, result.to_json(DEALER)["chinchon"]) == (FIRST, (99, 0), True)


@pytest.mark.parametrize(
    ("table", "turns", "move", "code"),
    [
        ({}, 0, "close 11E", "too-soon-to-close"),
        ({"scores": (98, 0)}, 2, "close 11O", "over-the-limit"),
        ({"rules": Rules(close_limit=2)}, 2, "close 11O", "too-much-loose"),
        ({}, 2, "close 12O", "too-much-loose"),
        ({}, 2, "discard 1O", "not-in-hand"),
        ({}, 2, "draw", "throw-first"),
        ({"rules": Rules(one_loose_card=True), "firsts": "3O 4O 5O 6O 7O 1E 2B"}, 2, "close 11O", "too-many-loose"),
    ],
)
def test_a_refusal_names_its_rule_and_the_move_is_not_listed(table, turns, move, code):
    match = dealt(**{"firsts": THREE_LOOSE, "dealers": SCRAPS, "then": "12B 11E 11C 11O", **table})
    match = after(idle(match, turns), "draw")
    assert move not in match.view(FIRST).legal
    with pytest.raises(IllegalError) as refusal:
        after(match, move)
    assert refusal.value.args[0].code == code


def test_the_dealer_may_not_close_on_their_first_turn_either():
    match = after(idle(dealt(SCRAPS, THREE_LOOSE), 1), "draw")
    assert not match.view(DEALER).cards_to("close")
    assert after(idle(dealt(SCRAPS, THREE_LOOSE), 3), "draw").view(DEALER).cards_to("close")


def test_the_card_taken_may_not_go_back_nor_may_its_twin():
    match = after(dealt("JK 6O 7O 12O 12C 12E 3B", SCRAPS, "JK", rules=JOKERS), "take")
    assert "discard JK" not in match.view(FIRST).legal
    with pytest.raises(IllegalError, match="just taken"):
        after(match, "discard JK")


def test_the_pile_is_reshuffled_by_its_hash_and_then_every_card_is_known():
    start = idle(dealt(THREE_LOOSE, SCRAPS), 24)
    match, pile = idle(start, 1), start.view(FIRST).pile
    view = match.view(DEALER)
    assert (view.stock, len(view.pile), view.to_json()["events"][-1]) == (25, 1, {"by": None, "move": "reshuffle"})
    order = sorted(pile, key=lambda card: sha256(f"secret::1:{card}".encode()).digest())
    assert [event.card for event in idle(match, 4).view(FIRST).events[-8:] if event.move == "discard"] == order[:4]
    assert (memory_of(view).theirs, set(memory_of(view).live)) == (hand(THREE_LOOSE), set(pile))
    assert idle(dealt(THREE_LOOSE, SCRAPS, secret="another"), 25).view(DEALER) == view


def test_the_fourth_empty_stock_or_the_200th_throw_voids_the_hand():
    match = idle(dealt(THREE_LOOSE, SCRAPS, scores=(4, 9)), 99)
    assert match.to_move
    assert (result_of(match := idle(match, 1))["outcome"], match.scores) == ("void", (4, 9))
    match = dealt(THREE_LOOSE, SCRAPS)
    for _ in range(200):
        match = after(match, "take")
        match = after(match, match.view(match.to_move[0]).legal[0])
    assert (result_of(match)["outcome"], result_of(match)["closer"]) == ("void", None)


@pytest.mark.parametrize(
    "typed", ["discard 10O", " Discard:10o\r\n", "discard sota de oros.", "\ufeffDISCARD\u00a010 O", "discard １０Ｏ"]
)
def test_a_move_is_read_as_people_type_it(typed):
    assert read_move(typed) == "discard 10O"


@pytest.mark.parametrize(
    "typed", ["", "knock 7C", "discard", "discard 13O", "close 7H", "draw 7C", "close " + "7" * 500]
)
def test_anything_else_is_refused(typed):
    with pytest.raises(MalformedError, match=r"is not a (move|card)"):
        read_move(typed)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"cards": ["1O"] * 7}, "more often"),
        ({"cards": ["8O"]}, "more often"),
        ({"pile": []}, "a pile"),
        ({"events": []}, "do not lead"),
        ({"upcard": None}, "do not lead"),
        ({"legal": ["draw"]}, "not the moves"),
        ({"scores": {"you": 101, "opponent": 0}}, "100 at most"),
        ({"events": [{"by": None, "move": "draw"}]}, "by null"),
    ],
)
def test_a_view_that_no_hand_gives_is_refused(change, fault):
    view = json.loads(json.dumps(idle(dealt(THREE_LOOSE, SCRAPS), 2).view(FIRST).to_json()))
    with pytest.raises(MalformedError, match=fault):
        CHINCHON.read_view(view | change)


@pytest.mark.parametrize("rules", [CLASSIC, JOKERS])
def test_memory_holds_nothing_false(rules):
    chance = Random(3)
    match = CHINCHON.begin(rules, DEALER, (), None).deal(lambda cards, _again=0: chance.sample(cards, len(cards)))
    while match.to_move:
        view, state = match.view(seat := match.to_move[0]), match.hand
        memory, stock = memory_of(view), state.stocks[-1][state.drawn :]
        assert sorted(memory.live) == sorted(naive.minus(state.held[seat.other], memory.theirs) + stock)
        match = after(
            match,
            chance.choice([move for move in view.legal if "close" not in move] + ["draw"] * 3 * (not view.is_throwing)),
        )
    assert len(state.stocks) > 2


@pytest.mark.slow
def test_each_measure_has_the_mean_and_spread_of_a_large_sample():
    sample = partial(Random(4).sample, naive.pack(CLASSIC), 7)
    deals = [tallies.summed_up(CLASSIC, sample()) for _ in range(40_000)]
    for measure in tallies.MEASURES.values():
        values = list(map(measure.of, deals))
        assert (fmean(values), pstdev(values)) == pytest.approx((measure.mean, measure.spread), abs=measure.spread / 60)
    assert tallies.summed_up(JOKERS, views(0, JOKERS)[0].cards) == 0
