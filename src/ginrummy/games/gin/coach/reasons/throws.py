"""Why one throw is better than another."""

from collections.abc import Iterator
from operator import itemgetter

from ginrummy.games.card import NAMES, Card, names
from ginrummy.games.gin.coach.facts import Fact, Goal, SafetyFact
from ginrummy.games.gin.coach.knowledge import completions, is_in_some_meld, meld_with, within
from ginrummy.games.gin.coach.reasons import worth
from ginrummy.games.gin.coach.reasons.choice import Choice, card_of
from ginrummy.games.gin.engine.analysis import Option
from ginrummy.rules.moves import Action
from ginrummy.rules.solver import loose_cards

_SIGN_OF_SAFETY, _SIGN_OF_DANGER = 0.12, 0.15  # the risks below and above which the opponent's play is cited
_SECOND_CAUSE = 0.4  # of the first one's worth
_SLIGHT_GAP = 0.02  # below this cost, a slight edge is explanation enough
_SLIGHT_WORTH, _RESERVE_SAFER_BY = 0.05, 0.04


def goals_of(choice: Choice, *hands: Option) -> list[Goal]:
    """Those that none of these hands has reached, if there will be another draw to reach them with."""
    least, limit = min(hand.deadwood for hand in hands), choice.view.knock_limit
    is_open: dict[Goal, bool] = {"gin": least > 0, "knock": least > limit > 0, "meld": least > 0}
    return [goal for goal in is_open if is_open[goal] and choice.known.may_draw_again]


def _safety(safer: Card, riskier: Card, choice: Choice) -> SafetyFact:
    known, low, high = choice.known, choice.risk(safer), choice.risk(riskier)
    near = known.theirs & ~within(2, safer) if high >= _SIGN_OF_DANGER else 0
    took = completions(riskier, known.live | known.theirs, near)  # not where the third card of the meld is gone
    threw = known.thrown & within(1, safer) & ~within(1, riskier) if 0 < low <= _SIGN_OF_SAFETY and not took else 0
    return {
        "kind": "safety",
        "safer": NAMES[safer],
        "riskier": NAMES[riskier],
        "low": low,
        "high": high,
        "took": names(took),
        "threw": names(threw),
    }


def _melded(option: Option) -> int:
    return (option.kept ^ loose_cards(option.kept)).bit_count()


def _advantages(own: Option, rival: Option, choice: Choice) -> Iterator[tuple[float, Fact]]:
    """Each figure on which the best move beats the other of these two, with its worth, from `own`'s side."""
    better, worse = (own, rival) if own is choice.best else (rival, own)
    name, saved = str(rival.move), worse.deadwood - better.deadwood
    if saved > 0 and _melded(worse) < _melded(better) and (meld := meld_with(card_of(worse), better.kept)):
        yield (
            float("inf"),
            {
                "kind": "meld",
                "rival": name,
                "meld": names(meld),
                "deadwood": own.deadwood,
                "rival_deadwood": rival.deadwood,
            },
        )
        return
    for goal in goals_of(choice, own, rival):
        more, fewer = choice.outs(goal, better), choice.outs(goal, worse)
        if (gained := more.bit_count() - fewer.bit_count()) > 0:
            yield (
                gained * worth.AN_OUT[goal],
                {
                    "kind": "outs",
                    "rival": name,
                    "goal": goal,
                    "count": choice.outs(goal, own).bit_count(),
                    "rival_count": choice.outs(goal, rival).bit_count(),
                    "cards": names(more & ~fewer),
                    "instead": names(fewer & ~more),
                },
            )
    if (safer_by := choice.risk(card_of(worse)) - choice.risk(card_of(better))) > 0:
        yield safer_by * worth.A_SURE_MELD_FOR_THEM, _safety(card_of(better), card_of(worse), choice)
    if saved > 0:
        yield (
            saved * worth.A_POINT_OF_DEADWOOD,
            {"kind": "deadwood", "rival": name, "deadwood": own.deadwood, "rival_deadwood": rival.deadwood},
        )


def _for_later(own: Option, rival: Option, choice: Choice) -> Iterator[Fact]:
    """What the best move has over the other in the turns after the next."""
    known, name, worse = choice.known, str(rival.move), rival if own is choice.best else own
    count, rival_count = (known.starts(option.kept).bit_count() for option in (own, rival))
    if count != rival_count and (count > rival_count) == (own is choice.best):
        yield {"kind": "starts", "rival": name, "count": count, "rival_count": rival_count}
    card, risk = card_of(worse), choice.risk(card_of(worse))
    is_safe = risk <= min(_SIGN_OF_DANGER, choice.risk(card_of(choice.best)) - _RESERVE_SAFER_BY)
    if is_safe and loose_cards(choice.best.kept) >> card & 1:
        yield {"kind": "reserve", "rival": name, "card": NAMES[card], "risk": risk}


