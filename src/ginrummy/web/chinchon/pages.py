"""Chinchón's part in the pages that all games share."""

from ginrummy.language.marks import N_
from ginrummy.web.chinchon.pack import SPANISH
from ginrummy.web.own_pages import First, Measure, OwnPages

PAGES = OwnPages(
    description=N_("Play Chinchón against the computer or a friend. Free, with no download, no account and no ads."),
    faces=SPANISH,
    emblem="M6 4h12c0 12-12 12-12 0Zm6 9v7m-4 0h8",
    fan="5B 6B 7B 1O 10C 11E 12O",
    spread="6O 7O 10O 11O 12O",
    links={},
    prose=("how-to-play",),
    idle_settings=("four_colours",),
    has_bonuses=False,
    is_low_good=True,
    # Translators: these say how a hand ended, in a table.
    outcomes={"all-melded": N_("all seven"), "chinchon": N_("chinchón"), "void": N_("void")},
    star=N_("Melded all seven"),
    firsts={
        "close": First(N_("A hand won"), N_("Add less than they do"), "M5 12.5l4.5 4.5L19 7.5"),
        "all-melded": First(N_("All seven"), N_("Close with nothing loose"), "M7 5h10l-6 14M9.5 12h7"),
        "chinchon": First(
            N_("A chinchón"), N_("Close with a run of seven"), "M6 4h12c0 6-2.5 9-6 9S6 10 6 4ZM12 13v7M8 20h8M6.5 8h11"
        ),
    },
    tallied={"all_melded": N_("All seven"), "chinchons": N_("Chinchones")},
    measures={
        "loose": Measure(N_("Loose")),
        "has_meld": Measure(N_("Had a meld"), None),
        "low_cards": Measure(N_("Aces to threes")),
    },
)
