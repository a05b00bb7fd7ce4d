"""Which themes are true of a position and its answer."""

from collections.abc import Iterator, Sequence

from ginrummy.games.card import ACES, RANK_OF_CARD, Card
from ginrummy.games.gin.bots import easy
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.facts import Goal
from ginrummy.games.gin.coach.knowledge import Knowledge, completions
from ginrummy.games.gin.engine.analysis import Analysis, Option
from ginrummy.games.gin.puzzles.themes import LOW_STOCK, Theme, kind_of
from ginrummy.lab.gin.mining.proof import Trial
from ginrummy.rules.moves import TAKE, Action, Move
from ginrummy.rules.solver import deadwood
from ginrummy.rules.view import View

SAFER_BY, MORE_LIVE_CARDS = 0.2, 2
_DEALS_AT_A_LEVEL_SCORE, _ERRORS_AHEAD = 256, 2.5
_WORTH_A_TRIAL = 0.002
_GOALS: tuple[Goal, ...] = ("meld", "gin")


def obvious_moves(view: View) -> list[Move]:
    """Take only for a meld, throw for the least deadwood, and knock at once. Several, where throws tie."""
    if TAKE in view.legal:
        return [easy.choose(view)]
    left = {move: deadwood(view.cards ^ 1 << move.card) for move in view.legal if move.card is not None}
    least = min(left.values())
    throws = [move for move in left if left[move] == least]
    return [move for move in throws if move.action is Action.KNOCK] or throws


def _card(option: Option) -> Card:
    assert option.move.card is not None
    return option.move.card


def _of_a_throw(view: View, analysis: Analysis, right: Option, tempting: Option) -> Iterator[Theme]:
    known, card, other = Knowledge(view), _card(right), _card(tempting)
    if analysis.belief[other]["melds"] - analysis.belief[card]["melds"] >= SAFER_BY and not known.is_last_turn:
        yield "safe-throw"
    if not known.may_draw_again:
        return
    more = (known.outs(goal, right.kept).bit_count() - known.outs(goal, tempting.kept).bit_count() for goal in _GOALS)
    if max(more) >= MORE_LIVE_CARDS:
        yield "live-cards"
    if known.loose >> card & 1:
        dead, others_dead = (completions(each, known.loose, known.dead).bit_count() for each in (card, other))
        if dead > others_dead:
            yield "dead-cards"
        same_rank = view.cards & ACES << (card & RANK_OF_CARD)
        if same_rank.bit_count() == 2 and not same_rank & ~known.loose and not same_rank >> other & 1:
            yield "breaking-a-pair"


def themes_at_sight(view: View, analysis: Analysis, right: Sequence[Option], wrong: Sequence[Option]) -> list[Theme]:
    """Those that need no rollouts. A theme of throwing holds for every right move, against the *tempting* one: the
    best of the obvious moves that are wrong, or else the best of all that are.
    """
    themes: list[Theme] = []
    kind, actions = kind_of(view), {option.move.action for option in right}
    if kind == "taking":
        themes.append("take-or-draw")
    elif kind == "knocking" and len(actions) == 1:
        themes.append("knock-or-wait")
    elif kind == "throwing":
        obvious = obvious_moves(view)
        tempting = next((option for option in wrong if option.move in obvious), wrong[0])
        first, *others = (list(_of_a_throw(view, analysis, option, tempting)) for option in right)
        themes += [theme for theme in first if all(theme in other for other in others)]
    if view.stock <= LOW_STOCK:
        themes.append("end-of-the-stock")
    return themes


def rival_at_a_level_score(view: View, right: Sequence[Option]) -> Option | None:
    """A wrong move that, at a quick look, would be better than every right one at 0–0."""
    best, *others = engine.analyse(view._replace(scores=(0, 0)), with_equity=True, second_look=False).options
    moves = {option.move for option in right}
    if best.move in moves:
        return None
    return best if best.equity - max(each.equity for each in others if each.move in moves) >= _WORTH_A_TRIAL else None


def wins_at_a_level_score(view: View, rival: Option, right: Sequence[Option]) -> bool:
    trial = Trial(view._replace(scores=(0, 0)), rival)
    trial.play(right, _DEALS_AT_A_LEVEL_SCORE)
    return all(cost >= _ERRORS_AHEAD * error for cost, error in map(trial.cost, right))