def causes(own: Option, rival: Option, choice: Choice) -> list[Fact]:
    """The weightiest advantage of the best move, and a second of another kind if it comes near."""
    found = sorted(_advantages(own, rival, choice), key=itemgetter(0), reverse=True)
    if not found or found[0][0] < worth.WORTH_SAYING:
        worse = rival if own is choice.best else own
        if choice.is_close(worse) or choice.gap(worse) >= _SLIGHT_GAP:
            return []
        slight = [fact for weight, fact in found if weight >= _SLIGHT_WORTH]
        return [*slight, *(_for_later(own, rival, choice) if choice.known.may_draw_again else ())][:2]
    (most, first), *others = found
    least = max(most * _SECOND_CAUSE, worth.WORTH_SAYING)
    return [first, *[fact for weight, fact in others if weight >= least and fact["kind"] != first["kind"]][:1]]


def _price(rival: Option, choice: Choice) -> list[Fact]:
    """So that the best throw never just looks worse."""
    best, name = choice.best, str(rival.move)
    extra = best.deadwood - rival.deadwood
    outs = choice.outs("meld", rival).bit_count() - choice.outs("meld", best).bit_count()
    risk = round(100 * (choice.risk(card_of(best)) - choice.risk(card_of(rival))))
    prices: list[tuple[float, Fact]] = [
        (extra * worth.A_POINT_OF_DEADWOOD, {"kind": "price", "rival": name, "figure": "deadwood", "amount": extra}),
        (outs * worth.AN_OUT["meld"], {"kind": "price", "rival": name, "figure": "outs", "amount": outs}),
        (risk / 100 * worth.A_SURE_MELD_FOR_THEM, {"kind": "price", "rival": name, "figure": "risk", "amount": risk}),
    ]
    weight, price = max(prices, key=itemgetter(0))
    return [price] if weight >= worth.WORTH_SAYING else []


def _prospects(card: Card, choice: Choice) -> list[Fact]:
    """Why a loose card will not be missed."""
    known = choice.known
    if not known.loose >> card & 1 or not known.may_draw_again:
        return []
    if dead := completions(card, known.loose, known.dead):
        return [{"kind": "dead", "card": NAMES[card], "cards": names(dead)}]
    can_meld = is_in_some_meld(card, choice.view.cards) or completions(card, choice.view.cards, known.live)
    return [] if can_meld else [{"kind": "stray", "card": NAMES[card]}]


def _keeps(choice: Choice) -> list[Fact]:
    for goal in goals_of(choice, choice.best):
        if goal != "knock" and (outs := choice.outs(goal, choice.best)):
            return [{"kind": "keeps", "goal": goal, "cards": names(outs)}]
    return []


def _of_the_best(choice: Choice) -> list[Fact]:
    """Set against the throw played. Or else the next best, or where that is much the same, the first that is not."""
    best = choice.best
    throws = [option for option in choice.options[1:] if option.move.action is Action.DISCARD]
    others = [choice.played] if choice.played else throws
    if not others:  # another program's view may allow nothing else
        return [{"kind": "only_move"}]
    found: list[Fact] = []
    for rival in others:
        if (found := causes(best, rival, choice)) or not choice.is_close(rival):
            break
    prospects, verdict = _prospects(card_of(best), choice), choice.verdict(best, others[0])
    if not found:
        return [verdict, *prospects, *_keeps(choice)]
    if rival is not others[0]:
        return [verdict, *prospects, *(found[:1] if found[0]["kind"] != "meld" else _keeps(choice))]
    outs = found[0]
    if len(found) == 1 and outs["kind"] == "outs":
        # Where dead cards make up the whole difference, they are the cause of it.
        gap = outs["count"] - outs["rival_count"]
        is_cause = any(fact["kind"] == "dead" and len(fact["cards"]) >= gap for fact in prospects)
        found = [*prospects, *found] if is_cause else [*found, *prospects]
    elif len(found) == 1:
        found += prospects
    return [*found, *([verdict] if choice.is_close(rival) else _price(rival, choice))]


def facts(option: Option, choice: Choice) -> list[Fact]:
    if choice.known.is_last_turn:
        return [{"kind": "last_turn"}]
    if option is choice.best:
        return _of_the_best(choice)
    found = causes(option, choice.best, choice)
    return found if found and not choice.is_close(option) else [*found[:1], choice.verdict(option, choice.best)]
