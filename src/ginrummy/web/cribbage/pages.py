"""Cribbage's part in the pages that all games share."""

from ginrummy.language.marks import N_
from ginrummy.web.own_pages import First, Measure, OwnPages

# Translators: these four say what was special about a hand, in a table.
_TWENTY, _BEST, _SKUNK, _DOUBLE_SKUNK = N_("20 or more"), N_("a perfect 29"), N_("skunk"), N_("double skunk")

PAGES = OwnPages(
    description=N_("Play Cribbage against the computer or a friend. Free, with no download, no account and no ads."),
    emblem="M2 8h20v12H2Zm4 4h0m4 0h0m8 0h0M6 16h0m4 0h0m4 0h0m4 0h0m-4-4 2-9",
    fan="7D 8C 5C 5D 5H 5S JS",
    spread="5C 5D 5H 5S JS",
    links={"/analysis": N_("Analyser")},
    prose=("how-to-play", "analysis"),
    idle_settings=("seen_cards",),
    has_bonuses=False,
    outcomes={
        "twenty": _TWENTY,
        "twenty-nine": _BEST,
        **{f"{show}skunk": _SKUNK for show in ("", "twenty-", "twenty-nine-")},
        **{f"{show}double-skunk": _DOUBLE_SKUNK for show in ("", "twenty-", "twenty-nine-")},
    },
    star=N_("Won it with a 20"),
    firsts={
        "twenty": First(
            N_("Twenty"),
            N_("Win a hand with 20 or more"),
            "M3.5 9.5a3.2 3.2 0 0 1 6.5 0c0 3-6.5 4.5-6.5 8.5h7M17 6c-4.5 0-4.5 12 0 12s4.5-12 0-12Z",
        ),
        "skunk": First(N_("Skunk"), N_("Win by over 30"), "M7 21V4h11l-3 4 3 4H7"),
        "double-skunk": First(N_("Double skunk"), N_("Win by over 60"), "M4 21V4h9l-2 3 2 3H4M12 21v-8h9l-2 3 2 3h-9"),
        "twenty-nine": First(
            N_("Twenty-nine"), N_("The best hand"), "M7 4.5h10l4 5.5-9 10-9-10ZM3 10h18M9 10l3 10 3-10"
        ),
    },
    tallied={"twenties": N_("Twenties"), "skunks": N_("Skunks")},
    measures={
        "fives": Measure(N_("Fives"), 2),
        "best_four": Measure(N_("Best four")),
        "with_starter": Measure(N_("With the starter")),
    },
)
