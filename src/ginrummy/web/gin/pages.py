"""Gin Rummy's part in the pages that all games share."""

from ginrummy.language.marks import N_
from ginrummy.web.own_pages import First, Measure, OwnPages

PAGES = OwnPages(
    description=N_(
        "Play Gin Rummy against the computer, from Easy to Master. Free, with no download, no account and no ads."
    ),
    emblem="M12 3C2 11 5 19 12 15c7 4 10-4 0-12Zm0 12-2 6h4Z",
    fan="7S 7D 7C TH JH QH KH",
    spread="9H TH JH QH KH",
    links={"/puzzles": N_("Puzzles"), "/analysis": N_("Analysis")},
    prose=("how-to-play", "analysis"),
    has_bonuses=True,
    outcomes={
        # Translators: these five say how a hand ended, in a table.
        "knock": N_("knock"),
        "gin": N_("gin"),
        "big-gin": N_("Big Gin"),
        "undercut": N_("undercut"),
        "void": N_("void"),
    },
    star=N_("Went gin"),
    firsts={
        "gin": First(
            N_("Gin"),
            N_("Meld all ten cards"),
            "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8Z",
        ),
        "undercut": First(N_("Undercut"), N_("Beat their knock"), "M13.5 3 5.5 13.5h5.5L10 21l8.5-11H13Z"),
        "big-gin": First(N_("Big Gin"), N_("Meld all eleven"), "M5 16 3.5 7l5 4L12 5l3.5 6 5-4L19 16ZM5.5 19.5h13"),
    },
    tallied={"gins": N_("Gins"), "undercuts": N_("Undercuts")},
    measures={
        "deadwood": Measure(N_("Deadwood")),
        "has_meld": Measure(N_("Had a meld"), None),
        "low_cards": Measure(N_("Aces to threes")),
    },
)
