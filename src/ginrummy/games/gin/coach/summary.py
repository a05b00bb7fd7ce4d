"""A review in words, which are made when it is shown. It quotes no sum of chances, since that can pass 100%."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ginrummy.games.game import Json
from ginrummy.games.gin.coach.facts import Fact, Prize
from ginrummy.games.gin.coach.lesson import lesson_of
from ginrummy.games.gin.coach.sentences import COMPUTER, OPPONENT, in_words, prize_named
from ginrummy.games.gin.coach.types import Decision, Overview, RatedMove
from ginrummy.language.catalogues import ENGLISH
from ginrummy.language.marks import N_
from ginrummy.language.words import SPOKEN, gettext, ngettext, percent
from ginrummy.rules.moves import parse_move

_EVEN_LUCK, _GREAT_LUCK = 0.1, 0.4
_CUT_SHORT = {
    (False, "resignation"): N_("You gave up, with about %(chance)s to win %(prize)s after the last full hand."),
    (False, "time"): N_("You ran out of time, with about %(chance)s to win %(prize)s after the last full hand."),
    (True, "resignation"): N_(
        "Your friend gave up, and you won, with about %(chance)s to win %(prize)s after the last full hand."
    ),
    (True, "time"): N_("You won on time, with about %(chance)s to win %(prize)s after the last full hand."),
}
_BROUGHT_HOME = N_("You had good cards, and you brought the match home.")  # a win is never put down to luck


class MatchTotals(NamedTuple):
    won: bool | None  # None unless the review runs from the match's start to its end
    luck: float  # of the deals and draws, and of how the hidden cards lay
    play: float  # what the opponent's choices gave away, less what the player's did
    last_chance: float
    opponent: str = COMPUTER
    prize: Prize = "match"  # luck and play add up to the result only if it is the match
    cut_short: Literal["", "resignation", "time"] = ""


def _headline(decisions: Sequence[Decision]) -> str:
    grades = Counter(decision["grade"] for decision in decisions)
    counts = {
        "blunder": ngettext("%(num)s blunder", "%(num)s blunders", grades["blunder"]),
        "mistake": ngettext("%(num)s mistake", "%(num)s mistakes", grades["mistake"]),
    }
    errors = [count for grade, count in counts.items() if grade in grades]
    if not errors:
        slips = grades["inaccuracy"]
        errors = [ngettext("%(num)s inaccuracy", "%(num)s inaccuracies", slips) if slips else gettext("no mistakes")]
    return ", ".join([gettext("%(best)s of %(all)s best", best=grades["best"], all=len(decisions)), *errors])


def _cards(totals: MatchTotals) -> str:
    """For the place `cards`."""
    if abs(totals.luck) < _EVEN_LUCK:
        # Translators: this and the four on whom the cards favoured open a sentence, in the place `cards`.
        return gettext("The cards fell about evenly")
    if totals.luck > 0:
        return (
            gettext("The cards strongly favoured you")
            if totals.luck >= _GREAT_LUCK
            else gettext("The cards favoured you")
        )
    is_great = totals.luck <= -_GREAT_LUCK
    text = N_("The cards strongly favoured %(opponent)s") if is_great else N_("The cards favoured %(opponent)s")
    return gettext(text, opponent=gettext(totals.opponent))


def _conclusion(won: bool, totals: MatchTotals) -> str:
    """Luck and play add up to the result, so at least one of them points towards it."""
    luck, play = (totals.luck, totals.play) if won else (-totals.luck, -totals.play)
    if luck <= -_EVEN_LUCK:
        return (
            N_("%(cards)s, but you won by playing better.")
            if won
            else N_("%(cards)s, but %(opponent)s won by playing better.")
        )
    if luck < _EVEN_LUCK:
        return (
            N_("%(cards)s, and you won by playing better.")
            if won
            else N_("%(cards)s, and %(opponent)s won by playing better.")
        )
    if luck > 2 * play:
        return _BROUGHT_HOME if won else N_("%(cards)s, and that counted for more than the play.")
    if play >= 2 * luck:
        return N_("%(cards)s, but the play counted for more.")
    return (
        N_("%(cards)s, and you also played better.") if won else N_("%(cards)s, and %(opponent)s also played better.")
    )


def luck_in_words(totals: MatchTotals) -> str:
    if totals.won is not None and totals.prize == "match" and not totals.cut_short:
        return gettext(_conclusion(totals.won, totals), cards=_cards(totals), opponent=gettext(totals.opponent))
    cards = gettext("You had good cards.") if totals.won and totals.luck >= _EVEN_LUCK else f"{_cards(totals)}."
    if not totals.cut_short:
        return cards
    text, chance = _CUT_SHORT[bool(totals.won), totals.cut_short], min(max(totals.last_chance, 0.01), 0.99)
    return f"{cards} {gettext(text, chance=percent(chance), prize=prize_named(totals.prize))}"


def overview_of(decisions: Sequence[Decision], totals: MatchTotals) -> Overview:
    if not decisions:
        return {"headline": gettext("No choice of yours to judge"), "lesson": "", "luck": ""}
    return {"headline": _headline(decisions), "lesson": lesson_of(decisions), "luck": luck_in_words(totals)}


def _in_one_paragraph(overview: Overview) -> str:
    return f"{overview['headline']}. {overview['lesson']} {overview['luck']}".strip()


def with_reasons(moves: Sequence[RatedMove], opponent: str) -> list[RatedMove]:
    """A reason that a move has already is in English."""
    is_english = SPOKEN.get() == ENGLISH
    return [
        move
        if is_english and "reason" in move
        else {**move, "reason": in_words(move["facts"], parse_move(move["move"]), opponent)}
        for move in moves
    ]


def _with_bare_verdicts(decision: Json) -> Json:
    """Release 1.0.0 stored no facts, so all that can be said again is which move was better."""
    best, second, *_ = (move["move"] for move in decision["moves"])

    def verdict(move: str) -> Fact:
        return {"kind": "judgement", "rival": second if move == best else best, "is_better": move == best}

    return {**decision, "moves": [{"facts": [verdict(move["move"])], **move} for move in decision["moves"]]}


def _as_released(stored: Json) -> Json:
    """Releases to 1.1.0 stored English, which is kept, unless it puts a win down to luck."""
    if "favoured you, and that counted" not in stored.get("overview", {}).get("luck", ""):
        return stored
    overview: Overview = {**stored["overview"], "luck": _BROUGHT_HOME}  # type: ignore[typeddict-item]
    return {**stored, "overview": overview, "summary": _in_one_paragraph(overview)}


def worded(stored: Json) -> Json:
    if "totals" in stored:
        totals, decisions = MatchTotals(**stored["totals"]), stored["decisions"]
    elif SPOKEN.get() == ENGLISH:
        return _as_released(stored)
    else:
        luck, decisions = stored["luck"] + stored["unexplained"], list(map(_with_bare_verdicts, stored["decisions"]))
        # Neither the opponent nor the kind of match was stored, so these claim nothing about them.
        totals = MatchTotals(True, luck, 0, 0, OPPONENT, "game")
    overview = overview_of(decisions, totals)
    return {
        **{key: value for key, value in stored.items() if key != "totals"},
        "decisions": [{**each, "moves": with_reasons(each["moves"], totals.opponent)} for each in decisions],
        "overview": overview,
        "summary": _in_one_paragraph(overview),
    }
