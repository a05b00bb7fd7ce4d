"""Romanian rummy's part in the pages that all games share."""

from ginrummy.language.marks import N_
from ginrummy.web.own_pages import First, Measure, OwnPages
from ginrummy.web.remi.pack import TILES

PAGES = OwnPages(
    description=N_(
        "Play Remi, Romanian rummy with tiles, against the computer or a friend. "
        "Free, with no download, no account and no ads."
    ),
    faces=TILES,
    emblem="M5 2.5h14v19H5Zm5 5.5 2.5-2v7m-2.5 0h4.5M12 17.5h0",
    styles=("remi/tiles",),
    fan="1R 1Y 1K 10B 11B JK 13B",
    spread="9R 10R JK 12R 13R",
    links={},
    prose=("how-to-play",),
    idle_settings=("seen_cards", "four_colours", "large_cards", "throwing"),
    has_bonuses=False,
    # Translators: these say how a hand was won, in a table.
    outcomes={"out": N_("went out"), "joker": N_("with a joker")},
    star=N_("Won it with a joker"),
    firsts={
        "out": First(N_("Going out"), N_("Win a hand by going out"), "M13 4H5v16h8M10 12h11M17 8l4 4-4 4"),
        "joker": First(
            N_("Doubled"),
            N_("Win a hand by throwing a joker last"),
            "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9 9.5v1M15 9.5v1M8 14c2 3 6 3 8 0",
        ),
    },
    tallied={"outs": N_("Won by going out"), "doubled": N_("Doubled")},
    measures={
        "jokers": Measure(N_("Jokers"), 2),
        "ones": Measure(N_("Ones"), 2),
        "high_tiles": Measure(N_("10 to 13")),
    },
)
