"""Canasta's part in the pages that all games share."""

from ginrummy.language.marks import N_
from ginrummy.web.canasta.pack import WITH_JOKERS
from ginrummy.web.own_pages import First, Measure, OwnPages

# Translators: these two say how a hand was won, in a table.
_OUT, _CONCEALED = N_("went out"), N_("concealed")

PAGES = OwnPages(
    description=N_("Play Canasta against the computer or a friend. Free, with no download, no account and no ads."),
    emblem="M3 11h18l-2 9H5Zm4 0c0-10 10-10 10 0m-7 3v3m4-3v3",
    fan="KC KD 2H KS KH KC JK",
    spread="KC KD KS KH JK",
    faces=WITH_JOKERS,
    links={},
    prose=("how-to-play",),
    idle_settings=("seen_cards",),
    has_bonuses=False,
    outcomes={"out": _OUT, "concealed": _CONCEALED},
    star=N_("Won it concealed"),
    firsts={
        "out": First(N_("Going out"), N_("Win a hand by going out"), "M13 4H5v16h8M10 12h11M17 8l4 4-4 4"),
        "concealed": First(
            N_("Concealed"),
            N_("Win a hand by going out in one turn"),
            "M3 10c4 6 14 6 18 0M12 14.5V18M7 13.5l-2 3M17 13.5l2 3",
        ),
    },
    tallied={"outs": N_("Won by going out"), "concealed": N_("Concealed")},
    measures={
        "wild_cards": Measure(N_("Wild cards"), 2),
        "jokers": Measure(N_("Jokers"), 2),
        "red_threes": Measure(N_("Red threes"), 2),
    },
)
