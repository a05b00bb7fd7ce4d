"""The coach's reasons are true of the tiles, and it can grade any move. Its kernel may have to compile."""

from typing import get_args

import pytest

from ginrummy.games.coaching import graded
from ginrummy.games.game import Asked, Replayed
from ginrummy.games.remi.coach.facts import explained
from ginrummy.games.remi.coach.sentences import sentence
from ginrummy.games.remi.game import REMI
from ginrummy.games.remi.moves import meaning
from ginrummy.games.remi.wire import FactKind
from tests.games.remi import naive
from tests.games.remi.tables import after, steps, table, turns

pytestmark = pytest.mark.slow
OWN = ["10K 11K 12K"]


def melds_with(tile, rack):
    return [meld for meld in naive.melds_in(rack) if tile in meld]


def fits(tile, hand, seat):
    melds = [meld.tiles for place, meld in enumerate(hand.table) if tile != "JK" or hand.sides[seat].begun >> place & 1]
    return any(naive.is_meld((*meld, tile)) or naive.is_meld((tile, *meld)) for meld in melds)


def check(fact, match, move):
    """Against both racks, the stock, and the table after the move."""
    seat, card, count, points = match.to_move[0], fact.get("card"), fact.get("count"), fact.get("points")
    hand, now = match.hand, (played := match.play(seat, move)).hand
    own, theirs, kept = hand.sides[seat], hand.sides[seat.other].cards, now.sides[seat].cards
    coming, may_lay = hand.row[len(now.row) + 1 :], match.view(seat).legal[0].startswith("lay")
    takeable = [hand.row[meaning(take).place] for take in match.view(seat).legal if take.startswith("take")]

    def neighbours():
        return sum(bool(naive.melds_in([card, tile, "JK"])) for tile in {*kept} - {"JK"})

    def useful():
        return sum(bool(fits(tile, now, seat) or melds_with(tile, kept)) for tile in coming)

    def helps(tile):
        is_melded = len(own.cards) > 2 and melds_with(tile, [*own.cards, tile])
        return bool(is_melded or (own.begun and fits(tile, hand, seat)))

    def outs():
        in_stock = sum(map(helps, hand.dealt.deck[-hand.stock :]))
        return in_stock <= count <= in_stock + sum(map(helps, theirs)) and fact["among"] >= hand.stock

    return {
        "no-take": lambda: not takeable,
        "leaves": lambda: card in takeable,
        "outs": outs,
        "takes": lambda: (*now.row, card) == hand.row,
        "takes-more": lambda: (hand.row[len(now.row)], len(coming)) == (card, count),
        "useful": lambda: count == useful(),
        "useless": lambda: not useful(),
        "swaps": lambda: card in now.table[meaning(move).place].tiles and "JK" in now.table[-1].tiles,
        "opens": lambda: not own.laid and points == sum(meld.worth for meld in now.table[len(hand.table) :]),
        "lays": lambda: points == now.sides[seat].laid - own.laid,
        "last-tile": lambda: after(played, f"discard {kept[0]}").hand.out == seat,
        "last-joker": lambda: after(played, "discard JK").hand.is_doubled,
        "spends-joker": lambda: "JK" in own.cards and "JK" not in kept,
        "short-rack": lambda: len(kept) - 1 < 4,
        "twin": lambda: card in kept,
        "breaks-meld": lambda: melds_with(card, own.cards),
        "lonely": lambda: not neighbours(),
        "neighbours": lambda: count == neighbours(),
        "fits-table": lambda: fits(card, hand, seat),
        "sheds": lambda: points == naive.points(own.cards) - naive.points(kept),
        "dead": lambda: len(now.row) == 1,
        "too-few": lambda: played.view(seat.other).legal == ("draw",),
        "feeds": lambda: melds_with(card, [*theirs, card]),
        "safe": lambda: all("JK" in meld for meld in melds_with(card, [*theirs, card])),
        "thrown": lambda: f"{seat.other.value}:discard {card}" in match.log,
        "throws-joker": lambda: now.row[-1] == "JK" and kept,
        "waits": lambda: may_lay and not own.laid,
        "holds-back": lambda: may_lay and (len(kept) > 12 or points == naive.most_points(kept)),
        "keeps-joker": lambda: "JK" in kept and own.laid,
        "goes-out": lambda: (now.out, now.added[seat], now.is_doubled) == (seat, points, False),
        "doubles": lambda: (now.out, now.added[seat], now.is_doubled) == (seat, points, True),
        "ends": lambda: (now.to_move, now.out, now.added[seat]) == ((), None, points),
    }[fact["kind"]]()


def test_every_reason_is_true_and_every_kind_turns_up():
    matches = [match for seed in range(8) for match, _ in turns(seed, whims=0.3 + seed % 2 * 0.5)]
    matches += [table("13K JK", OWN), table("JK", OWN), table("2B 3R", OWN, stock=0)]
    matches.append(
        table("7R 2B", ["7Y 7B 7K", "7Y 7B 7K", "6R 6Y 6B", "6R 6Y 6B", "8R 8Y 8B", "8R 8Y 8B"], their_rack="1K 2K 4B")
    )
    kinds = set()
    for match in matches:
        view = match.view(match.to_move[0])
        for rated in explained(view, graded(dict.fromkeys(view.legal, 0.5))):
            assert rated["facts"]
            for fact in rated["facts"]:
                assert check(fact, match, rated["move"]), (fact, rated["move"], view.position)
                assert "%" not in sentence(fact)
                kinds.add(fact["kind"])
    assert kinds == set(get_args(FactKind))


def test_a_hint_is_of_legal_moves_and_hardly_differs_from_hard():
    for _, view in (turn for seed in range(6) for turn in turns(seed)):
        hint = {rated["move"]: rated["cost"] for rated in REMI.coach.rate(view)}
        assert [REMI.refusal(view, move) for move in hint] == [None] * len(hint)
        assert hint[REMI.levels["hard"].bot()(view)] < 0.04


def test_a_review_grades_a_move_as_it_was_spelt_and_finds_a_joker_wasted():
    states = [table("5R 5Y 5B 13K JK", OWN, ["4R 5R 6R"])]
    for move in ("lay 5B 5R 5Y", "add 0 low JK", "discard 13K"):
        states.append(after(states[-1], move))
    review = REMI.coach.worded(REMI.coach.review(Replayed(states[-1], [states]), Asked()))
    laying, wasting = review["decisions"]
    assert (laying["best"], [move["move"] for move in laying["moves"]].count("lay 5R 5Y 5B")) == ("lay 5B 5R 5Y", 0)
    assert (wasting["best"], review["costliest"]) == ("add 0 high 13K", [1])
    assert "spend a joker" in review["overview"]["lesson"]


def test_careless_play_costs_far_more_than_hards():
    def cost(level):
        hands = (list(steps(seed, whims=0, levels=(level, "medium"))) for seed in range(8))
        return sum(REMI.coach.review(Replayed(states[-1], [states]), Asked())["cost"] for states in hands)

    assert cost("hard") < cost("easy") / 10 < cost("random") / 10
