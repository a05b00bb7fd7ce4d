import json
from statistics import fmean
from typing import get_args

import pytest
from pydantic import TypeAdapter

from ginrummy.games.cribbage import wire
from ginrummy.games.cribbage.game import CRIBBAGE
from ginrummy.games.cribbage.house import Rules
from ginrummy.games.endings import Ending, Forfeit
from ginrummy.games.game import Asked, Replayed
from ginrummy.games.seats import Seat
from tests.cli.running import ginrummy, refusal
from tests.games.cribbage import naive
from tests.games.cribbage.tables import DEALER, PONE, after, played, thrown, views

COACH, HARD, EASY = CRIBBAGE.coach, CRIBBAGE.levels["hard"].bot(), CRIBBAGE.levels["easy"].bot()


def is_true_of_a_throw(fact, move, moves, table):
    throw, two = move["throw"], move["move"].split()[1:]
    kept = [card for card in table["cards"] if card not in two]
    behind = moves[0]["throw"]["mean"] - throw["mean"]
    match fact["kind"]:
        case "keeps" if move is moves[0] or move is moves[-1]:
            points = [naive.show(kept, starter) for starter in naive.PACK if starter not in table["cards"]]
            return (fact["cards"], fact["points"], fact["mean"]) == (kept, min(points), round(fmean(points), 2))
        case "keeps":
            return fact["cards"] == kept
        case "own-crib" | "their-crib":
            is_own = fact["kind"] == "own-crib"
            return (is_own, fact["cards"], fact["mean"]) == (table["dealer"] == "you", two, throw["crib_mean"])
        case "best-starter":
            return all(naive.show(kept, starter) == fact["points"] for starter in fact["cards"])
        case "fewer-points":
            return fact["points"] == pytest.approx(behind) and fact["cards"] == moves[0]["move"].split()[1:]
        case "gives-up-points":
            return any(each["throw"]["mean"] - throw["mean"] == pytest.approx(fact["points"]) for each in moves)
        case "wins-less":
            return move["win_chance"] < moves[0]["win_chance"]


def is_true_of_a_play(fact, move, moves, table):
    card, text = move["move"][5:], json.dumps(table)
    unseen, needed = [each for each in naive.PACK if each not in text], table["target"] - table["scores"]["you"]
    may_reply = table["held"]["opponent"] and table["run"][-1:] != (table["played"]["you"][-1:] or None)

    def makes(card):
        run = [*table["run"], card]
        others = [each for each in table["cards"] + (unseen if may_reply else []) if each != card]
        if naive.total(run) < 31 and all(naive.total([*run, each]) > 31 for each in others):
            return naive.pegs(run) | {"go" if sum(table["held"].values()) > 1 else "last-card": 1}
        return naive.pegs(run)

    run = [*table["run"], card]
    replies = [naive.pegs([*run, each]) for each in unseen if naive.total([*run, each]) <= 31]
    match fact["kind"]:
        case "pegs":
            return makes(card)[fact["what"]] == fact["points"]
        case "goes-out":
            return sum(makes(card).values()) >= needed and move["win_chance"] == 1
        case "passes-up":
            return sum(makes(card).values()) < fact["points"] <= sum(makes(fact["cards"][0]).values())
        case "open-fifteen" | "open-thirty-one" | "open-run":
            outs = sum(fact["kind"][5:] in made for made in replies)
            return may_reply and (fact["outs"], fact["count"]) == (outs, naive.total(run))
        case "open-again":
            return fact["outs"] == sum(made.get("pair") == fact["points"] > 2 for made in replies)
        case "lets-out":
            is_their_need = fact["points"] == table["target"] - table["scores"]["opponent"]
            return is_their_need and fact["outs"] == sum(sum(made.values()) >= fact["points"] for made in replies)
        case "enough":
            return fact["points"] == naive.show(table["cards"] + table["played"]["you"], table["starter"]) >= needed
        case "safe":
            return fact["count"] == naive.total(run) and all(made.keys() <= {"pair"} for made in replies)
        case "safe-lead":
            return not table["run"] and fact["count"] == naive.total(run) < 5
        case "pair-trap":
            three = [*run, card, *fact["cards"]]
            return (
                fact["cards"][0] in set(table["cards"]) - {card}
                and naive.pegs(three)["pair"] == 6
                and naive.total(three) <= 31
            )
        case "only-card":
            return len(moves) == 1
        case "plays-best":
            return move["win_chance"] == moves[0]["win_chance"]
        case "plays-worse":
            return fact["cards"] == [moves[0]["move"][5:]] != [card]


