"""Why to take the top of the pile, or to leave it."""

from collections.abc import Sequence

from ginrummy.games.card import NAMES, Card, each, names
from ginrummy.games.gin.coach.facts import DrawFact, Fact, Goal, SwapFact, SwapOutsFact, UpcardFact
from ginrummy.games.gin.coach.knowledge import is_in_some_meld, meld_with
from ginrummy.games.gin.coach.reasons import worth
from ginrummy.games.gin.coach.reasons.choice import Choice, card_of
from ginrummy.games.gin.coach.reasons.throws import goals_of
from ginrummy.games.gin.engine.analysis import Option
from ginrummy.rules.moves import Action
from ginrummy.rules.solver import deadwood

_TEMPTING = 5  # points of deadwood that a take would save


def _upcard(take: Option, choice: Choice) -> UpcardFact:
    top, hand = choice.known.pile[-1], choice.view.cards
    meld = meld_with(top, take.kept) or meld_with(top, hand | 1 << top)
    return {
        "kind": "upcard",
        "card": NAMES[top],
        "meld": names(meld),
        "clashes": not meld and is_in_some_meld(top, hand),
    }


def _swap(throw: Card, choice: Choice, *, is_outweighed: bool = False) -> SwapFact:
    top, hand = choice.known.pile[-1], choice.view.cards
    after = deadwood(hand ^ 1 << top ^ 1 << throw)
    return {
        "kind": "swap",
        "card": NAMES[top],
        "throw": NAMES[throw],
        "before": deadwood(hand),
        "after": after,
        "can_knock": after <= choice.view.knock_limit,
        "is_outweighed": is_outweighed,
    }


def _least_deadwood_throw(take: Option, choice: Choice) -> Card:
    eleven = choice.view.cards | 1 << choice.known.pile[-1]
    return min([card_of(take), *each(choice.view.cards)], key=lambda card: deadwood(eleven ^ 1 << card))


def _change_in_outs(take: Option, leave: Option, choice: Choice) -> list[SwapOutsFact]:
    """The live cards that matter most among those by which the best move is ahead, if it is."""
    better, worse = (take, leave) if take is choice.best else (leave, take)
    ahead = {
        goal: (choice.outs(goal, better).bit_count() - choice.outs(goal, worse).bit_count()) * worth.AN_OUT[goal]
        for goal in goals_of(choice, take, leave)
    }
    return [
        {
            "kind": "swap_outs",
            "card": NAMES[choice.known.pile[-1]],
            "throw": NAMES[card_of(take)],
            "goal": goal,
            "before": choice.outs(goal, leave).bit_count(),
            "after": choice.outs(goal, take).bit_count(),
            "gained": names(choice.outs(goal, take) & ~choice.outs(goal, leave)),
            "lost": names(choice.outs(goal, leave) & ~choice.outs(goal, take)),
        }
        for goal in sorted(ahead, key=ahead.__getitem__)[-1:]
        if ahead[goal] > 0
    ]


def _for_taking(take: Option, leave: Option, choice: Choice) -> list[Fact]:
    upcard, swap = _upcard(take, choice), _swap(card_of(take), choice)
    helps: list[Fact] = [swap] if swap["after"] < swap["before"] else []
    if not (helps and (upcard["meld"] or swap["can_knock"])):
        saved = (swap["before"] - swap["after"]) * worth.A_POINT_OF_DEADWOOD
        for gain in _change_in_outs(take, leave, choice):
            helps = [gain] if (gain["after"] - gain["before"]) * worth.AN_OUT[gain["goal"]] > saved else helps
    return [upcard, *helps] if upcard["meld"] else helps


def _waiting_for(leave: Option, rival: Option, choice: Choice) -> list[DrawFact]:
    goal: Goal = "gin" if choice.outs("gin", leave) else "meld"
    outs = choice.outs(goal, leave) if leave.deadwood else 0
    return [{"kind": "draw", "rival": str(rival.move), "goal": goal, "cards": names(outs)}] if outs else []


def _for_leaving(option: Option, take: Option, choice: Choice) -> list[Fact]:
    leave = choice.best
    upcard, swap = _upcard(take, choice), _swap(_least_deadwood_throw(take, choice), choice)
    saved, waiting = swap["before"] - swap["after"], _waiting_for(leave, take if option is leave else leave, choice)
    if upcard["meld"]:
        # It looks right to take, so only something that the take really loses is an answer.
        gin = [fact for fact in waiting if fact["goal"] == "gin"]
        against: Sequence[Fact] = _change_in_outs(take, leave, choice) or ([swap] if saved < 0 else gin)
        return [upcard, *against]
    return [upcard, *waiting]


def _outweighed(take: Option, choice: Choice, *, has_cause: bool) -> list[Fact]:
    """What a take that is best left would do. That it allows a knock is always said."""
    swap = _swap(_least_deadwood_throw(take, choice), choice, is_outweighed=True)
    saved = swap["before"] - swap["after"]
    return [swap] if saved > 0 and (swap["can_knock"] or (has_cause and saved >= _TEMPTING)) else []


def facts(option: Option, choice: Choice) -> list[Fact]:
    take = choice.first(Action.TAKE)
    if take is None:
        return [{"kind": "forced_draw"}]
    leave = next((other for other in choice.options if other is not take), None)
    if leave is None:  # another program's view may allow nothing else
        return [{"kind": "only_move"}]
    found = _for_taking(take, leave, choice) if take is choice.best else _for_leaving(option, take, choice)
    verdict = choice.verdict(option, leave if option is take else take)
    # That a card melds speaks for taking it, and that it does not, against.
    has_cause = any(fact["kind"] != "upcard" or bool(fact["meld"]) == (take is choice.best) for fact in found)
    is_explained = has_cause and verdict["kind"] != "close"
    price = _outweighed(take, choice, has_cause=is_explained) if option is leave is choice.best else []
    return [*found, *price] if is_explained else [*found[:2], verdict, *price]
