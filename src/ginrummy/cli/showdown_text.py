"""A showdown as plain text, with the knocker in `Seat.YOU`."""

from ginrummy.rules.card import NAMES, Cards, mask, names
from ginrummy.rules.house import Rules
from ginrummy.rules.scoresheet import boxes_earned
from ginrummy.rules.seats import Seat
from ginrummy.rules.showdown import HandResult, Outcome

_ROLES = {Seat.YOU: "knocker", Seat.OPPONENT: "defender"}
_TITLES = {Outcome.KNOCK: "Knock", Outcome.UNDERCUT: "Undercut", Outcome.GIN: "Gin", Outcome.BIG_GIN: "Big Gin"}


def _spelled(some: Cards) -> str:
    return " ".join(names(some))


def _hand(result: HandResult, seat: Seat) -> list[str]:
    melds = result.melds[seat]
    layoffs = result.layoffs if seat is Seat.OPPONENT else ()
    loose = result.cards[seat] & ~sum(melds) & ~mask(layoff.card for layoff in layoffs)
    rows = [("melds", "  ".join(f"[{_spelled(meld)}]" for meld in melds) or "none")]
    rows += [("lays off", f"{NAMES[card]} on [{_spelled(result.melds[Seat.YOU][onto])}]") for card, onto in layoffs]
    rows.append(("deadwood", f"{result.deadwood[seat]} ({_spelled(loose)})" if loose else "0"))
    role = _ROLES[seat].capitalize()
    return [f"{'' if index else role:<10}{label:<10}{text}" for index, (label, text) in enumerate(rows)]


def _sum(result: HandResult) -> str:
    low, high = sorted(result.deadwood)
    text = f"{high} - {low}" if result.outcome in (Outcome.KNOCK, Outcome.UNDERCUT) else f"{high}"
    if result.bonus:
        text += f" + {result.bonus} bonus"
    return text if result.multiplier == 1 else f"{text}, doubled for a spade"


def showdown_text(result: HandResult, rules: Rules) -> str:
    winner = _ROLES[Seat.OPPONENT if result.outcome is Outcome.UNDERCUT else Seat.YOU]
    unit = "point" if result.points == 1 else "points"
    verdict = f"{_TITLES[result.outcome]}: the {winner} scores {result.points} {unit} ({_sum(result)})"
    if boxes := boxes_earned(result.outcome, rules):
        verdict += f", and {boxes} extra box{'' if boxes == 1 else 'es'}"
    elif result.outcome is Outcome.KNOCK and not result.points:
        verdict += ", and wins the hand on the tie"
    return "\n".join([*_hand(result, Seat.YOU), *_hand(result, Seat.OPPONENT), f"{verdict}."])
