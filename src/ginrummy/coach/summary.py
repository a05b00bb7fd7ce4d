"""A match's luck and play in plain words. Percentages are of winning chance, so as not to be taken for the score."""

from typing import NamedTuple

COMPUTER, FRIEND = "the computer", "your friend"
_EVEN_LUCK, _GREAT_LUCK = 0.1, 0.4
_SMALL_COST = 0.05


class MatchTotals(NamedTuple):
    won: bool | None  # None if the match was given up, or is not over
    resigned: bool
    decisions: int
    cost: float
    computer_cost: float
    luck: float
    last_chance: float
    unexplained: float = 0.0  # what the chance moved by beyond luck and play, mostly as hidden cards were shown
    opponent: str = COMPUTER
    cut_short: str = "You gave up"  # how, if it was


def _cards(luck: float, opponent: str) -> str:
    if abs(luck) < _EVEN_LUCK:
        return "The cards fell about evenly."
    degree = "strongly " if abs(luck) >= _GREAT_LUCK else ""
    side, effect = ("you", "added {} to") if luck > 0 else (opponent, "took {} off")
    return f"The cards {degree}favoured {side}: the deals and draws {effect.format(f'{abs(luck):.0%}')} your chances."


def _play(totals: MatchTotals) -> str:
    choices = f"Your {totals.decisions} choice{'' if totals.decisions == 1 else 's'}"
    yours = f"{choices} gave away {totals.cost:.0%} in all" if totals.cost >= 0.005 else f"{choices} gave nothing away"
    if totals.computer_cost < _SMALL_COST:
        return f"{yours}."
    return f"{yours}, and {totals.opponent}’s gave you {totals.computer_cost:.0%}."


def _conclusion(totals: MatchTotals) -> str:
    if totals.resigned:
        return f"{totals.cut_short} with about a {totals.last_chance:.0%} chance after the last full hand."
    if totals.won is None:
        return ""
    towards_result = 1 if totals.won else -1
    luck, play = towards_result * totals.luck, towards_result * (totals.computer_cost - totals.cost)
    if luck < _EVEN_LUCK and play < _SMALL_COST:
        return "Neither explains the result: it turned on close calls, and on cards that nobody could see."
    if towards_result * totals.unexplained > max(luck, play):
        return f"The largest part, {abs(totals.unexplained):.0%}, was neither: how the hidden cards happened to lie."
    if luck >= _EVEN_LUCK and play >= _SMALL_COST and max(luck, play) < 2 * min(luck, play):
        return "You won on both luck and play." if totals.won else "Both luck and play went into this loss."
    if luck >= _EVEN_LUCK and luck > play:
        return "This win owes more to the cards." if totals.won else "This loss owes more to the cards than to you."
    return "You won by playing better." if totals.won else "This loss owes more to play than to the cards."


def summarise(totals: MatchTotals) -> str:
    if not totals.decisions:
        return "No hand was played far enough to judge."
    return f"{_cards(totals.luck, totals.opponent)} {_play(totals)} {_conclusion(totals)}".strip()