def is_true_of_a_claim(fact, move, _moves, table):
    true = naive.show(table["counting"]["cards"], table["starter"], table["counting"]["of"] == "crib")
    missed, muggins = true - int(move["move"][6:]), table["rules"].get("muggins", False)
    due = {"true-count": true, "too-high": -missed, "muggins" if muggins else "too-low": missed}
    return fact["points"] == due[fact["kind"]] >= 0


CHECKS = {"crib": is_true_of_a_throw, "play": is_true_of_a_play, "show": is_true_of_a_claim}


@pytest.mark.slow
def test_every_reason_is_true_of_the_cards_and_the_first_move_is_hards():
    kinds = set()
    for seed in range(8):
        for view in views(seed, Rules(target=61, count_own=seed < 2, muggins=seed < 1)):
            table, moves = CRIBBAGE.shown(view), COACH.rate(view)
            assert sorted(move["move"] for move in moves) == sorted(view.legal)
            assert (moves[0]["move"], moves[0]["grade"]) == (HARD(view), "best")
            assert [move["cost"] for move in moves] == sorted(move["cost"] for move in moves)
            for move in moves:
                assert len(move["reasons"]) == len(move["facts"]) > 0
                for fact in move["facts"]:
                    assert CHECKS[view.phase](fact, move, moves, table), (fact, move["move"], table)
                    kinds.add(fact["kind"])
    assert kinds == set(get_args(wire.FactKind))


def test_a_hint_in_words():
    view = after(thrown("TC KC KD QH 2H 2D", "5D 5C AC 9S 3H 3D", "8S"), "TC").view(DEALER)
    moves = {move["move"]: move for move in COACH.rate(view)}
    assert moves["play 5C"]["grade"] == moves["play 5D"]["grade"] == "best"
    assert moves["play 5C"]["reasons"][0] == "It makes fifteen, for 2."
    assert moves["play 5C"]["reasons"][-1] == "If your opponent pairs it, your 5♦ makes three of a kind for 6."
    assert (
        moves["play AC"]["reason"]
        == "5♣ pegs 2 at once. It leaves 11, and 4 cards that you have not seen make fifteen."
    )


def reviewed(match, **asked):
    stored = json.loads(json.dumps(COACH.review(match, Asked(**asked))))
    assert "reason" not in json.dumps(stored)
    return TypeAdapter(wire.CribbageReview).validate_python(COACH.worded(stored), strict=True)


def test_a_review_lists_the_costliest_decisions_with_the_better_move():
    match = played(5, Rules(target=61, count_own=True), (None, EASY))
    review = reviewed(match)
    costliest = [review["decisions"][place] for place in review["costliest"]]
    costs = sorted((each["cost"] for each in review["decisions"] if each["cost"] >= 0.01), reverse=True)
    assert [each["cost"] for each in costliest] == costs != []
    for decision in costliest:
        before, after_it = match.hands[decision["hand_number"] - 1][decision["step"] :][:2]
        assert (decision["best"], f"0:{decision['played']}") == (HARD(before.view(PONE)), after_it.log[-1])
    assert review["overview"]["headline"].endswith(f"best, {len(costs)} to learn from")
    second = reviewed(match, hand_number=2)["decisions"]
    assert second == [each for each in review["decisions"] if each["hand_number"] == 2]


def test_hards_own_play_costs_nothing_and_a_win_is_not_put_down_to_luck():
    match = next(
        each for seed in range(9) if (each := played(seed, Rules(target=61), (HARD, None))).state.result.winner == 0
    )
    review = reviewed(match)
    assert (review["cost"], review["costliest"], review["graph"][-1]["win_chance"]) == (0, [], 1)
    assert review["start"] + review["luck"] + review["computer_cost"] == pytest.approx(1, abs=0.001)
    assert any(words in review["overview"]["luck"] for words in ("playing better", "outplayed"))


def test_the_command_reviews_a_record(site):
    player = site.player()
    match = player.finish(player.post("/api/matches", {"game": "cribbage", "level": "easy"}))
    record = player.http.get(f"/api/matches/{match['id']}/record").text
    review, text = (
        json.loads(ginrummy("review", "-", "--json", given=record).out),
        ginrummy("review", "-", given=record).out,
    )
    worst = review["decisions"][review["costliest"][0]]
    assert text.startswith(f"{review['summary']}\n\nThe biggest mistakes:\n  Hand {worst['hand_number']}, move ")
    assert f"Better: {worst['best']}. {worst['moves'][0]['reason']}" in text
    assert "no rollouts" in refusal(ginrummy("review", "-", "--checked", given=record))


def test_a_match_given_up_at_once_has_nothing_to_judge():
    state = CRIBBAGE.begin(Rules(), Seat.YOU, (), None).forfeited(Forfeit(Seat.YOU, Ending.RESIGNATION))
    assert reviewed(Replayed(state, []))["summary"] == "No choice of yours to judge."
