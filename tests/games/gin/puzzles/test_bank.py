"""Every shipped puzzle, checked from its view and its figures, without the miner wherever that can be done."""

import re
from collections import Counter

import pytest

from ginrummy.games.card import NAMES, each
from ginrummy.games.gin.bots import LEVELS, bot_for
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.lesson import is_explained
from ginrummy.games.gin.puzzles.bank import ROTA_LINES, SHIPPED, shipped, starting_rating
from ginrummy.games.gin.puzzles.puzzle import id_of
from ginrummy.games.gin.puzzles.themes import KINDS, THEMES
from ginrummy.lab.gin.mining.themes import obvious_moves
from ginrummy.rules.moves import TAKE, Action
from ginrummy.rules.solver import deadwood, deadwood_after_best_throw, loose_cards
from ginrummy.rules.view_check import check_view
from tests.games.gin.coach.positions import oracle_for

RANKS = "A23456789TJQK"
MELDS_OF_THREE = [{rank + suit for suit in "CDHS" if suit != missing} for rank in RANKS for missing in "CDHS"] + [
    {rank + suit for rank in RANKS[low : low + 3]} for suit in "CDHS" for low in range(len(RANKS) - 2)
]


@pytest.fixture(scope="module")
def bank():
    return [shipped()[puzzle_id] for puzzle_id in shipped().ids()]


def names(cards):
    return {NAMES[card] for card in each(cards)}


def gone(view):
    """In the pile, or taken from it by the opponent."""
    thrown = {view.upcard, *(event.card for event in view.events if event.action is Action.DISCARD)}
    return {NAMES[card] for card in thrown} - names(view.cards)


def tempting(puzzle):
    wrong, obvious = [move for move in puzzle.figures if move not in puzzle.right], obvious_moves(puzzle.view)
    return next((move for move in wrong if move in obvious), wrong[0])


def test_there_are_enough_of_every_sort_and_no_two_are_the_same_position(bank):
    assert len(bank) == len(SHIPPED.read_bytes().splitlines()) >= ROTA_LINES == 1000
    assert len({(puzzle.view.cards, tuple(puzzle.view.pile)) for puzzle in bank}) == len(bank)
    assert min(len(shipped().ids(theme=theme)) for theme in THEMES) >= 30
    assert min(len(shipped().ids(kind=kind)) for kind in KINDS) >= 100


def test_each_is_a_real_position_with_a_clear_answer(bank):
    for puzzle in bank:
        check_view(puzzle.view)
        assert puzzle.id == id_of(puzzle.view)
        assert set(puzzle.right) < set(puzzle.figures) == set(puzzle.view.legal), puzzle.id
        for move, (cost, error, _) in puzzle.figures.items():
            assert cost <= 0.007 if move in puzzle.right else cost >= max(0.02, 3 * error), (puzzle.id, move)


def test_gin_is_never_in_hand_or_on_the_pile(bank):
    for view in (puzzle.view for puzzle in bank):
        cards = view.cards | 1 << view.pile[-1] if TAKE in view.legal else view.cards
        assert deadwood_after_best_throw(cards) > 0


def test_obvious_play_solves_some_but_under_three_in_ten(bank):
    solved = sum(any(move in puzzle.right for move in obvious_moves(puzzle.view)) for puzzle in bank)
    assert 0.1 < solved / len(bank) < 0.3


def is_safer(puzzle, right, other):
    belief = engine.analyse(puzzle.view, second_look=False).belief
    return belief[other.card]["melds"] - belief[right.card]["melds"] >= 0.2


def keeps_more_live_cards(puzzle, right, other):
    seen = names(puzzle.view.cards) | gone(puzzle.view)
    unseen = [1 << card for card, name in NAMES.items() if name not in seen]

    def outs(move):
        kept = puzzle.view.cards ^ 1 << move.card
        melding = [card for card in unseen if not loose_cards(kept | card) & card]
        return len(melding), sum(deadwood_after_best_throw(kept | card) == 0 for card in unseen)

    return any(own - others >= 2 for own, others in zip(outs(right), outs(other), strict=True))


def has_more_dead_cards(puzzle, right, other):
    loose, dead = names(loose_cards(puzzle.view.cards)), gone(puzzle.view)

    def missed(move):
        rests = [meld - {NAMES[move.card]} for meld in MELDS_OF_THREE if NAMES[move.card] in meld]
        return len({card for rest in rests if rest & loose for card in rest & dead})

    return NAMES[right.card] in loose and missed(right) > missed(other)


def breaks_a_pair(puzzle, right, other):
    pair = {name for name in names(puzzle.view.cards) if name[0] == NAMES[right.card][0]}
    return len(pair) == 2 and pair <= names(loose_cards(puzzle.view.cards)) and NAMES[other.card] not in pair


def is_knock_or_wait(puzzle, right, _other):
    can_knock = any(deadwood(puzzle.view.cards ^ 1 << move.card) <= 10 for move in puzzle.view.legal)
    return can_knock and right.action is puzzle.right[0].action


def is_otherwise_at_a_level_score(puzzle, right, _other):
    return engine.best_move(puzzle.view._replace(scores=(0, 0))) != right


IS_TRUE = {
    "safe-throw": is_safer,
    "live-cards": keeps_more_live_cards,
    "dead-cards": has_more_dead_cards,
    "breaking-a-pair": breaks_a_pair,
    "take-or-draw": lambda puzzle, *_: TAKE in puzzle.view.legal,
    "knock-or-wait": is_knock_or_wait,
    "playing-to-the-score": is_otherwise_at_a_level_score,
    "end-of-the-stock": lambda puzzle, *_: puzzle.view.stock <= 10,
}


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_is_true_of_every_right_move(bank, theme):
    themed = [puzzle for puzzle in bank if theme in puzzle.themes]
    assert [p.id for p in themed if not all(IS_TRUE[theme](p, right, tempting(p)) for right in p.right)] == []


def test_every_puzzle_has_a_theme_and_starts_lower_the_more_levels_solve_it(bank):
    assert all(puzzle.themes for puzzle in bank)
    starts = [starting_rating(bank[0]._replace(solved_by=tuple(LEVELS)[weakest:])).value for weakest in range(4)]
    assert starts == sorted(set(starts))


@pytest.mark.slow
def test_the_levels_solve_just_what_the_bank_says(bank):
    for puzzle in bank:
        assert puzzle.solved_by == tuple(level for level in LEVELS if bot_for(level)(puzzle.view) in puzzle.right)


@pytest.mark.slow
def test_the_coach_agrees_with_every_answer_and_explains_it_truly(bank):
    grades = Counter()
    for puzzle in bank:
        moves = puzzle.verdict()
        if puzzle.endings or puzzle.id.startswith("0"):  # the oracle is too slow for them all
            oracle_for(puzzle.view, moves).check()
        assert all(map(is_explained, [moves[0], *moves[len(puzzle.right) :]])), puzzle.id
        if "knock-or-wait" in puzzle.themes:
            assert re.search("[Kk]nocks? with", moves[0]["reason"]), puzzle.id
        if "playing-to-the-score" in puzzle.themes:
            assert re.search("The score (matters|decides)", moves[0]["reason"]), puzzle.id
            assert not any("does not change the choice" in move["reason"] for move in moves), puzzle.id
        grades.update((place < len(puzzle.right), move["grade"]) for place, move in enumerate(moves))
    assert {grade for is_right, grade in grades if is_right} == {"best", "good"}
    assert not {grade for is_right, grade in grades if not is_right} & {"best", "good"}
