"""Which facts explain a move: first the one that does most to part it from its rival."""

from ginrummy.coach.facts import Fact
from ginrummy.coach.reasons import endings, pickups, throws
from ginrummy.coach.reasons.choice import Choice
from ginrummy.engine.analysis import Option
from ginrummy.rules.moves import Action


def facts_of(option: Option, choice: Choice) -> list[Fact]:
    if about_gin := endings.gin_facts(option, choice):
        return about_gin
    if option.move.card is None:
        return pickups.facts(option, choice)
    if choice.first(Action.KNOCK):
        return endings.knock_facts(option, choice)
    return throws.facts(option, choice)
