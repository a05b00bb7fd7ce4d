"""The coach's words: one whole sentence for each fact."""

from collections.abc import Mapping

from ginrummy.games.card import printed
from ginrummy.games.cribbage.wire import CribbageFact, FactKind
from ginrummy.language.marks import N_
from ginrummy.language.words import gettext, ngettext, number

_SENTENCES: dict[FactKind, str] = {
    "keeps": N_("You keep %(cards)s, worth at least %(points)s and %(mean)s on average."),
    "own-crib": N_("With %(cards)s in it, your crib averages %(mean)s."),
    "their-crib": N_("With %(cards)s in it, your opponent’s crib averages %(mean)s."),
    "best-starter": N_("The right starter (%(cards)s) makes your hand %(points)s."),
    "fewer-points": N_("Counting hand and crib, throwing %(cards)s is better by %(points)s on average."),
    "gives-up-points": N_("Another throw averages %(points)s more, but the pegging and the score favour this one."),
    "wins-less": N_(
        "With the pegging, the score and your opponent’s likely throw, throwing %(cards)s wins more often."
    ),
    "goes-out": N_("That wins the game."),
    "safe": N_("It leaves %(count)s, where your opponent can make no fifteen, 31 or run."),
    "safe-lead": N_("No card can make fifteen from a lead of %(count)s."),
    "pair-trap": N_("If your opponent pairs it, your %(cards)s makes three of a kind for 6."),
    "only-card": N_("It is the only card that you can play."),
    "plays-best": N_("Against the hands that your opponent may hold, no card does better."),
    "enough": N_("Your hand counts %(points)s, which is enough to win unless your opponent goes out first."),
    "passes-up": N_("%(cards)s pegs %(points)s at once."),
    "plays-worse": N_("Against the hands that your opponent may hold, %(cards)s does better."),
    "true-count": N_("These cards count %(points)s."),
    "too-low": N_("This claim misses %(points)s, which nobody pegs."),
    "muggins": N_("This claim misses %(points)s, which your opponent pegs."),
    "too-high": N_("This claim is over by %(points)s, which your opponent pegs."),
}
_PEGS = {
    "fifteen": N_("It makes fifteen, for 2."),
    "thirty-one": N_("It makes 31, for 2."),
    "run": N_("It makes a run of %(points)s, for %(points)s."),
    "go": N_("Nobody can follow it, so it pegs 1 for the go."),
    "last-card": N_("It pegs 1 for the last card."),
}
_PAIRS: dict[float, str] = {
    2: N_("It makes a pair, for 2."),
    6: N_("It makes three of a kind, for 6."),
    12: N_("It makes four of a kind, for 12."),
}

LESSONS = {
    "hand": N_("Count each four before you throw. You lost most by keeping cards that score less with the starter."),
    "own-crib": N_("Feed your own crib. You lost most by giving it poorer cards than you could spare."),
    "their-crib": N_("Starve your opponent’s crib. You lost most by giving it better cards than you had to."),
    "board": N_("Look beyond the show. You lost most with throws that did not suit the pegging or the score."),
    "missed-pegs": N_("Look for points before you play. You lost most by passing up pegs."),
    "openings": N_("Think what the next card can make. You lost most by leaving your opponent points to peg."),
    "play": N_("Plan the order of your cards. You lost most in the play."),
    "counting": N_("Count in order: fifteens, pairs, runs, a flush and his nobs. You lost most by miscounting."),
}


def _with_outs(kind: FactKind, outs: int, places: Mapping[str, object]) -> str:
    if kind == "open-fifteen":
        return ngettext(
            "It leaves %(count)s, and one card that you have not seen makes fifteen.",
            "It leaves %(count)s, and %(num)s cards that you have not seen make fifteen.",
            outs,
            **places,
        )
    if kind == "open-thirty-one":
        return ngettext(
            "It leaves %(count)s, and one card that you have not seen makes 31.",
            "It leaves %(count)s, and %(num)s cards that you have not seen make 31.",
            outs,
            **places,
        )
    if kind == "open-run":
        return ngettext(
            "After it, one card that you have not seen makes a run.",
            "After it, %(num)s cards that you have not seen make a run.",
            outs,
            **places,
        )
    if kind == "open-again":
        return ngettext(
            "After it, one card that you have not seen matches it again, for %(points)s.",
            "After it, %(num)s cards that you have not seen match it again, for %(points)s.",
            outs,
            **places,
        )
    return ngettext(
        "Your opponent needs %(points)s, and one card that you have not seen would peg that.",
        "Your opponent needs %(points)s, and %(num)s cards that you have not seen would peg that.",
        outs,
        **places,
    )


def sentence(fact: CribbageFact) -> str:
    kind, points = fact["kind"], fact.get("points", 0)
    places = {
        "cards": " ".join(map(printed, fact.get("cards", []))),
        "points": number(points),
        "mean": number(fact.get("mean", 0), 2),
        "count": fact.get("count"),
    }
    if kind == "pegs":
        return gettext(_PAIRS[points] if fact["what"] == "pair" else _PEGS[fact["what"]], **places)
    return gettext(_SENTENCES[kind], **places) if kind in _SENTENCES else _with_outs(kind, fact["outs"], places)
