"""A review in plain words. It quotes no sum of chances, since one that is lost and regained can pass 100%."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.games.gin.coach.facts import Prize
from ginrummy.games.gin.coach.lesson import lesson_of
from ginrummy.games.gin.coach.sentences import COMPUTER, counted
from ginrummy.games.gin.coach.types import Decision, Overview

_EVEN_LUCK, _GREAT_LUCK = 0.1, 0.4
_WON_WITH_GOOD_CARDS = "You had good cards, and you brought the match home."  # a win is never put down to luck


class MatchTotals(NamedTuple):
    won: bool | None  # None unless the review is of one game, from its start to its end
    luck: float  # of the deals and draws, and of how the hidden cards lay
    play: float  # what the opponent's choices gave away, less what the player's did
    last_chance: float
    opponent: str = COMPUTER
    prize: Prize = "match"
    cut_short: str = ""  # how, if it was


def _headline(decisions: Sequence[Decision]) -> str:
    grades = Counter(decision["grade"] for decision in decisions)
    errors = [counted(grades[grade], grade) for grade in ("blunder", "mistake") if grades[grade]]
    if not errors:
        slips = grades["inaccuracy"]
        errors = [f"{slips} inaccurac{'y' if slips == 1 else 'ies'}" if slips else "no mistakes"]
    return ", ".join([f"{grades['best']} of {len(decisions)} best", *errors])


def _cards(luck: float, opponent: str) -> str:
    if abs(luck) < _EVEN_LUCK:
        return "The cards fell about evenly"
    return f"The cards {'strongly ' if abs(luck) >= _GREAT_LUCK else ''}favoured {'you' if luck > 0 else opponent}"


def _conclusion(won: bool, totals: MatchTotals) -> str:
    """Luck and play add up to the result, so at least one of them points towards it."""
    luck, play = (totals.luck, totals.play) if won else (-totals.luck, -totals.play)
    better = "you" if won else totals.opponent
    if luck <= -_EVEN_LUCK:
        return f"but {better} won by playing better"
    if luck < _EVEN_LUCK:
        return f"and {better} won by playing better"
    if luck > 2 * play:
        return "and that counted for more than the play"
    return f"and {better} also played better" if play < 2 * luck else "but the play counted for more"


def luck_in_words(totals: MatchTotals) -> str:
    cards = _cards(totals.luck, totals.opponent)
    if totals.cut_short:
        chance = min(max(totals.last_chance, 0.01), 0.99)
        return (
            f"{cards}. {totals.cut_short}, with about {chance:.0%} to win the {totals.prize} after the last full hand."
        )
    if totals.won and totals.luck >= _EVEN_LUCK and totals.luck > 2 * totals.play:
        return _WON_WITH_GOOD_CARDS
    return f"{cards}." if totals.won is None else f"{cards}, {_conclusion(totals.won, totals)}."


def overview_of(decisions: Sequence[Decision], totals: MatchTotals) -> Overview:
    if not decisions:
        return {"headline": "No choice of yours to judge", "lesson": "", "luck": ""}
    return {"headline": _headline(decisions), "lesson": lesson_of(decisions), "luck": luck_in_words(totals)}


def in_one_paragraph(overview: Overview) -> str:
    return f"{overview['headline']}. {overview['lesson']} {overview['luck']}".strip()
